#include "formats/terrain.hpp"

#include <algorithm>
#include <cmath>

#include "formats/codes/packed.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {

Terrain Terrain::of(const Costs& costs) {
    const Grid grid(costs.width(), costs.height());
    Terrain terrain;
    GridBits::for_each(grid, [&](Point tile) {
        const double cost = costs.at(tile);
        if (cost > dearest || cost != std::floor(cost))
            fail("the cost at {} is {}, but the Lab takes whole costs from 1 to {}", tile, cost,
                 dearest);
        terrain.paint(grid, tile, static_cast<int>(cost));
    });
    return terrain;
}

bool Terrain::is_flat() const {
    return std::ranges::all_of(tiles, [](int cost) { return cost == 1; });
}

int Terrain::at(Point tile) const {
    const std::size_t index = static_cast<std::size_t>(tile.y) * width + tile.x;
    return tile.x < width && index < tiles.size() ? tiles[index] : 1;
}

void Terrain::paint(const Grid& grid, Point tile, int cost) {
    if (at(tile) == cost) return;
    width = grid.width();
    tiles.resize(area(grid), 1);
    tiles[index_of(grid, tile)] = cost;
}

Terrain Terrain::fitted_to(const Maze& maze) const {
    if (tiles.empty()) return {};
    Terrain fitted;
    GridBits::for_each(maze.grid, [&](Point tile) { fitted.paint(maze.grid, tile, at(tile)); });
    fitted.paint(maze.grid, maze.start, 1);
    for (const Point goal : maze.goals) fitted.paint(maze.grid, goal, 1);
    return fitted.is_flat() ? Terrain{} : fitted;
}

Costs Terrain::costs(const Grid& grid) const {
    Costs costs(grid.width(), grid.height());
    GridBits::for_each(grid, [&](Point tile) { costs.set(tile, at(tile)); });
    return costs;
}

std::string terrain_text(const Maze& maze, const Terrain& terrain) {
    std::string text = "Terrain costs\n";
    const std::size_t first = text.size();
    const auto letter_at = [&](Point tile) -> char& {
        return text[first + 2 * index_of(maze.grid, tile)];
    };
    for (int y = 0; y < maze.grid.height(); ++y) {
        for (int x = 0; x < maze.grid.width(); ++x) {
            text += maze.grid.is_wall({x, y}) ? '#' : static_cast<char>('0' + terrain.at({x, y}));
            text += x + 1 < maze.grid.width() ? ' ' : '\n';
        }
    }
    letter_at(maze.start) = 'S';
    for (const Point goal : maze.goals) letter_at(goal) = 'G';
    return text;
}

bool is_terrain_text(std::string_view text) {
    const std::string_view top = trim(text.substr(0, 200), " \t\r\n\"\xEF\xBB\xBF");
    return lower_case(trim(top.substr(0, top.find('\n')), " \t\r\",;")) == "terrain costs";
}

std::string pack_terrain(const Terrain& terrain) {
    Packer packer;
    for (auto run = terrain.tiles.begin(); run != terrain.tiles.end();) {
        const auto end =
            std::find_if(run, terrain.tiles.end(), [&](int cost) { return cost != *run; });
        packer.number(*run - 1);
        packer.number(end - run - 1);
        run = end;
    }
    return packer.code("terrain");
}

Terrain unpack_terrain(std::string_view code, const Grid& grid) {
    Unpacker unpacker(code);
    Terrain terrain{grid.width()};
    for (int left = static_cast<int>(area(grid)); left > 0;) {
        const int cost = 1 + unpacker.number(Terrain::dearest - 1);
        const int count = 1 + unpacker.number(left - 1);
        terrain.tiles.insert(terrain.tiles.end(), count, cost);
        left -= count;
    }
    return terrain;
}

}  // namespace ratrun
