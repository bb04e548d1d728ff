#include "open/json_file.hpp"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/draft.hpp"
#include "formats/json_points.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "maze/watch.hpp"
#include "maze/words.hpp"
#include "open/graph_file.hpp"

namespace ratrun {
namespace {

/// All fields but the walls, which come last and are left open.
std::string fields_before_walls(const Maze& maze, const Route& route) {
    std::string text = fmt::format(R"("width":{},"height":{},"places":"x,y")", maze.grid.width(),
                                   maze.grid.height());
    if (maze.unit == Unit::cell) text += R"(,"thin_walls":true)";
    if (!maze.goals.empty()) {
        append_point(text += R"(,"start":)", maze.start);
        append_point(text += R"(,"goal":)", maze.goals[0]);
    }
    if (maze.goals.size() > 1) text += R"(,"goals":)" + json_points(Unit::tile, maze.goals);
    if (!route.points.empty())
        text += R"(,"steps":)" + spell(route.steps()) + R"(,"route":)" +
                json_points(Unit::tile, route.points);
    return text + R"(,"walls":[)";
}

void append_wall_row(std::string& text, const Grid& grid, int y) {
    const std::size_t begin = text.size();
    text.resize(begin + 2 * std::size_t{1} * grid.width() + 1, ',');
    text[begin] = '[';
    for (int x = 0; x < grid.width(); ++x)
        text[begin + 2 * std::size_t{1} * x + 1] = grid.is_wall({x, y}) ? '1' : '0';
    text.back() = ']';
    text += y + 1 < grid.height() ? "," : "]}\n";
}

/// Takes the walls as they go by, since a tree of them would be 100 times the size of the grid.
struct WallCollector {
    using Step = nlohmann::json::parse_event_t;

    std::string field;
    std::vector<std::vector<bool>> rows;

    bool keeps(int depth, Step step, const nlohmann::json& value) {
        if (depth > 8) fail("brackets are nested too deep for a maze");
        if (depth == 1 && step == Step::key) field = value;
        if (depth < 2) return true;
        if (field != "walls") return field != "route";
        if (depth == 2 && step == Step::array_start) {
            check_size(1, std::ssize(rows) + 1);
            rows.emplace_back();
        }
        if (step != Step::value) return true;
        if (depth != 3 || rows.empty() || (value != 0 && value != 1 && !value.is_boolean()))
            fail("\"walls\" must be a list of rows of 0 and 1");
        rows.back().push_back(value == 1 || value == true);
        return false;
    }

    [[nodiscard]] Grid grid() const {
        Grid made = solid_grid(rows.empty() ? 0 : std::ssize(rows[0]), std::ssize(rows));
        for (int y = 0; y < made.height(); ++y) {
            if (rows[y].size() != rows[0].size())
                fail("row {} of \"walls\" is not as long as the first", y + 1);
            for (int x = 0; x < made.width(); ++x) made.set_wall({x, y}, rows[y][x]);
        }
        return made;
    }
};

Point place_in_json(const nlohmann::json& value) {
    const auto fits = [](const nlohmann::json& n) {
        return n.is_number_unsigned() && n <= max_side;
    };
    if (!value.is_array() || value.size() != 2 || !fits(value[0]) || !fits(value[1]))
        fail("a start or a goal must be two whole numbers, as in [3,1]");
    return {value[0], value[1]};
}

}  // namespace

void write_maze_json(std::ostream& out, const Maze& maze, const Route& route,
                     const Control& control) {
    std::string text = "{" + fields_before_walls(maze, route);
    Pacer pacer(control, area(maze.grid));
    for (int y = 0; y < maze.grid.height() && out; ++y) {
        append_wall_row(text, maze.grid, y);
        out << text;
        text.clear();
        pacer.tick(maze.grid.width());
    }
}

std::string json_line(const Sample& sample) {
    std::string text = fmt::format(R"({{"index":{},"seed":{},"code":"{}",)", sample.number,
                                   sample.recipe.seed, to_code(sample.recipe));
    if (sample.maze.cells) {
        std::ostringstream graph;
        write_graph(graph, *sample.maze.cells, sample.route);
        return text + R"("steps":)" + spell(sample.route.steps()) + ',' + graph.str().substr(1);
    }
    text += fields_before_walls(sample.maze, sample.route);
    for (int y = 0; y < sample.maze.grid.height(); ++y) append_wall_row(text, sample.maze.grid, y);
    return text;
}

bool is_maze_json(std::string_view text) {
    return trim(text).starts_with('{') && contains(text, R"("x,y")") &&
           contains(text, R"("walls")");
}

Reading read_maze_json(std::string_view text, const ReadOptions& options) {
    if (!options.wall.empty())
        fail("this file says which tiles are walls, so no other symbol can be named");
    if (text.find(R"("x,y")") != text.rfind(R"("x,y")"))
        fail("this holds several mazes; open one line of it, or that line's code");
    WallCollector walls;
    const nlohmann::json fields = nlohmann::json::parse(
        text, [&](int depth, auto step, auto& value) { return walls.keeps(depth, step, value); },
        false);
    if (!fields.is_object()) fail("this JSON is damaged or cut short");
    Draft draft{walls.grid(), Unit::tile, "json"};
    if (fields.contains("thin_walls") && fields["thin_walls"] == true) draft.unit = Unit::cell;
    if (fields.contains("start")) draft.start = place_in_json(fields["start"]);
    if (fields.contains("goals")) {
        for (const auto& goal : fields["goals"]) draft.goals.push_back(place_in_json(goal));
    } else if (fields.contains("goal")) {
        draft.goals = {place_in_json(fields["goal"])};
    }
    const bool ends_in_cells =
        is_cell(draft.start.value_or(Point{1, 1})) && std::ranges::all_of(draft.goals, is_cell);
    if (draft.unit == Unit::cell && !(ends_in_cells && has_thin_walls({draft.grid})))
        fail("\"thin_walls\" needs a post at every corner, and its ends in cells");
    return settle(std::move(draft), options);
}

}  // namespace ratrun
