#include "design/line_art.hpp"

#include <array>

#include "maze/words.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

struct Crayon {
    std::string_view name;
    Colour colour;
};

constexpr std::array crayons{Crayon{"red", rgb(0xF2766B)},
                             Crayon{"orange", rgb(0xFFB15C)},
                             Crayon{"yellow", rgb(0xFFE066)},
                             Crayon{"green", rgb(0x8FD182)},
                             Crayon{"sky", rgb(0xB5E2FA)},
                             Crayon{"blue", rgb(0x6FA8E8)},
                             Crayon{"purple", rgb(0xC3A6E8)},
                             Crayon{"pink", rgb(0xFFB8CC)},
                             Crayon{"brown", rgb(0xC99A6B)},
                             Crayon{"cream", rgb(0xFCE8C4)},
                             Crayon{"grey", rgb(0xC9CDD6)},
                             Crayon{"white", white},
                             Crayon{"ink", black}};

void read_path(std::span<const std::string_view> words, LineArt::Part& part) {
    Path& path = part.path;
    for (std::size_t at = 0; at < words.size();) {
        const char command = words[at++][0];
        std::array<double, 6> n{};
        for (std::size_t count = 0; at < words.size() && words[at][0] < 'A'; ++at)
            n.at(count++) = parse_number<double>(words[at]).value();
        const Vec first{n[0], n[1]};
        if (command == 'M') path.move_to(first);
        if (command == 'L') path.line_to(first);
        if (command == 'Q') path.bend_to(first, {n[2], n[3]});
        if (command == 'C') path.curve_to(first, {n[2], n[3]}, {n[4], n[5]});
        if (command == 'Z') path.close();
        if (command == 'O') path.add(Path::disc(first, n[2]));
        if (command == 'E') path.add(Path::oval(first, n[2], n[3]));
        if (command == 'R') path.add(Path::box({n[0], n[1], n[2], n[3]}, n[4]));
        if (command == 'S') path.add(Path::star(first, n[2]));
        if (command == 'T') part.tube = n[0];
    }
}

std::vector<LineArt> read_line_art(std::string_view text) {
    std::vector<LineArt> all;
    for (const std::string_view line : split(text, "\r\n", SIZE_MAX)) {
        const std::vector<std::string_view> words = split(line, " ", SIZE_MAX);
        if (words[0] == "draw") {
            all.push_back({std::string(words[1])});
        } else if (words[0] == "title") {
            all.back().title = line.substr(words[0].size() + 1);
        } else if (words[0] == "traveller") {
            all.back().traveller = words[1];
        } else if (words[0] != "#") {
            std::size_t at = words[0] == "both" ? 1 : 0;
            LineArt::Part part{.holds_maze = words[at] == "maze"};
            at += part.holds_maze ? 1 : 0;
            if (const Crayon* crayon = find_named(crayons, words[at])) part.fill = crayon->colour;
            read_path(std::span(words).subspan(at + 1), part);
            all.back().parts.push_back(part);
            for (Vec& point : part.path.points) point.x = art_square.width - point.x;
            if (words[0] == "both") all.back().parts.push_back(part);
        }
    }
    return all;
}

}  // namespace

const std::vector<LineArt>& drawn_shapes() {
    static const std::vector<LineArt> all = read_line_art(
#include "shapes.inc"
    );
    return all;
}

const LineArt* figure_named(std::string_view name) {
    static const std::vector<LineArt> all = read_line_art(
#include "figures.inc"
    );
    return find_named(all, name);
}

std::vector<std::string> shape_names() {
    return names_in(drawn_shapes());
}

std::vector<std::string> shape_titles() {
    std::vector<std::string> titles;
    for (const LineArt& shape : drawn_shapes()) titles.push_back(translated_text(shape.title));
    return titles;
}

void draw_part(Canvas& canvas, const LineArt::Part& part, const Pen& pen, bool has_colours) {
    if (part.fill == black) return canvas.fill(part.path, pen.colour);
    if (!part.fill) return canvas.stroke(part.path, pen);
    const Colour inside = has_colours ? *part.fill : white;
    if (part.tube == 0) return draw_shape(canvas, part.path, inside, pen);
    const double tube = std::max(part.tube, pen.width);
    canvas.stroke(part.path, {pen.colour, tube + 2 * pen.width});
    canvas.stroke(part.path, {inside, tube});
}

}  // namespace ratrun
