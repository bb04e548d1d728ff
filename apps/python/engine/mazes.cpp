#include <array>

#include "engine/binding.hpp"
#include "formats/draft.hpp"
#include "maze/cell_bits.hpp"
#include "maze/ends.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"

namespace ratrun::python {
namespace {

Grid grid_of_table(const Table<bool>& walls) {
    Grid grid = solid_grid(static_cast<std::int64_t>(walls.shape(1)),
                           static_cast<std::int64_t>(walls.shape(0)));
    const std::int64_t pitch = walls.stride(1);
    for (int y = 0; y < grid.height(); ++y) {
        // NumPy lets a bool be any byte.
        const auto* row = reinterpret_cast<const std::uint8_t*>(walls.data()) + y * walls.stride(0);
        for (int from = 0; from < grid.width(); from += 64) {
            std::uint64_t floor = 0;
            for (int x = std::min(from + 64, grid.width()) - 1; x >= from; --x)
                floor = 2 * floor + (row[x * pitch] == 0 ? 1 : 0);
            GridBits::row(grid, y)[from / 64] = floor;
        }
    }
    return grid;
}

void bind_tile_maze(nb::module_& module) {
    nb::class_<Maze>(module, "Maze")
        .def("__init__",
             [](Maze* self, const Table<bool>& walls, Point start, std::vector<Point> goals,
                bool thin_walls) {
                 Maze maze{grid_of_table(walls), start, std::move(goals),
                           thin_walls ? Unit::cell : Unit::tile};
                 if (!maze.goals.empty()) check_ends(maze);
                 new (self) Maze(std::move(maze));
             })
        .def_ro("start", &Maze::start)
        .def_ro("goals", &Maze::goals)
        .def_prop_ro("thin_walls", [](const Maze& maze) { return maze.unit == Unit::cell; })
        .def_prop_ro(
            "shape",
            [](const Maze& maze) { return std::pair{maze.grid.height(), maze.grid.width()}; })
        .def("walls",
             [](const Maze& maze) {
                 std::vector<std::uint8_t> walls(places_in(maze));
                 write_wall_bytes(maze.grid, walls.data());
                 return bytes_of(walls);
             })
        .def("equals", [](const Maze& maze, const Maze& other) { return maze == other; })
        .def(
            "with_ends",
            [](const Maze& maze, std::optional<Point> start, std::vector<Point> goals) {
                Reading settled =
                    settle(Draft{.grid = maze.grid, .start = start, .goals = std::move(goals)}, {});
                const bool in_cells =
                    is_cell(settled.maze.start) && std::ranges::all_of(settled.maze.goals, is_cell);
                if (in_cells) settled.maze.unit = maze.unit;
                return std::pair{std::move(settled.maze), texts_of(settled.notes)};
            },
            nb::arg().none(), nb::arg());
}

CellMaze joined_cells(const std::string& grid, int width, int height,
                      const std::vector<std::pair<Point, Point>>& passages,
                      const std::vector<Point>& missing) {
    CellMaze maze({grid_named(grid), width, height});
    for (const Point cell : missing) {
        if (!maze.has(cell)) fail("this maze has no cell {}", cell);
        CellBits::remove(maze, cell);
    }
    // A passage can go under another only once that one is there.
    for (const bool under : {false, true}) {
        for (const auto& [a, b] : passages) {
            const bool is_long = maze.grid().kind == GridKind::weave && manhattan(a, b) > 1;
            if (is_long == under) maze.join(a, b);
        }
    }
    return maze;
}

template <class Row>
nb::bytes table_of_cells(const CellMaze& maze, const auto& add_rows) {
    std::vector<Row> rows;
    maze.grid().for_each([&](Point cell) { add_rows(rows, cell); });
    return bytes_of(rows);
}

void bind_cell_maze(nb::module_& module) {
    nb::class_<CellMaze>(module, "CellMaze")
        .def_static("joined", joined_cells)
        .def_ro("start", &CellMaze::start)
        .def_ro("goal", &CellMaze::goal)
        .def_prop_ro("grid", [](const CellMaze& maze) { return name_of(maze.grid().kind); })
        .def_prop_ro(
            "size",
            [](const CellMaze& maze) { return Point{maze.grid().width, maze.grid().height}; })
        .def_prop_ro("shape",
                     [](const CellMaze& maze) {
                         const CellGrid& grid = maze.grid();
                         return std::pair{grid.height, grid.row_length(grid.height - 1)};
                     })
        .def("cells",
             [](const CellMaze& maze, bool present) {
                 return table_of_cells<Point>(maze, [&](auto& rows, Point cell) {
                     if (maze.has(cell) == present) rows.push_back(cell);
                 });
             })
        .def("centres",
             [](const CellMaze& maze) {
                 return table_of_cells<std::array<double, 2>>(maze, [&](auto& rows, Point cell) {
                     if (maze.has(cell)) rows.push_back(maze.grid().centre(cell));
                 });
             })
        .def("passages",
             [](const CellMaze& maze) {
                 return table_of_cells<std::array<Point, 2>>(maze, [&](auto& rows, Point cell) {
                     maze.for_each_way(cell, [&](Point other) {
                         if (in_reading_order(cell, other)) rows.push_back({cell, other});
                     });
                 });
             })
        .def("equals", [](const CellMaze& maze, const CellMaze& other) { return maze == other; })
        .def("with_ends", [](CellMaze maze, Point start, Point goal) {
            maze.start = start;
            maze.goal = goal;
            check_cell_ends(maze);
            return maze;
        });
}

}  // namespace

void bind_mazes(nb::module_& module) {
    bind_tile_maze(module);
    bind_cell_maze(module);
}

}  // namespace ratrun::python
