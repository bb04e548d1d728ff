#include <algorithm>
#include <ostream>

#include "formats/overlay.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "ratrun/text.hpp"

namespace ratrun {
namespace {

using Notes = std::vector<Message>;

constexpr Alphabet digits{'0', '1', '2', '3', '4'};

void write_tiles(std::ostream& out, const Maze& maze, const Route& route, Alphabet alphabet,
                 std::string_view separator) {
    Overlay overlay(maze, route, alphabet);
    const std::size_t pitch = separator.size() + 1;
    std::string line(maze.grid.width() * pitch - separator.size(),
                     separator.empty() ? ' ' : separator[0]);
    for (int y = 0; y < maze.grid.height() && out; ++y) {
        const std::string& tiles = overlay.row(y);
        if (pitch > 1) {
            for (std::size_t x = 0; x < tiles.size(); ++x) line[x * pitch] = tiles[x];
        }
        out << (pitch > 1 ? line : tiles) << '\n';
    }
}

Notes tile_format_notes(const Maze& maze) {
    if (maze.unit == Unit::tile) return {};
    return {say("this format has no thin walls: read back, it counts tiles instead of cells")};
}

Notes write_text(std::ostream& out, const Maze& maze, const Route& route) {
    write_tiles(out, maze, route, text_alphabet, "");
    return tile_format_notes(maze);
}

Notes write_digits(std::ostream& out, const Maze& maze, const Route& route) {
    write_tiles(out, maze, route, digits, " ");
    return tile_format_notes(maze);
}

Notes write_symbols(std::ostream& out, const Maze& maze, const Route& route) {
    write_tiles(out, maze, route, {'_', '*', maze.start == Point{0, 0} ? '_' : 'S', '!', 'o'},
                "  ");
    return tile_format_notes(maze);
}

struct TextFormat {
    std::string_view name;
    Notes (*write)(std::ostream&, const Maze&, const Route&);
};

constexpr std::array table{
    TextFormat{"text", write_text},
    TextFormat{"digits", write_digits},
    TextFormat{"symbols", write_symbols},
};

}  // namespace

std::vector<std::string> text_format_names() {
    return names_in(table);
}

std::vector<Message> write_maze(std::ostream& out, const Maze& maze, const WriteOptions& options) {
    const TextFormat* format = find_named(table, options.format);
    if (format == nullptr)
        fail("unknown format '{}'; choose from {}", excerpt(options.format),
             listed(text_format_names()));
    Notes notes = format->write(out, maze, options.route);
    if (std::ranges::count(maze.goals, maze.start) > 0) {
        notes.push_back(say("the start is on a goal, and one tile cannot hold both marks"));
    }
    return notes;
}

}  // namespace ratrun
