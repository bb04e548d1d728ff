#include "open/graph_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "draw/cell_shapes.hpp"
#include "maze/cell_bits.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/watch.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

CellMaze maze_in(const nlohmann::json& file) {
    if (!file.contains("grid"))
        fail("this graph does not name its grid; Ratrun reads only the graphs that it writes");
    const CellGrid grid{grid_named(file.at("grid").get<std::string>()), file.at("width").get<int>(),
                        file.at("height").get<int>()};
    check_grid(grid);
    if (grid.count() > limits::graph_bytes)
        fail("a graph may be up to {} MiB; open a larger maze by its code",
             limits::graph_bytes >> 20);
    CellMaze maze(grid);
    std::vector<Point> cells;
    std::vector<bool> is_listed(grid.count());
    for (const nlohmann::json& entry : file.at("cells")) {
        const Vec place{entry.at(0).get<double>(), entry.at(1).get<double>()};
        const std::optional<Point> cell = cell_at(grid, place);
        if (!cell || (centre(grid, *cell) - place).length() > 0.1 || is_listed[grid.number(*cell)])
            fail("cell {} of this graph is not a cell of its grid", cells.size());
        is_listed[grid.number(*cell)] = true;
        cells.push_back(*cell);
    }
    grid.for_each([&](Point cell) {
        if (!is_listed[grid.number(cell)]) CellBits::remove(maze, cell);
    });

    const auto cell_of = [&](const nlohmann::json& number) {
        if (!number.is_number_unsigned() || number.get<std::uint64_t>() >= cells.size())
            fail("this graph has no cell {}", number.is_number() ? number.dump() : "?");
        return cells[number.get<std::size_t>()];
    };
    // A bridge must stand before a passage can go under it.
    for (const bool long_ones : {false, true}) {
        for (const nlohmann::json& passage : file.at("passages")) {
            const Point a = cell_of(passage.at(0));
            const Point b = cell_of(passage.at(1));
            if ((manhattan(a, b) > 1) == long_ones) maze.join(a, b);
        }
    }
    maze.start = cell_of(file.at("start"));
    maze.goal = cell_of(file.at("goal"));
    return maze;
}

}  // namespace

// Streamed, since a JSON tree of a large maze would take many times its memory.
void write_graph(std::ostream& out, const CellMaze& maze, const Route& route,
                 const Control& control) {
    const CellGrid& grid = maze.grid();
    Pacer pacer(control, 2 * grid.count());
    std::string text = fmt::format(R"({{"grid":"{}","width":{},"height":{},"cells":[)",
                                   name_of(grid.kind), grid.width, grid.height);
    const char* comma = "";
    const auto add_pair = [&](auto first, auto second) {
        if (out)
            fmt::format_to(std::back_inserter(text), "{}[{},{}]", std::exchange(comma, ","), first,
                           second);
        if (text.size() > 60'000) out << std::exchange(text, {});
        pacer.tick();
    };
    std::vector<std::uint32_t> numbers;
    std::uint32_t listed = 0;
    grid.for_each([&](Point cell) {
        numbers.push_back(listed);
        if (!maze.has(cell)) return;
        const Vec place = (centre(grid, cell) * 1000).rounded() / 1000;
        add_pair(place.x, place.y);
        ++listed;
    });
    const auto number = [&](Point cell) { return numbers[grid.number(cell)]; };
    text += R"(],"passages":[)";
    comma = "";
    grid.for_each([&](Point cell) {
        maze.for_each_way(cell, [&](Point next) {
            if (in_reading_order(cell, next)) add_pair(number(cell), number(next));
        });
    });
    out << text << fmt::format(R"(],"start":{},"goal":{})", number(maze.start), number(maze.goal));
    comma = R"(,"route":[)";
    for (const Point cell : route.points) out << std::exchange(comma, ",") << number(cell);
    out << (route.points.empty() ? "}\n" : "]}\n");
}

bool is_graph_text(std::string_view text) {
    return trim(text).starts_with('{') && text.find("\"passages\"") != std::string_view::npos;
}

CellMaze read_graph(std::string_view text) try {
    if (text.size() > limits::graph_bytes)
        fail("a graph may be up to {} MiB; open a larger maze by its code",
             limits::graph_bytes >> 20);
    return maze_in(nlohmann::json::parse(text));
} catch (const nlohmann::json::exception& error) {
    const std::string_view reason = error.what();
    fail("this graph is damaged: {}", std::string(reason.substr(reason.find(' ') + 1, 120)));
}

}  // namespace ratrun
