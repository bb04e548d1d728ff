#pragma once

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/random.hpp"
#include "maze/watch.hpp"

namespace ratrun {

/// Where a generator works: a grid whose cells are open and whose walls all stand.
/// Points are cells here, and become tiles in events.
struct Site {
    int width;
    int height;
    Grid grid;
    Random random;
    Pacer pacer;
    const Observer& observer;

    [[nodiscard]] std::size_t cell_count() const {
        return static_cast<std::size_t>(width) * height;
    }
    [[nodiscard]] bool contains(Point cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }

    /// Opens the wall between two neighbouring cells.
    void carve(Point from, Point to, const auto& watch) {
        GridBits::open(grid, from + to + Point{1, 1});
        watch({EventKind::carve, tile_of_cell(to), tile_of_cell(from)});
        pacer.tick();
    }
};

inline Event cell_event(EventKind kind, Point cell) {
    return {kind, tile_of_cell(cell), tile_of_cell(cell)};
}

}  // namespace ratrun
