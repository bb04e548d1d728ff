#include "open/graph_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "draw/cell_shapes.hpp"
#include "maze/cell_bits.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "maze/watch.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// Takes the cells and the passages as they go by, since a tree of them would be many times the
/// size of the file.
struct PairCollector {
    using Step = nlohmann::json::parse_event_t;

    std::string field;
    std::vector<Vec> cells;
    std::vector<Vec> passages;
    std::vector<double> numbers;  // of the pair that is being read

    bool keeps(int depth, Step step, const nlohmann::json& value) {
        if (depth > 8) fail("brackets are nested too deep for a maze");
        if (depth == 1 && step == Step::key) field = value;
        if (depth < 2) return true;
        if (field != "cells" && field != "passages") return field != "route";
        if (depth == 2 && step == Step::array_start) return true;
        if (depth == 3 && step == Step::value && value.is_number() && numbers.size() < 2) {
            numbers.push_back(value);
            return false;
        }
        if (step != Step::array_end || numbers.size() != 2)
            fail("this graph is damaged: {}", '"' + field + '"');
        (field == "cells" ? cells : passages).push_back({numbers[0], numbers[1]});
        numbers.clear();
        return false;
    }
};

std::pair<CellMaze, std::optional<Costs>> maze_in(const nlohmann::json& file,
                                                  const PairCollector& pairs) {
    if (!file.contains("grid"))
        fail("this graph does not name its grid; Ratrun reads only the graphs that it writes");
    const CellGrid grid{grid_named(file.at("grid").get<std::string>()), file.at("width").get<int>(),
                        file.at("height").get<int>()};
    check_grid(grid);
    constexpr std::size_t most_cells = 32'000'000;
    if (grid.count() > most_cells)
        fail("a graph may have up to {} cells; open a larger maze by its code", most_cells);
    CellMaze maze(grid);
    std::vector<Point> cells;
    std::vector<bool> is_listed(grid.count());
    for (const Vec place : pairs.cells) {
        const std::optional<Point> cell = cell_at(grid, place);
        if (!cell || (centre(grid, *cell) - place).length() > 0.1 || is_listed[grid.number(*cell)])
            fail("cell {} of this graph is not a cell of its grid", cells.size());
        is_listed[grid.number(*cell)] = true;
        cells.push_back(*cell);
    }
    grid.for_each([&](Point cell) {
        if (!is_listed[grid.number(cell)]) CellBits::remove(maze, cell);
    });

    const auto cell_of = [&](double number) {
        if (number < 0 || number >= static_cast<double>(cells.size()) ||
            number != std::floor(number))
            fail("this graph has no cell {}", number);
        return cells[static_cast<std::size_t>(number)];
    };
    // A bridge must stand before a passage can go under it.
    for (const bool long_ones : {false, true}) {
        for (const Vec passage : pairs.passages) {
            const Point a = cell_of(passage.x);
            const Point b = cell_of(passage.y);
            if ((manhattan(a, b) > 1) == long_ones) maze.join(a, b);
        }
    }
    maze.start = cell_of(file.at("start").get<double>());
    maze.goal = cell_of(file.at("goal").get<double>());
    if (!file.contains("costs")) return {std::move(maze), std::nullopt};
    Costs costs(grid.row_length(grid.height - 1), grid.height);
    for (std::size_t i = 0; i < cells.size(); ++i)
        costs.set(cells[i], file["costs"].at(i).get<double>());
    return {std::move(maze), std::move(costs)};
}

}  // namespace

// Streamed, since a JSON tree of a large maze would take many times its memory.
void write_graph(std::ostream& out, const CellMaze& maze, const Route& route,
                 const Control& control, const std::optional<Costs>& costs) {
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
    if (costs) {
        comma = R"(,"costs":[)";
        grid.for_each([&](Point cell) {
            if (maze.has(cell)) out << std::exchange(comma, ",") << spell(costs->at(cell));
        });
        out << ']';
    }
    comma = R"(,"route":[)";
    for (const Point cell : route.points) out << std::exchange(comma, ",") << number(cell);
    out << (route.points.empty() ? "}\n" : "]}\n");
}

bool is_graph_text(std::string_view text) {
    return trim(text).starts_with('{') && contains(text, "\"passages\"");
}

std::pair<CellMaze, std::optional<Costs>> read_graph(std::string_view text) try {
    PairCollector pairs;
    const nlohmann::json file = nlohmann::json::parse(
        text, [&](int depth, auto step, auto& value) { return pairs.keeps(depth, step, value); });
    return maze_in(file, pairs);
} catch (const nlohmann::json::exception& error) {
    const std::string_view reason = error.what();
    fail("this graph is damaged: {}", std::string(reason.substr(reason.find(' ') + 1, 120)));
}

}  // namespace ratrun
