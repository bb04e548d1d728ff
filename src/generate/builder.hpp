#pragma once

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/random.hpp"
#include "maze/watch.hpp"

namespace ratrun {

/// What a generator works on: a grid whose cells are open and whose walls all stand.
/// Points are cells here, and become tiles in events.
struct MazeBuilder {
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

    [[nodiscard]] std::uint32_t number(Point cell) const { return cell.y * width + cell.x; }

    static constexpr int no_way = -1;

    /// The direction of a random neighbour among those that `fits` accepts.
    int random_way(Point cell, const auto& fits) {
        std::array<int, 4> ways{};
        int count = 0;
        for (int way = 0; way < 4; ++way) {
            ways[count] = way;
            count += contains(cell + directions[way]) && fits(cell + directions[way]);
        }
        return count == 0 ? no_way : ways[random.below(count)];
    }

    /// Opens the wall between two neighbouring cells.
    void carve(Point from, Point to, const auto& watch) {
        GridBits::open(grid, from + to + Point{1, 1});
        watch({EventKind::carve, tile_of_cell(to), tile_of_cell(from)});
        pacer.tick();
    }
};

class CellSet {
public:
    explicit CellSet(const MazeBuilder& builder) : builder_(builder), bits_(builder.cell_count()) {}

    [[nodiscard]] bool contains(Point cell) const { return bits_[builder_.number(cell)]; }
    void insert(Point cell) { bits_[builder_.number(cell)] = true; }

private:
    const MazeBuilder& builder_;
    std::vector<bool> bits_;
};

inline Event cell_event(EventKind kind, Point cell) {
    return {kind, tile_of_cell(cell), tile_of_cell(cell)};
}

}  // namespace ratrun
