#include "any/any_maze.hpp"

#include "generate/generators.hpp"
#include "maze/fingerprint.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

/// `as_cells` puts a missing goal on the start, where a search would find it at once.
CellMaze cells_to_search(const AnyMaze& maze) {
    if (maze.goals.empty()) fail("the maze has no goal");
    return maze.as_cells();
}

}  // namespace

AnyMaze::AnyMaze(CellMaze passages)
    : Maze(frame_of(passages)), cells(std::make_shared<const CellMaze>(std::move(passages))) {}

AnyMaze AnyMaze::on_grid(const Maze& map, GridKind kind) {
    if (kind == GridKind::square) return map;
    if (map.unit == Unit::cell || (kind != GridKind::hex && kind != GridKind::triangle))
        fail("only a map of tiles can be laid on another grid, of hexagons or of triangles");
    if (map.goals.size() > 1) fail("a graph holds only one goal");
    CellMaze joined({kind, map.grid.width(), map.grid.height()});
    for_each_wall(joined.grid(), [&](Point cell, int /*side*/, Point next) {
        if (map.grid.is_floor(cell) && map.grid.is_floor(next)) CellBits::carve(joined, cell, next);
    });
    joined.grid().for_each([&](Point cell) {
        if (map.grid.is_wall(cell)) CellBits::remove(joined, cell);
    });
    AnyMaze maze(std::move(joined));
    maze.start = map.start;
    maze.goals = map.goals;
    return maze;
}

std::optional<Point> AnyMaze::through(Point place, int side) const {
    if (!cells) {
        const Point next = place + directions.at(side);
        return grid.is_floor(next) ? std::optional(next) : std::nullopt;
    }
    return cells->is_open(place, side) ? std::optional(cells->through(place, side)) : std::nullopt;
}

const Maze& AnyMaze::tiles() const {
    if (cells) fail("this needs a square grid, and the maze has a {} one", name_of(lattice().kind));
    return *this;
}

CellMaze AnyMaze::as_cells() const {
    if (!cells) return cells_of(*this);
    CellMaze maze = *cells;
    maze.start = start;
    maze.goal = goals.empty() ? start : goals[0];
    return maze;
}

bool operator==(const AnyMaze& a, const AnyMaze& b) {
    return static_cast<const Maze&>(a) == static_cast<const Maze&>(b) &&
           a.lattice() == b.lattice() &&
           (a.cells == b.cells ||
            (a.cells && b.cells && CellBits::all(*a.cells) == CellBits::all(*b.cells)));
}

AnyMaze generate_any(const GenerateOptions& options) {
    return is_square(options) ? AnyMaze(generate(options)) : generate_cells(options);
}

std::optional<Route> solve(const AnyMaze& maze, const SolveOptions& options) {
    return maze.cells ? solve_cells(cells_to_search(maze), options) : solve(maze.tiles(), options);
}

double cost_of(const AnyMaze& maze, const Route& route, const Costs* costs, int body) {
    return maze.cells ? cost_of_cell_route(route, costs) : cost_of(route, costs, body);
}

DistanceMap distances_in(const AnyMaze& maze, const DistanceOptions& options) {
    return maze.cells ? DistanceMap(maze.as_cells(), options)
                      : DistanceMap(maze.grid, maze.goals, options);
}

bool list_routes(const AnyMaze& maze, const RouteVisitor& visit, const ListOptions& options) {
    return maze.cells ? list_cell_routes(cells_to_search(maze), visit, options)
                      : list_routes(maze.tiles(), visit, options);
}

RouteCount count_routes(const AnyMaze& maze, const CountOptions& options) {
    return maze.cells ? count_cell_routes(cells_to_search(maze), options)
                      : count_routes(maze.tiles(), options);
}

Survey survey(const AnyMaze& maze, const Control& control) {
    return maze.cells ? survey(*maze.cells, control) : survey(maze.tiles(), control);
}

std::uint64_t fingerprint(const AnyMaze& maze) {
    return maze.cells ? fingerprint(maze.as_cells()) : fingerprint(maze.tiles());
}

}  // namespace ratrun
