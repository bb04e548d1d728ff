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

std::pair<AnyMaze, std::vector<std::string>> with_ends(AnyMaze maze, std::optional<Point> start,
                                                       std::vector<Point> goals) {
    if (maze.cells) {
        if (goals.size() != 1) fail("a graph holds only one goal");
        maze.start = start.value_or(maze.start);
        maze.goals = std::move(goals);
        check_cell_ends(maze.as_cells());
        return {std::move(maze), std::vector<std::string>{}};
    }
    Reading settled =
        settle(Draft{.grid = std::move(maze.grid), .start = start, .goals = std::move(goals)}, {});
    if (is_cell(settled.maze.start) && std::ranges::all_of(settled.maze.goals, is_cell))
        settled.maze.unit = maze.unit;
    return {std::move(settled.maze), texts_of(settled.notes)};
}

AnyMaze joined_cells(const std::string& grid, int width, int height,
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
nb::bytes table_of_cells(const AnyMaze& maze, const auto& add_rows) {
    std::vector<Row> rows;
    maze.lattice().for_each([&](Point cell) { add_rows(rows, cell); });
    return bytes_of(rows);
}

}  // namespace

void bind_mazes(nb::module_& module) {
    nb::class_<AnyMaze>(module, "Maze")
        .def("__init__",
             [](AnyMaze* self, const Table<bool>& walls, Point start, std::vector<Point> goals,
                bool thin_walls) {
                 Maze maze{grid_of_table(walls), start, std::move(goals),
                           thin_walls ? Unit::cell : Unit::tile};
                 if (!maze.goals.empty()) check_ends(maze);
                 new (self) AnyMaze(std::move(maze));
             })
        .def_static("joined", joined_cells)
        .def("on_grid",
             [](const AnyMaze& map, const std::string& grid) {
                 return AnyMaze::on_grid(map.tiles(), grid_named(grid));
             })
        .def_ro("start", &AnyMaze::start)
        .def_ro("goals", &AnyMaze::goals)
        .def_prop_ro("has_cells", [](const AnyMaze& maze) { return maze.cells != nullptr; })
        .def_prop_ro("thin_walls", [](const AnyMaze& maze) { return maze.unit == Unit::cell; })
        .def_prop_ro("grid", [](const AnyMaze& maze) { return name_of(maze.lattice().kind); })
        .def_prop_ro("size", &AnyMaze::size)
        .def_prop_ro(
            "shape",
            [](const AnyMaze& maze) { return std::pair{maze.grid.height(), maze.grid.width()}; })
        .def("walls",
             [](const AnyMaze& maze) {
                 std::vector<std::uint8_t> walls(area(maze.grid));
                 write_wall_bytes(maze.grid, walls.data());
                 return bytes_of(walls);
             })
        .def("cells",
             [](const AnyMaze& maze, bool present) {
                 return table_of_cells<Point>(maze, [&](auto& rows, Point cell) {
                     if (maze.grid.is_floor(cell) == present) rows.push_back(cell);
                 });
             })
        .def("centres",
             [](const AnyMaze& maze) {
                 return table_of_cells<std::array<double, 2>>(maze, [&](auto& rows, Point cell) {
                     if (maze.grid.is_floor(cell)) rows.push_back(maze.lattice().centre(cell));
                 });
             })
        .def("passages",
             [](const AnyMaze& maze) {
                 return table_of_cells<std::array<Point, 2>>(maze, [&](auto& rows, Point cell) {
                     maze.for_each_way(cell, [&](Point other) {
                         if (in_reading_order(cell, other)) rows.push_back({cell, other});
                     });
                 });
             })
        .def("equals", [](const AnyMaze& maze, const AnyMaze& other) { return maze == other; })
        .def("with_ends", with_ends, nb::arg().none(), nb::arg());
}

}  // namespace ratrun::python
