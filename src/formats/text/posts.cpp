// Reads drawings with thin walls: posts on a lattice, dashes and bars between them.

#include <numeric>
#include <utility>

#include "formats/text/blanks.hpp"
#include "formats/text/readers.hpp"

namespace ratrun {
namespace {

/// The post symbol, if the line is a top edge: posts and dashes, and perhaps a mark in a gap.
char post_of_edge(std::string_view line) {
    line = trim(line);
    if (line.size() < 3 || line.front() != line.back() || !contains(line, '-')) return 0;
    const std::array<char, 4> usual{line.front(), '-', ' '};
    std::size_t others = 0;
    for_each_column(line, [&](int, Symbol symbol, std::string_view) {
        others += std::ranges::count(usual, symbol) == 0;
    });
    return others <= 2 && contains("+oO.*", line.front()) ? line.front() : 0;
}

class PostReader {
public:
    PostReader(const Source& source, const Lines& lines, char post) : source_(source), post_(post) {
        measure(lines);
        // Two lines of posts in a row had a row of blanks between them, which was dropped.
        std::vector<int> rows;
        for (const std::string_view line : lines) {
            const int above = rows.empty() ? -2 : rows.back();
            rows.push_back(has_posts(line) ? (above + 2) & ~1 : above | 1);
        }
        if (rows.back() % 2 != 0)
            fail("line {}: the maze ends without its bottom wall", source.line_of(lines.back()));
        draft = {solid_grid(2LL * last_column_ / pitch_ + 1, rows.back() + 1), Unit::cell, "walls"};
        for (int y = 0; y <= rows.back(); ++y) {
            for (int x = 1 - y % 2; x < draft.grid.width(); x += 2 - y % 2)
                GridBits::open(draft.grid, {x, y});
        }
        for (std::size_t i = 0; i < lines.size(); ++i) read_line(lines[i], rows[i]);
    }

    Draft draft;

private:
    [[nodiscard]] bool has_posts(std::string_view line) const {
        return line.starts_with(post_) || contains(line, '-') || contains(line, '+');
    }

    /// The top edge gives the pitch, unless it is one unbroken line.
    void measure(const Lines& lines) {
        std::vector<int> gaps;
        for_each_column(lines[0], [&](int column, Symbol symbol, std::string_view) {
            if (symbol != post_ || column == 0) return;
            gaps.push_back(column - std::exchange(last_column_, column));
        });
        if (gaps.empty()) refuse_place(lines[0]);
        std::ranges::sort(gaps);
        pitch_ = gaps[gaps.size() / 2];
        int shared = 0;
        for (const std::string_view line : lines) {
            for_each_column(line, [&](int column, Symbol symbol, std::string_view) {
                if (symbol == '|' || symbol == '+') shared = std::gcd(shared, column);
            });
        }
        if (shared > 1 && pitch_ % shared == 0) pitch_ = shared;
        if (pitch_ < 2) refuse_place(lines[0]);
    }

    void read_line(std::string_view line, int y) {
        const bool post_row = y % 2 == 0;
        std::uint64_t dashes = 0;  // how far left of the middle they lie, in all
        int last_seen = 0;
        for_each_column(line, [&](int column, Symbol symbol, std::string_view written) {
            const bool on_lattice = column % pitch_ == 0;
            if (on_lattice && std::exchange(dashes, 0) != 0)
                fail("line {}, column {}: half a wall; complete it or remove it",
                     source_.line_of(written), column);
            if (symbol == ' ') return;
            last_seen = column;
            const Point tile{column / pitch_ * 2 + (on_lattice ? 0 : 1), y};
            if (column > last_column_ || tile.x >= draft.grid.width()) refuse_place(written);
            if (post_row && on_lattice &&
                (symbol == post_ || symbol == '+' || symbol == '-' || symbol == '|'))
                return;
            if (post_row ? symbol == '-' : symbol == '|' && on_lattice) {
                draft.grid.set_wall(tile);
                dashes += post_row ? pitch_ - 2 * (column % pitch_) : 0;
            } else if (symbol == '|' || (post_row && (on_lattice || symbol == '+'))) {
                refuse_place(written);
            } else {
                marks_.add_drawn(symbol, nearest_cell(draft.grid, tile), written);
            }
        });
        if (post_row && line.starts_with(post_) && last_seen != last_column_)
            refuse_place(line.substr(trim_end(line).size() - 1));
    }

    [[noreturn]] void refuse_place(std::string_view written) const {
        fail("line {}, column {}: this is out of line with the posts of the top wall",
             source_.line_of(written), source_.column_of(written));
    }

    const Source& source_;
    Symbol post_;
    int pitch_ = 0;
    int last_column_ = 0;
    MarkCollector marks_{source_, draft};
};

}  // namespace

std::optional<Draft> read_posts(const Source& source, Lines lines) {
    const auto titles = std::span(lines).first(std::min(lines.size(), most_titles));
    const std::size_t top = std::ranges::find_if(titles, post_of_edge) - titles.begin();
    if (top + 1 >= lines.size() || top == titles.size()) return std::nullopt;
    const char post = post_of_edge(lines[top]);
    const auto has_bar = [](std::string_view line) { return contains(line, '|'); };
    if (post != '+' && !std::any_of(lines.begin() + top, lines.end(), has_bar)) return std::nullopt;

    std::vector<Guess> guesses;
    for (const std::string_view line : titles.first(top)) {
        // A wall above the top edge is a top edge with a typo.
        if (has_bar(line) || contains(line, std::string{post, '-'})) {
            fail("line {}: this is not a top wall, which begins and ends with a post",
                 source.line_of(lines[0]));
        }
        guesses.push_back(skipped_title(source, line));
    }
    lines.erase(lines.begin(), lines.begin() + top);
    // A second top wall straight under a bottom wall is a second maze, not a row of blanks.
    const auto parts_mazes = [&](std::string_view above, std::string_view below) {
        return post_of_edge(above) != 0 && post_of_edge(below) != 0 && lines.size() > 2;
    };
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const auto gap = empty_line_between(lines[i - 1], lines[i]);
        if (!gap || !parts_mazes(lines[i - 1], lines[i])) continue;
        guesses.push_back(
            {"empty-line",
             say("line {} is empty and is read as a row of open cells; if it parts two mazes, keep one in a file",
                 source.line_of(*gap))});
        break;
    }
    remove_indent(lines);
    for (std::string_view& line : lines) line = trim_end(line);
    Draft draft = std::move(PostReader(source, lines, post).draft);
    draft.guesses = std::move(guesses);
    draft.is_micromouse = post == 'o';
    return draft;
}

}  // namespace ratrun
