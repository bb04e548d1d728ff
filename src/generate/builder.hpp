#pragma once

#include <array>
#include <vector>

#include "generate/generators.hpp"
#include "maze/cell_bits.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/random.hpp"
#include "maze/watch.hpp"

// What a generator works on: cells whose walls all stand. Both builders offer the same, so that one
// algorithm serves every grid. Maze codes depend on the order of a cell's sides.

namespace ratrun {

/// Makes a square maze as tiles. Points are cells here, and become tiles in events.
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
    [[nodiscard]] Point cell_numbered(std::uint32_t number) const {
        return {static_cast<int>(number % width), static_cast<int>(number / width)};
    }
    [[nodiscard]] Point middle() const { return {width / 2, height / 2}; }
    void for_each_cell(const auto& visit) const {
        CellGrid{GridKind::square, width, height}.for_each(visit);
    }

    static int sides(Point /*cell*/) { return 4; }
    static Point beside(Point cell, int side) { return cell + directions[side]; }
    static int side_back(Point /*cell*/, int side) { return opposite(side); }

    static Event event(EventKind kind, Point cell, Point from) {
        return {kind, tile_of_cell(cell), tile_of_cell(from)};
    }

    /// Opens the wall between two neighbouring cells.
    void carve(Point from, Point to, const auto& watch) {
        GridBits::open(grid, from + to + Point{1, 1});
        watch(event(EventKind::carve, to, from));
        pacer.tick();
    }
};

/// Makes a maze on any other grid.
struct CellBuilder {
    CellGrid grid;
    CellMaze maze;
    Random random;
    Pacer pacer;
    const Observer& observer;
    /// In a weave, cells that the generator does not see: it jumps them, and a second jump across
    /// one goes under the first.
    std::vector<bool> jumped{};

    [[nodiscard]] std::size_t cell_count() const { return CellBits::all(maze).size(); }
    [[nodiscard]] bool contains(Point cell) const { return grid.contains(cell); }
    [[nodiscard]] std::uint32_t number(Point cell) const { return grid.number(cell); }
    [[nodiscard]] Point cell_numbered(std::uint32_t number) const {
        return grid.cell_numbered(number);
    }
    [[nodiscard]] Point middle() const {
        const Point cell{grid.row_length(grid.height / 2) / 2, grid.height / 2};
        return is_jumped(cell) ? grid.beside(cell, 0) : cell;
    }
    void for_each_cell(const auto& visit) const {
        grid.for_each([&](Point cell) {
            if (!is_jumped(cell)) visit(cell);
        });
    }

    [[nodiscard]] int sides(Point cell) const { return grid.sides(cell); }
    [[nodiscard]] Point beside(Point cell, int side) const {
        const Point next = grid.beside(cell, side);
        return is_jumped(next) ? grid.beside(next, side) : next;
    }
    [[nodiscard]] int side_back(Point cell, int side) const {
        return grid.side_towards(grid.beside(cell, side), cell);
    }
    [[nodiscard]] bool is_jumped(Point cell) const {
        return grid.kind == GridKind::weave && contains(cell) && jumped[number(cell)];
    }

    static Event event(EventKind kind, Point cell, Point from) { return {kind, cell, from}; }

    void carve(Point from, Point to, const auto& watch) {
        CellBits::carve(maze, from, to);
        watch(event(EventKind::carve, to, from));
        pacer.tick();
    }
};

/// Calls `algorithm(builder, watch)`, which is compiled for each kind of builder, watched and not.
void build_with(AnyBuilder any, const auto& algorithm) {
    const auto run = [&](auto* builder) {
        watched_by(builder->observer, [&](const auto& watch) { algorithm(*builder, watch); });
    };
    std::visit(run, any);
}

inline constexpr int no_side = -1;

/// The side to a random neighbour among those that `fits` accepts.
int random_side(auto& builder, Point cell, const auto& fits) {
    std::array<int, 6> sides{};
    int count = 0;
    for (int side = 0, all = builder.sides(cell); side < all; ++side) {
        const Point next = builder.beside(cell, side);
        sides[count] = side;
        count += builder.contains(next) && fits(next);
    }
    return count == 0 ? no_side : sides[builder.random.below(count)];
}

template <class Builder>
class CellSet {
public:
    explicit CellSet(const Builder& builder) : builder_(builder), bits_(builder.cell_count()) {}

    [[nodiscard]] bool contains(Point cell) const { return bits_[builder_.number(cell)]; }
    void insert(Point cell) { bits_[builder_.number(cell)] = true; }

private:
    const Builder& builder_;
    std::vector<bool> bits_;
};

}  // namespace ratrun
