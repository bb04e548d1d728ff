// The silhouette of a name, laid out cell by cell.

#include <algorithm>

#include "design/block_letters.hpp"
#include "design/silhouette.hpp"
#include "draw/tiles.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

using Lines = std::vector<std::u32string>;

/// From the least that can be read to the boldest.
constexpr std::array<BlockFace, 11> block_faces{{{1, 1, 1},
                                                 {1, 2, 1},
                                                 {2, 1, 1},
                                                 {2, 2, 1},
                                                 {2, 2, 2},
                                                 {3, 2, 2},
                                                 {3, 3, 2},
                                                 {4, 3, 2},
                                                 {5, 4, 2},
                                                 {6, 5, 3},
                                                 {8, 6, 3}}};
/// Other scripts come from the font, which needs this many cells for a letter's height.
constexpr std::array font_heights{16, 20, 24, 28, 34, 42, 52};

/// The space or hyphen between two words that is nearest to the middle.
std::size_t break_in(std::u32string_view line) {
    if (line.size() < 3) return SIZE_MAX;
    const std::u32string_view inner = line.substr(1, line.size() - 2);
    const std::size_t middle = inner.size() / 2;
    const std::size_t before = inner.find_last_of(U" -", middle);
    const std::size_t after = inner.find_first_of(U" -", middle);
    const std::size_t at = before == SIZE_MAX || after - middle < middle - before ? after : before;
    return at == SIZE_MAX ? at : at + 1;
}

/// The ways to break it: as it was typed, and between its words.
std::vector<Lines> breakings_of(const std::string& text) {
    if (letters_of(text).size() > limits::mask_letters)
        fail("a shape may have at most {} letters", limits::mask_letters);
    const std::string broken = replaced(replaced(text, "\\n", "\n"), "ß", "ss");
    std::vector<Lines> ways(1);
    for (const std::string_view line : split(broken, "\n")) {
        if (!trim(line).empty()) ways[0].push_back(letters_of(one_line(line)));
    }
    if (ways[0].empty()) fail("there are no names in it");
    // Each further way breaks the longest line that can be, nearest to its middle.
    for (Lines lines = ways[0];; ways.push_back(lines)) {
        const auto longest = std::ranges::max_element(lines, {}, [](const std::u32string& line) {
            return break_in(line) == SIZE_MAX ? 0 : line.size();
        });
        const std::size_t at = break_in(*longest);
        if (at == SIZE_MAX) return ways;
        const std::u32string rest = longest->substr(at + 1);
        longest->resize(longest->at(at) == '-' ? at + 1 : at);
        lines.insert(longest + 1, rest);
    }
}

class Typesetter {
public:
    Typesetter(const Lines& lines, const Graphics& graphics) : lines_(lines), graphics_(graphics) {
        for (const std::u32string& line : lines) {
            for (const char32_t letter : line) {
                is_block_ = is_block_ && (letter == ' ' || has_block_letter(letter));
                has_accents_ = has_accents_ || has_accent(letter);
                if (!has_block_letter(letter) && !graphics.has_letter(letter))
                    fail("no font here has the letter '{}'", to_utf8({&letter, 1}));
            }
        }
    }

    /// Takes the boldest face that fits, and returns its rank from 0; or the least, and -1.
    int fit(Vec room) {
        for (int rank = static_cast<int>(is_block_ ? block_faces.size() : font_heights.size()) - 1;
             rank >= 0; --rank) {
            face_ = is_block_ ? block_faces.at(rank) : BlockFace{0, 2, 1, font_heights.at(rank)};
            if (is_block_) face_.height = 3 * face_.stroke + 2 * face_.counter;
            if (size().x > room.x || size().y > room.y) continue;
            // Taller letters hold more of a maze.
            const int tallest = is_block_ ? 5 * (2 * face_.stroke + face_.counter) / 2 : 0;
            face_.height =
                std::max(face_.height,
                         std::min(tallest, face_.height + static_cast<int>(room.y - size().y) /
                                                              static_cast<int>(lines_.size())));
            return rank;
        }
        return -1;
    }

    [[nodiscard]] Point size() const {
        int width = 0;
        for (const std::u32string& line : lines_) width = std::max(width, width_of(line));
        return {width, static_cast<int>(lines_.size()) * leading() - 1};
    }

    [[nodiscard]] Silhouette set() const {
        const int headroom = face_.headroom();
        Grid ink = solid_grid(size().x, size().y + 2 + headroom);
        std::array<Vec, 2> ends;
        int top = 0;
        for (const std::u32string& line : lines_) {
            int left = (ink.width() - width_of(line)) / 2;
            if (top == 0) ends[0] = vec({left, headroom});
            const int base = top + headroom + face_.height;
            std::optional<Point> last_foot;
            for (const char32_t letter : line) {
                std::vector<Point> feet;  // its lowest row
                GridBits::for_each(glyph(letter), [&](Point cell) {
                    cell = cell + Point{left, top};
                    ink.set_wall(cell, false);
                    if (cell.y >= base || 3 * (base - cell.y) > face_.height + 2) return;
                    if (!feet.empty() && feet[0].y < cell.y) feet.clear();
                    feet.push_back(cell);
                });
                left += width_of({&letter, 1}) + face_.gap;
                if (feet.empty()) continue;
                if (last_foot) join_below(ink, *last_foot, feet.front(), base);
                last_foot = feet.back();
            }
            ends[1] = vec({left - face_.gap, lines_.size() > 1 ? base : headroom});
            top += leading();
        }
        return Silhouette::of_cells(ink, ends, top - leading() + headroom + face_.height);
    }

private:
    /// Under the baseline, where the link cannot be taken for part of a letter.
    static void join_below(Grid& ink, Point from, Point to, int base) {
        for (const TileRange& run : {TileRange{from, {from.x, base}}, TileRange{to, {to.x, base}},
                                     TileRange{{from.x, base}, {to.x, base}}})
            run.for_each([&](Point cell) { ink.set_wall(cell, false); });
    }

    [[nodiscard]] int leading() const {
        return face_.height + 2 + (has_accents_ ? face_.headroom() + 1 : lines_.size() > 1 ? 1 : 0);
    }

    [[nodiscard]] int width_of(std::u32string_view line) const {
        int width = -face_.gap;
        for (const char32_t letter : line)
            width += face_.gap + (letter == ' ' ? face_.stroke + 1
                                  : is_block_   ? block_letter(letter, face_).width()
                                                : 1 + static_cast<int>(graphics_.measure(
                                                        to_utf8({&letter, 1}), face_.height)));
        return width;
    }

    [[nodiscard]] Grid glyph(char32_t letter) const {
        if (letter == ' ') return solid_grid(1, 1);
        if (is_block_) return block_letter(letter, face_);
        constexpr int fineness = 4;
        const Point cells{width_of({&letter, 1}), face_.headroom() + face_.height};
        const auto draw = [&](Canvas& canvas) {
            const CanvasScope scope(canvas, Transform::scale(fineness));
            canvas.text({0.5, cells.y - (letter < 0x2E80 ? 0.22 : 0.14) * face_.height},
                        to_utf8({&letter, 1}),
                        {1.0 * face_.height, black, Align::left, 0.02 * face_.height});
        };
        return resized(ink_of({fineness * cells.x, fineness * cells.y}, graphics_, draw),
                       vec(cells));
    }

    Lines lines_;
    const Graphics& graphics_;
    bool is_block_ = true;
    bool has_accents_ = false;
    BlockFace face_{1, 1, 1, 5};
};

}  // namespace

Silhouette Silhouette::of_name(const std::string& text, const Graphics& graphics, GridKind kind,
                               Vec room, std::optional<Vec> turned_room) {
    // Other grids blur a stroke that is not a few of their cells wide.
    const double coarseness = kind == GridKind::square || kind == GridKind::weave ? 1 : 2;
    constexpr int bold_enough = 5;
    std::optional<Typesetter> best;
    bool is_turned = false;
    double best_merit = -1e9;
    int best_rank = 0;
    for (const Lines& lines : breakings_of(text)) {
        for (const bool turned : {false, true}) {
            if (turned && !turned_room) continue;
            Typesetter setter(lines, graphics);
            const Vec space = (turned ? *turned_room : room) / coarseness;
            const int rank = setter.fit(space);
            const double merit = rank < 0
                                     ? -100 + vec(setter.size()).fitted(space).x / setter.size().x
                                     : std::min(rank, bold_enough) - (turned ? 0.9 : 0) -
                                           1.5 * static_cast<double>(lines.size());
            if (merit <= best_merit) continue;
            best.emplace(setter);
            std::tie(is_turned, best_merit, best_rank) = std::tuple(turned, merit, rank);
        }
    }
    Silhouette name = best.value().set();
    name.natural_size = tile_under(vec(name.natural_size) * coarseness);
    name.name->is_turned = is_turned;
    name.name->fits = best_rank >= 0;
    name.name->text = text;
    return name;
}

}  // namespace ratrun
