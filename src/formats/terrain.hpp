#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ratrun/costs.hpp"

namespace ratrun {

/// Costs as people paint them: a whole number from 1 to 9 for each tile.
struct Terrain {
    static constexpr int dearest = 9;

    int width = 0;
    std::vector<std::uint8_t> tiles{};  ///< Empty until one is painted.

    /// Throws Error for a cost that is not such a number.
    static Terrain of(const Costs& costs);

    [[nodiscard]] bool is_flat() const;
    /// 1 outside it.
    [[nodiscard]] int at(Point tile) const;
    void paint(const Grid& grid, Point tile, int cost);
    /// On the maze's grid, with plain floor under its walls and ends.
    [[nodiscard]] Terrain fitted_to(const Maze& maze) const;
    [[nodiscard]] Costs costs(const Grid& grid) const;

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

/// A table of costs that says so on its first line, and so needs no --weighted to be recognised.
std::string terrain_text(const Maze& maze, const Terrain& terrain);
bool is_terrain_text(std::string_view text);

/// A "terrain:" code, for a link.
std::string pack_terrain(const Terrain& terrain);
/// Throws Error if it is damaged, or for another grid.
Terrain unpack_terrain(std::string_view code, const Grid& grid);

}  // namespace ratrun
