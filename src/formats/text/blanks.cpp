#include "formats/text/blanks.hpp"

#include <algorithm>

#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr std::string_view line_ends = "\r\n";

const char* end_of(std::string_view text) {
    return text.data() + text.size();
}

Lines blank_rows_in(std::string_view gap) {
    Lines rows = split(gap, line_ends, max_side);
    std::erase_if(rows, std::not_fn(is_blank_row));
    return rows;
}

/// How many blank tiles a stretch of blanks and separators stands for.
int tiles_in(std::string_view padding, Split split) {
    int count = 0;
    while (!padding.empty()) {
        const Symbol symbol = take_symbol(padding);
        count += split == Split::fields ? is_delimiter(symbol) : symbol == ' ';
    }
    return count;
}

/// Spaces outside the quotes of a row are no tiles.
std::string_view inside_quotes(std::string_view row, Split split) {
    const std::string_view bare = trim(row, " \t,");
    const bool quoted = split != Split::fields && bare.size() > 1 && is_quote(bare.front()) &&
                        bare.back() == bare.front();
    return quoted ? bare.substr(1, bare.size() - 2) : row;
}

int width_of_blank_row(std::string_view row, Split split) {
    const int count = tiles_in(inside_quotes(row, split), split);
    if (split == Split::fields) return count > 0 ? count + 1 : 0;
    return (count + pitch_of(split) - 1) / pitch_of(split);
}

bool has_outer_wall(const Grid& grid) {
    const Border border = border_of(grid);
    return std::min(grid.width(), grid.height()) >= 3 && border.open_corners == 0 &&
           4 * border.floor <= border.tiles;
}

}  // namespace

Lines with_blank_rows(const Source& source, const Lines& lines) {
    // Below a title or a header they only set it off from the grid.
    const std::string_view above(source.text().data(), lines.front().data());
    const bool has_title = !std::ranges::all_of(split(above, line_ends, max_side), is_empty_row);
    Lines all = has_title ? Lines{} : blank_rows_in(above);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        all.push_back(lines[i]);
        const char* next = i + 1 < lines.size() ? lines[i + 1].data() : end_of(source.text());
        const Lines blank = blank_rows_in({end_of(lines[i]), next});
        all.insert(all.end(), blank.begin(), blank.end());
        if (all.size() > 4 * std::size_t{max_side})
            fail("the maze is past the limit of {} tiles a side", max_side);
    }
    return all;
}

std::optional<std::string_view> empty_line_between(std::string_view above, std::string_view below) {
    std::string_view gap(end_of(above), below.data());
    for (bool first = true; !gap.empty(); first = false) {
        const std::size_t length = gap.find_first_of(line_ends);
        if (length == std::string_view::npos) break;
        if (length == 0 && !first) return gap;
        gap.remove_prefix(length + (gap.substr(length).starts_with("\r\n") ? 2 : 1));
    }
    return std::nullopt;
}

void note_empty_line(const Source& source, const Lines& lines, std::vector<Guess>& guesses) {
    const auto gap = [&](std::size_t i) {
        return std::string_view(end_of(lines[i - 1]), lines[i].data());
    };
    // Double spacing makes all gaps alike.
    std::size_t usual = SIZE_MAX;
    for (std::size_t i = 1; lines.size() > 2 && i < lines.size(); ++i)
        usual = std::min(usual, gap(i).size());
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const auto empty = empty_line_between(lines[i - 1], lines[i]);
        if (!empty || gap(i).size() == usual) continue;
        guesses.push_back(
            {"empty-line",
             say("line {} is empty and was skipped; if it parts two mazes, keep one in a file",
                 source.line_of(*empty))});
        return;
    }
}

Margin restore_blank_rows(const Source& source, const Lines& written, Split split,
                          const std::vector<std::size_t>& widths, Lines& rows, Draft& draft) {
    const int widest = static_cast<int>(std::ranges::max(widths));
    const std::string_view first = *std::ranges::find_if_not(written, is_blank_row);
    Margin margin;
    margin.before.x =
        tiles_in({std::min(inside_quotes(first, split).data(), rows[0].data()), rows[0].data()},
                 split) /
        pitch_of(split);

    Lines restored;
    std::vector<int> written_widths;
    std::string_view short_row;
    for (const std::string_view row : written) {
        const std::size_t number = written_widths.size();
        if (!is_blank_row(row)) {
            const char* end = std::max(end_of(inside_quotes(row, split)), end_of(rows[number]));
            written_widths.push_back(static_cast<int>(widths[number]) +
                                     tiles_in({end_of(rows[number]), end}, split) /
                                         pitch_of(split));
            restored.push_back(rows[number]);
            continue;
        }
        const int width = width_of_blank_row(row, split) - margin.before.x;
        if (number == 0 || number == rows.size()) {
            (number == 0 ? margin.before : margin.after).y += width >= widest;
        } else if (width > 0) {
            restored.push_back(row.substr(0, 0));
            if (width < widest && short_row.empty()) short_row = row;
        }
    }
    // Blanks that end the rows unevenly are no column.
    if (std::ranges::count(written_widths, written_widths[0]) == std::ssize(written_widths))
        margin.after.x = written_widths[0] - widest;
    if (!short_row.empty()) {
        draft.guess("blank-row", say("line {} has only a few blanks, and is read as a row of floor",
                                     source.line_of(short_row)));
    }
    rows = std::move(restored);
    return margin;
}

void add_margin(Margin margin, Draft& draft) {
    if (margin.before + margin.after == Point{}) return;
    const Grid& inner = draft.grid;
    if (has_outer_wall(inner)) {
        const auto is_reached = [&] {
            const Grid reached = reachable_from(inner, *draft.start);
            return std::ranges::any_of(draft.goals, [&](Point p) { return reached.is_floor(p); });
        };
        if (border_of(inner).floor < 2) return;
        if (!draft.start || draft.goals.empty() || is_reached()) {
            draft.guess("margin", say("the blanks round the outer wall are left out"));
            return;
        }
    }
    Grid whole = solid_grid(std::int64_t{inner.width()} + margin.before.x + margin.after.x,
                            std::int64_t{inner.height()} + margin.before.y + margin.after.y);
    whole.fill(false);
    for (int y = 0; y < inner.height(); ++y) {
        for (int x = 0; x < inner.width(); ++x) {
            if (inner.is_wall({x, y})) GridBits::close(whole, Point{x, y} + margin.before);
        }
    }
    draft.grid = std::move(whole);
    if (draft.start) draft.start = *draft.start + margin.before;
    for (Point& goal : draft.goals) goal = goal + margin.before;
    draft.guess("margin", say("the blank rows or columns at the edge are read as floor"));
}

}  // namespace ratrun
