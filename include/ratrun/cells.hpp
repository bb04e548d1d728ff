#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ratrun/generate.hpp"
#include "ratrun/routes.hpp"
#include "ratrun/solve.hpp"

// Mazes on any grid, as cells joined by passages. Here a Point is a cell: its place in its row and
// the row or, in a round maze, its place clockwise from the top and its ring from the centre.
// Routes and events hold cells too.

namespace ratrun {

/// In the order of `grid_names()`. Later versions may add kinds.
enum class GridKind : std::uint8_t { square, hex, triangle, round, weave };

[[nodiscard]] std::vector<std::string> grid_names();

/// Which cells there are, and which lie side by side. A cell's sides are numbered:
///
///     square, weave   right, down, left, up
///     hex             clockwise from the right; odd rows are set half a cell to the right
///     triangle        right, the level side, left; cell 0,0 points up
///     round           clockwise, out, anticlockwise, in, and out again where the next ring has
///                     twice the cells; the centre has six
struct CellGrid {
    GridKind kind = GridKind::square;
    int width = 0;  ///< A round grid has the number of its rings as both.
    int height = 0;

    [[nodiscard]] int row_length(int y) const {
        if (kind != GridKind::round) return width;
        return y < 3 ? (y == 0 ? 1 : 6 * y) : 24 << doublings(y);
    }
    [[nodiscard]] bool contains(Point cell) const {
        return cell.y >= 0 && cell.y < height && cell.x >= 0 && cell.x < row_length(cell.y);
    }
    /// Row by row, from 0.
    [[nodiscard]] std::uint32_t number(Point cell) const {
        if (kind != GridKind::round) return cell.y * width + cell.x;
        if (cell.y < 3) return (cell.y == 0 ? 0 : 6 * cell.y - 5) + cell.x;
        const int times = doublings(cell.y);
        return (cell.y * 24 << times) - (48 << 2 * times) - 5 + cell.x;
    }
    [[nodiscard]] std::size_t count() const { return number({0, height}); }
    [[nodiscard]] Point cell_numbered(std::uint32_t wanted) const;

    [[nodiscard]] int sides(Point cell) const {
        if (kind != GridKind::round)
            return kind == GridKind::hex ? 6 : kind == GridKind::triangle ? 3 : 4;
        return cell.y == 0 ? 6 : splits(cell.y) && cell.y + 1 < height ? 5 : 4;
    }
    /// It may lie outside the grid.
    [[nodiscard]] Point beside(Point cell, int side) const {
        if (kind == GridKind::round) return beside_in_ring(cell, side);
        if (kind == GridKind::triangle)
            return cell +
                   (side == 1 ? Point{0, 1 - 2 * ((cell.x + cell.y) & 1)} : Point{1 - side, 0});
        return cell + (kind == GridKind::hex ? hex_steps[cell.y & 1][side] : square_steps[side]);
    }
    /// The side of `from` that faces a neighbour or, in a weave, the cell beyond one.
    [[nodiscard]] int side_towards(Point from, Point to) const;

    /// As drawn, with y downwards. Neighbours are 1 apart, and so are rings.
    [[nodiscard]] std::array<double, 2> centre(Point cell) const;

    void for_each(const auto& visit) const {
        for (int y = 0; y < height; ++y) {
            for (int x = 0, length = row_length(y); x < length; ++x) visit(Point{x, y});
        }
    }

    friend bool operator==(const CellGrid&, const CellGrid&) = default;

private:
    static constexpr std::array<Point, 4> square_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    static constexpr std::array<std::array<Point, 6>, 2> hex_steps{
        {{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}}},
         {{{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}}}}};

    // Rings 3, 6, 12, 24… have twice the cells of the one before, which keeps cells near to square.
    static int doublings(int ring) {
        return 31 - std::countl_zero(static_cast<std::uint32_t>(ring) / 3);
    }
    [[nodiscard]] bool splits(int ring) const { return row_length(ring + 1) > row_length(ring); }
    [[nodiscard]] Point beside_in_ring(Point cell, int side) const {
        if (cell.y == 0) return {side, 1};
        if (side == 0) return {cell.x + 1 == row_length(cell.y) ? 0 : cell.x + 1, cell.y};
        if (side == 2) return {(cell.x == 0 ? row_length(cell.y) : cell.x) - 1, cell.y};
        if (side == 3)
            return {cell.y == 1 ? 0 : splits(cell.y - 1) ? cell.x / 2 : cell.x, cell.y - 1};
        return {splits(cell.y) ? 2 * cell.x + side / 4 : cell.x, cell.y + 1};
    }
};

class CellMaze {
public:
    CellMaze() = default;
    /// With every wall standing. Throws Error for an impossible size.
    explicit CellMaze(CellGrid grid);

    [[nodiscard]] const CellGrid& grid() const { return grid_; }
    /// False outside the grid, and outside a shaped maze.
    [[nodiscard]] bool has(Point cell) const {
        return grid_.contains(cell) && (flags_of(cell) & missing) == 0;
    }

    // These take a cell that it has.
    [[nodiscard]] bool is_open(Point cell, int side) const {
        return (flags_of(cell) >> side & 1) != 0;
    }
    /// In a weave: a passage runs under it, between the cells at its closed sides.
    [[nodiscard]] bool is_bridge(Point cell) const { return (flags_of(cell) & bridge) != 0; }
    /// Where an open side leads.
    [[nodiscard]] Point through(Point cell, int side) const {
        const Point next = grid_.beside(cell, side);
        return grid_.kind == GridKind::weave && !is_open(next, side ^ 2) ? grid_.beside(next, side)
                                                                         : next;
    }
    /// Visits the cell at the other end of each of its passages.
    void for_each_way(Point cell, const auto& visit) const {
        for (unsigned open = flags_of(cell) & all_sides; open != 0; open &= open - 1)
            visit(through(cell, std::countr_zero(open)));
    }

    /// Opens a passage between neighbours or, in a weave, under a straight passage between them.
    /// Throws Error for any other two cells.
    void join(Point a, Point b);

    Point start;
    Point goal;

    friend bool operator==(const CellMaze&, const CellMaze&) = default;

private:
    friend struct CellBits;
    static constexpr std::uint8_t all_sides = 63;
    static constexpr std::uint8_t bridge = 64;
    static constexpr std::uint8_t missing = 128;

    [[nodiscard]] std::uint8_t flags_of(Point cell) const { return flags_[grid_.number(cell)]; }

    CellGrid grid_;
    std::vector<std::uint8_t> flags_;
};

/// Like `generate`, on `options.grid`. A round maze's usual ends are on its rim and at its centre.
[[nodiscard]] CellMaze generate_cells(const GenerateOptions& options);

/// Like `solve`, with any method but jps, and with no diagonals or choice of heuristic. `costs` has
/// one for each cell, and is as wide as the longest row.
[[nodiscard]] std::optional<Route> solve_cells(const CellMaze& maze,
                                               const SolveOptions& options = {});

/// The sum of the costs of the cells that it enters.
[[nodiscard]] double cost_of_cell_route(const Route& route, const Costs* costs = nullptr);

/// Like `list_routes`; depth-first order tries a cell's sides by number.
bool list_cell_routes(const CellMaze& maze, const RouteVisitor& visit,
                      const ListOptions& options = {});

[[nodiscard]] RouteCount count_cell_routes(const CellMaze& maze, const CountOptions& options = {});

}  // namespace ratrun
