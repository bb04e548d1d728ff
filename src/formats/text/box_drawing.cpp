// Reads walls drawn with ┌─┬─┐. Posts lie where upright and flat lines can meet.
#include <numeric>
#include <set>

#include "formats/text/readers.hpp"
#include "maze/plane.hpp"

namespace ratrun {
namespace {

/// A bit for each direction in which the character has a line.
int arms_of(Symbol symbol) {
    // A hexadecimal digit for each from U+2500 on.
    constexpr std::string_view table =
        "55AA55AA55AA333366669999CCCCBBBBBBBBEEEEEEEE77777777DDDDDDDDFFFF"
        "FFFFFFFFFFFF55AA5A333666999CCCBBBEEE777DDDFFF36C9000481248125A5A";
    static_assert(table.size() == 128);
    if (symbol < U'─' || symbol > U'╿') return 0;
    const char digit = table[symbol - U'─'];
    return digit <= '9' ? digit - '0' : digit - 'A' + 10;
}

void for_each_character(const Lines& lines, const auto& visit) {
    for (int y = 0; y < std::ssize(lines); ++y) {
        for_each_column(lines[y], [&](int x, Symbol symbol, std::string_view written) {
            visit(Point{x, y}, symbol, written);
        });
    }
}

class BoxReader {
public:
    BoxReader(const Source& source, const Lines& lines) : source_(source), lines_(lines) {
        Box box;
        for_each_character(lines, [&](Point at, Symbol symbol, std::string_view) {
            if (arms_of(symbol) != 0) box = box | Box::of(at);
        });
        check_size(box.width(), box.height());
        if (box.area() > 20.0 * static_cast<double>(source.text().size()))
            fail("the lines of this drawing do not line up");
        arms_ = Levels(box);
        for_each_character(lines, [&](Point at, Symbol symbol, std::string_view) {
            if (arms_of(symbol) == 0) return;
            arms_[at] = arms_of(symbol);
            if ((arms_[at] & 10) != 0) pitch_.x = std::gcd(pitch_.x, at.x - box.left);
            // An upright line also ends at a post.
            if (arms_[at] != 10) pitch_.y = std::gcd(pitch_.y, at.y - box.top);
        });
        // Only in a tiny maze can the lines be so far apart, and then a tall cell is two.
        if (pitch_.y > 2 && pitch_.y % 2 == 0 && pitch_.y > pitch_.x) pitch_.y = 2;
    }

    Draft read() {
        const Point size{arms_.box.width() - 1, arms_.box.height() - 1};
        const auto blanks = static_cast<double>(std::ranges::count(arms_.values, 0));
        const bool has_cells =
            pitch_.x > 0 && pitch_.y > 0 && size.x % pitch_.x == 0 && size.y % pitch_.y == 0 &&
            (pitch_.x > 1 || (pitch_.y == 1 && blanks < 0.15 * arms_.box.area()));
        Draft draft{has_cells ? cells(size) : tiles(), has_cells ? Unit::cell : Unit::tile,
                    "box drawing"};
        MarkCollector marks(source_, draft);
        for_each_character(lines_, [&](Point at, Symbol symbol, std::string_view written) {
            if (arms_of(symbol) != 0) return;
            Point tile{std::clamp(at.x - arms_.box.left, 0, size.x),
                       std::clamp(at.y - arms_.box.top, 0, size.y)};
            if (has_cells)
                tile = nearest_cell(draft.grid, {tile.x / pitch_.x * 2, tile.y / pitch_.y * 2});
            marks.add_drawn(symbol, tile, written);
        });
        return draft;
    }

private:
    /// Whether a line runs from this post to the next one right, or down.
    [[nodiscard]] bool has_wall(Point post, int way) const {
        const int pitch = way == 0 ? pitch_.x : pitch_.y;
        Point at = arms_.box.corner() + Point{post.x * pitch_.x, post.y * pitch_.y};
        if (pitch == 1)
            return (arms_[at] >> way & arms_[at + directions[way]] >> (way + 2) & 1) != 0;
        int drawn = 0;
        for (int i = 1; i < pitch; ++i) drawn += arms_[at = at + directions[way]] != 0 ? 1 : 0;
        if (drawn > 0 && drawn < pitch - 1)
            fail("line {}, column {}: half a wall; complete it or remove it",
                 source_.line_of(lines_[at.y]), at.x + 1);
        return drawn > 0;
    }

    [[nodiscard]] Grid cells(Point size) const {
        Grid grid = solid_grid(size.x / pitch_.x * 2LL + 1, size.y / pitch_.y * 2LL + 1);
        Box{0, 0, grid.width(), grid.height()}.for_each([&](Point tile) {
            if (is_cell(tile) ||
                ((tile.x + tile.y) % 2 == 1 && !has_wall(cell_of_tile(tile), tile.y % 2)))
                GridBits::open(grid, tile);
        });
        return grid;
    }

    [[nodiscard]] Grid tiles() const {
        Grid grid(arms_.box.width(), arms_.box.height());
        arms_.box.for_each(
            [&](Point at) { grid.set_wall(at - arms_.box.corner(), arms_[at] != 0); });
        return grid;
    }

    const Source& source_;
    const Lines& lines_;
    Levels arms_;
    Point pitch_;
};

}  // namespace

std::optional<Draft> read_box_drawing(const Source& source, Lines lines) {
    const auto has_line = [](std::string_view line) {
        return contains(line, "\xE2\x94") || contains(line, "\xE2\x95");
    };
    const auto titles = std::span(lines).first(std::min(lines.size(), most_titles));
    const std::size_t top = std::ranges::find_if(titles, has_line) - titles.begin();
    if (top == titles.size() || !has_line(lines.back())) return std::nullopt;
    std::vector<Guess> guesses;
    for (const std::string_view line : titles.first(top))
        guesses.push_back(skipped_title(source, line));
    lines.erase(lines.begin(), lines.begin() + top);
    // One or two kinds are just symbols for a wall.
    std::set<int> kinds;
    for_each_character(
        lines, [&](Point, Symbol symbol, std::string_view) { kinds.insert(arms_of(symbol)); });
    if (kinds.size() - kinds.count(0) < 3) return std::nullopt;
    Draft draft = BoxReader(source, lines).read();
    draft.guesses = std::move(guesses);
    return draft;
}

}  // namespace ratrun
