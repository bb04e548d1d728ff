#include <algorithm>
#include <ostream>

#include "formats/text/overlay.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "maze/watch.hpp"
#include "maze/words.hpp"
#include "ratrun/text.hpp"

namespace ratrun {
namespace {

using Notes = std::vector<Message>;

constexpr Alphabet digits{'0', '1', '2', '3', '4'};

/// Writes what `spell_row` makes of each row's tiles.
void write_rows(std::ostream& out, const Maze& maze, const WriteOptions& options, Alphabet alphabet,
                const auto& spell_row) {
    Overlay overlay(maze, options.route, alphabet);
    Pacer pacer(options.control, area(maze.grid));
    for (int y = 0; y < maze.grid.height() && out; ++y) {
        out << spell_row(overlay.row(y), y) << '\n';
        pacer.tick(maze.grid.width());
    }
}

Notes write_tiles(std::ostream& out, const Maze& maze, const WriteOptions& options,
                  Alphabet alphabet, std::string_view separator) {
    const std::size_t pitch = separator.size() + 1;
    std::string line(maze.grid.width() * pitch - separator.size(),
                     separator.empty() ? ' ' : separator[0]);
    write_rows(out, maze, options, alphabet,
               [&](std::string_view tiles, int /*y*/) -> std::string_view {
                   if (pitch == 1) return tiles;
                   for (std::size_t x = 0; x < tiles.size(); ++x) line[x * pitch] = tiles[x];
                   return line;
               });
    if (separator.starts_with(' ') && maze.grid.height() == 1 &&
        GridBits::floor_count(maze.grid) <= maze.goals.size() + 1) {
        return {
            say("with no plain floor in it, the spaces of this format will read back as floor")};
    }
    if (maze.unit == Unit::tile) return {};
    return {say("this format has no thin walls: read back, it counts tiles instead of cells")};
}

Notes write_text(std::ostream& out, const Maze& maze, const WriteOptions& options) {
    return write_tiles(out, maze, options, text_alphabet, "");
}

Notes write_digits(std::ostream& out, const Maze& maze, const WriteOptions& options) {
    return write_tiles(out, maze, options, digits, " ");
}

Notes write_csv(std::ostream& out, const Maze& maze, const WriteOptions& options) {
    return write_tiles(out, maze, options, digits, ",");
}

Notes write_symbols(std::ostream& out, const Maze& maze, const WriteOptions& options) {
    return write_tiles(out, maze, options,
                       {'_', '*', maze.start == Point{0, 0} ? '_' : 'S', '!', 'o'}, "  ");
}

Notes write_moving_ai(std::ostream& out, const Maze& maze, const WriteOptions& options) {
    out << "type octile\nheight " << maze.grid.height() << "\nwidth " << maze.grid.width()
        << "\nmap\n";
    Notes notes = write_tiles(out, maze, options, {'.', '@', '.', '.', '.'}, "");
    if (!maze.goals.empty()) {
        notes.push_back(say("this format holds no start, goal or route; the ends are {} and {}",
                            maze.start, maze.goals[0]));
    }
    return notes;
}

Notes write_walls(std::ostream& out, const Maze& maze, const WriteOptions& options) {
    if (!has_thin_walls(maze))
        fail({{"format", "text"}},
             "the walls format holds only cells between thin walls, and this maze has blocks");
    const Maze in_cells = with_ends_in_cells(maze);
    std::string line;
    write_rows(out, in_cells, options, {' ', '#', 'S', 'G', 'o'},
               [&](std::string_view tiles, int y) -> std::string_view {
                   line.clear();
                   for (std::size_t x = 0; x < tiles.size(); ++x) {
                       const bool wall = tiles[x] == '#';
                       if (x % 2 == 0) {
                           line += y % 2 == 0 ? '+' : wall ? '|' : ' ';
                       } else if (y % 2 == 0) {
                           line += wall ? "--" : "  ";
                       } else {
                           line += {wall ? ' ' : tiles[x], ' '};
                       }
                   }
                   return line;
               });
    Notes notes;
    if (!maze.goals.empty() && in_cells != maze)
        notes.push_back(
            say("this format marks only cells, so an end in a gap moved to the cell beside it"));
    if (has_solid_cells(maze.grid))
        notes.push_back(say("this format has no solid cells, so they became closed rooms"));
    return notes;
}

struct TextFormat {
    std::string_view name;
    Notes (*write)(std::ostream&, const Maze&, const WriteOptions&);
};

constexpr std::array table{
    TextFormat{"text", write_text},       TextFormat{"digits", write_digits},
    TextFormat{"symbols", write_symbols}, TextFormat{"csv", write_csv},
    TextFormat{"walls", write_walls},     TextFormat{"movingai", write_moving_ai},
};

}  // namespace

Overlay::Overlay(const Maze& maze, const Route& route, Alphabet alphabet)
    : grid_(maze.grid), alphabet_(alphabet), stamps_(grid_.height()), row_(grid_.width(), ' ') {
    const auto stamp = [&](Point p, char symbol) {
        if (!grid_.contains(p))
            fail("{} is outside the {}x{} maze", p, grid_.width(), grid_.height());
        stamps_[p.y].push_back({p.x, symbol});
    };
    for (const Point p : route.points) stamp(p, alphabet[4]);
    if (!maze.goals.empty()) stamp(maze.start, alphabet[2]);
    for (const Point goal : maze.goals) stamp(goal, alphabet[3]);
}

const std::string& Overlay::row(int y) {
    expand_row(grid_, y, alphabet_[0], alphabet_[1], row_.data());
    for (const auto [x, symbol] : stamps_[y]) row_[x] = symbol;
    return row_;
}

std::vector<std::string> text_format_names() {
    return names_in(table);
}

std::vector<Message> write_maze(std::ostream& out, const Maze& maze, const WriteOptions& options) {
    const TextFormat* format = find_named(table, options.format);
    if (format == nullptr)
        fail("unknown format '{}'; choose from {}", excerpt(options.format),
             listed(text_format_names()));
    check_size(maze.grid.width(), maze.grid.height());
    Notes notes = format->write(out, maze, options);
    if (std::ranges::count(maze.goals, maze.start) > 0) {
        notes.push_back(say("the start is on a goal, and one tile cannot hold both marks"));
    }
    return notes;
}

}  // namespace ratrun
