#include "design/block_letters.hpp"

#include <array>

#include "draw/tiles.hpp"
#include "maze/grid_bits.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// Strokes are parted by |, and each place on one is two digits that pick from `Skeleton`'s lists.
struct Glyph {
    char32_t letter;
    std::string_view strokes;
    int half_counters = 2;  ///< Its width beyond one stroke, in halves of a stroke and a counter.
};

constexpr std::array glyphs{Glyph{'A', "06 01 10 50 61 66|07 67"},
                            Glyph{'B', "06 00 50 61 62 53 03|53 64 65 56 06"},
                            Glyph{'C', "61 50 10 01 05 16 56 65"},
                            Glyph{'D', "00 40 68 67 46 06 00"},
                            Glyph{'E', "60 00 06 66|03 53"},
                            Glyph{'F', "60 00 06|03 53"},
                            Glyph{'G', "61 50 10 01 05 16 66 63 33", 3},
                            Glyph{'H', "00 06|60 66|03 63"},
                            Glyph{'I', "00 06", 0},
                            Glyph{'J', "60 65 56 16 05 07"},
                            Glyph{'K', "00 06|03 23|60 23 66", 3},
                            Glyph{'L', "00 06 66"},
                            Glyph{'M', "06 00 37 60 66", 4},
                            Glyph{'N', "06 00 66 60", 3},
                            Glyph{'O', "10 50 61 65 56 16 05 01 10"},
                            Glyph{'P', "06 00 50 61 62 53 03"},
                            Glyph{'Q', "10 50 61 67 46 16 05 01 10|37 66", 3},
                            Glyph{'R', "06 00 50 61 62 53 03|33 67 66"},
                            Glyph{'S', "61 50 10 01 02 13 53 64 65 56 16 05"},
                            Glyph{'T', "00 60|30 36"},
                            Glyph{'U', "00 05 16 56 65 60"},
                            Glyph{'V', "00 08 36 68 60", 3},
                            Glyph{'W', "00 06 38 66 60", 4},
                            Glyph{'X', "00 01 65 66|60 61 05 06", 3},
                            Glyph{'Y', "00 08 33 68 60|33 36"},
                            Glyph{'Z', "00 60 61 05 06 66"},
                            Glyph{'0', "10 50 61 65 56 16 05 01 10"},
                            Glyph{'1', "11 30 36|06 66"},
                            Glyph{'2', "01 10 50 61 68 05 06 66"},
                            Glyph{'3', "00 50 61 62 53 33|53 64 65 56 06"},
                            Glyph{'4', "00 03 63|60 66"},
                            Glyph{'5', "60 00 03 53 64 65 56 06"},
                            Glyph{'6', "50 10 01 05 16 56 65 64 53 03"},
                            Glyph{'7', "00 60 61 37 36"},
                            Glyph{'8', "13 02 01 10 50 61 62 53 13 04 05 16 56 65 64 53"},
                            Glyph{'9', "16 56 65 61 50 10 01 02 13 63"},
                            Glyph{'-', "03 63", 1},
                            Glyph{'\'', "00 01", 0},
                            Glyph{U'’', "00 01", 0},
                            Glyph{'.', "06 06", 0},
                            Glyph{U'Ø', "10 50 61 65 56 16 05 01 10|60 06", 4},
                            Glyph{U'Ł', "10 16 66|04 42", 3}};

struct Accent {
    std::u32string_view letters;  ///< Each capital, and then its small letter.
    std::string_view bases;
    std::string_view strokes;  ///< Empty for a tail below.
};

constexpr std::array accents{Accent{U"ÁáÉéÍíÓóÚúÝýĆćŃńŚśŹź", "AEIOUYCNSZ", "26 50"},
                             Accent{U"ẢảẺẻỈỉỎỏỦủỶỷ", "AEIOUY", "20 50 53 33 36"},
                             Accent{U"ÀàÈèÌìÒòÙùỲỳ", "AEIOUY", "10 46"},
                             Accent{U"ÂâÊêÎîÔôÛû", "AEIOU", "16 30 56"},
                             Accent{U"ÄäËëÏïÖöÜüŸÿ", "AEIOUY", "10 16|50 56"},
                             Accent{U"ČčĚěŇňŘřŠšŽžĞğĂă", "CENRSZGA", "10 36 50"},
                             Accent{U"ÃãÑñÕõẼẽĨĩŨũỸỹĀāĒēĪīŌōŪū", "ANOEIUYAEIOU", "16 56"},
                             Accent{U"ÅåŻżĖėŮů", "AZEU", "30 36"},
                             Accent{U"ÇçŞşĄąĘęȘșȚț", "CSAEST", ""}};

const Accent* accent_of(char32_t letter) {
    const auto found = std::ranges::find_if(
        accents, [&](const Accent& accent) { return accent.letters.find(letter) != SIZE_MAX; });
    return found == accents.end() ? nullptr : &*found;
}

const Glyph* glyph_of(char32_t letter) {
    if (const Accent* accent = accent_of(letter))
        letter = static_cast<unsigned char>(accent->bases[accent->letters.find(letter) / 2]);
    if ((letter >= 'a' && letter <= 'z') || letter == U'ø') letter -= 'a' - 'A';
    if (letter == U'ł') letter = U'Ł';
    const auto found = std::ranges::find(glyphs, letter, &Glyph::letter);
    return found == glyphs.end() ? nullptr : &*found;
}

/// Draws strokes with a square brush, whose top left corner moves within `span`.
struct Skeleton {
    Grid& ink;
    int top;
    Point span;
    int brush;

    [[nodiscard]] Point place(std::string_view digits) const {
        const auto [w, h] = span;
        const int r =
            brush == 1 ? 0 : std::min(w / 2, std::max(1, (w + 1) / 4));  // of a rounded corner
        const std::array across{0, r, (w + 1) / 3, w / 2, w - (w + 1) / 3, w - r, w};
        const std::array down{0, r, h / 2 - r, h / 2, h / 2 + r, h - r, h, h - h / 3, h / 3};
        return {across.at(digits[0] - '0'), std::clamp(down.at(digits[1] - '0'), 0, h)};
    }

    void dab(Point at) const {
        TileRange{at, at + Point{brush - 1, brush - 1}}.for_each(
            [&](Point cell) { ink.set_wall(cell + Point{0, top}, false); });
    }

    void line(Point from, Point to) const {
        const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
        const auto off_centre = [&](Point p) { return (vec(p) - vec(span) / 2).length(); };
        Point last = from;
        for (int step = 0; step <= steps; ++step) {
            const Point at =
                tile_under((vec(from) + vec(to - from) * step / std::max(1, steps)).rounded());
            // Cells that meet only at a corner would have no passage between them.
            if (brush == 1)
                dab(std::ranges::min({Point{last.x, at.y}, Point{at.x, last.y}}, {}, off_centre));
            dab(last = at);
        }
    }

    void draw(std::string_view strokes) const {
        for (const std::string_view stroke : split(strokes, "|")) {
            const std::vector<std::string_view> places = split(stroke, " ");
            for (std::size_t i = 1; i < places.size(); ++i)
                line(place(places[i - 1]), place(places[i]));
        }
    }
};

}  // namespace

bool has_block_letter(char32_t letter) {
    return glyph_of(letter) != nullptr;
}

bool has_accent(char32_t letter) {
    return accent_of(letter) != nullptr;
}

Grid block_letter(char32_t letter, const BlockFace& face) {
    const Glyph& glyph = *glyph_of(letter);
    const Accent* accent = accent_of(letter);
    const bool is_dotted_stem = accent != nullptr && glyph.half_counters == 0;
    const int halves = is_dotted_stem ? 2 : glyph.half_counters;
    int span = (halves * (face.stroke + face.counter) + 1) / 2;
    // A stem or a point in the middle needs the same room on both sides.
    if (is_dotted_stem || std::u32string_view(U"MTVWXY").find(glyph.letter) != SIZE_MAX)
        span += span % 2;
    const int baseline = face.headroom() + face.height;
    Grid ink = solid_grid(span + face.stroke, baseline + 2);
    Skeleton{ink, face.headroom(), {span, face.height - face.stroke}, face.stroke}.draw(
        is_dotted_stem                            ? "30 36"
        : glyph.letter == 'V' && face.stroke == 1 ? "00 07 36 67 60"
                                                  : glyph.strokes);
    if (accent == nullptr) return ink;
    const int fine = (face.stroke + 1) / 2;
    const int across = ink.width() - fine;
    accent->strokes.empty()
        ? Skeleton{ink, baseline - 1, {ink.width() - 1, 2}, 1}.draw("50 56")
        : Skeleton{ink, 0, {across, face.stroke + 1 - fine}, fine}.draw(accent->strokes);
    return ink;
}

}  // namespace ratrun
