#pragma once

#include "maze/cell_bits.hpp"
#include "maze/geometry.hpp"
#include "ratrun/distances.hpp"
#include "search/survey.hpp"

namespace ratrun {

/// A maze on any grid, which is all that the code above the library knows. It has a tile of floor
/// for each place, so ends, costs and whatever else is kept by place work alike on every grid.
/// Square tiles are joined wherever they touch; the cells of another grid are joined as `cells`
/// says.
struct AnyMaze : Maze {
    AnyMaze() = default;
    AnyMaze(Maze tiles) : Maze(std::move(tiles)) {}
    AnyMaze(Grid tiles, Point from = {}, std::vector<Point> to = {}, Unit counted_in = Unit::tile)
        : Maze{std::move(tiles), from, std::move(to), counted_in} {}
    AnyMaze(CellMaze passages);

    /// Each floor tile as a cell of a hexagonal or triangular grid, joined to all its neighbours.
    static AnyMaze on_grid(const Maze& map, GridKind kind);

    /// Where its places lie.
    [[nodiscard]] CellGrid lattice() const {
        return cells ? cells->grid() : CellGrid{GridKind::square, grid.width(), grid.height()};
    }
    /// The size that people see.
    [[nodiscard]] Point size() const { return shown(unit, {lattice().width, lattice().height}); }
    /// Where a side of a place leads, unless it is a wall. Squares have those of `directions`.
    [[nodiscard]] std::optional<Point> through(Point place, int side) const;
    void for_each_way(Point place, const auto& visit) const {
        for (int side = 0; side < lattice().sides(place); ++side) {
            if (const std::optional<Point> next = through(place, side)) visit(*next);
        }
    }
    [[nodiscard]] int exits(Point place) const {
        return cells ? CellBits::exits(*cells, place) : ratrun::exits(grid, place);
    }

    /// For what needs squares. Throws Error on another grid.
    [[nodiscard]] const Maze& tiles() const;
    /// On any grid, with its present ends.
    [[nodiscard]] CellMaze as_cells() const;

    friend bool operator==(const AnyMaze& a, const AnyMaze& b);
    friend bool operator==(const AnyMaze& a, const Maze& b) { return !a.cells && a.tiles() == b; }

    SharedCells cells;  ///< Null for square tiles. Its own ends are not used.
};

// These are as for a Maze, and choose the library's tuned code for the grid.

AnyMaze generate_any(const GenerateOptions& options);
std::optional<Route> solve(const AnyMaze& maze, const SolveOptions& options = {});
double cost_of(const AnyMaze& maze, const Route& route, const Costs* costs, int body = 1);
DistanceMap distances_in(const AnyMaze& maze, const DistanceOptions& options = {});
bool list_routes(const AnyMaze& maze, const RouteVisitor& visit, const ListOptions& options = {});
RouteCount count_routes(const AnyMaze& maze, const CountOptions& options = {});
Survey survey(const AnyMaze& maze, const Control& control = {});
std::uint64_t fingerprint(const AnyMaze& maze);

}  // namespace ratrun
