#include "cli/answers.hpp"

#include <ostream>

#include <nlohmann/json.hpp>

#include "cli/input.hpp"
#include "formats/json_points.hpp"
#include "text/letters.hpp"

namespace ratrun::cli {
namespace {

using Json = nlohmann::ordered_json;

Json place(const Maze& maze, Point tile) {
    return {shown(maze.unit, tile).x, shown(maze.unit, tile).y};
}

Json or_null(const auto& optional) {
    return optional ? Json(*optional) : Json();
}

/// Whole where it can be, and null for NaN.
Json number(double value) {
    return value == std::floor(value) && value < 1e15 ? Json(std::llround(value)) : Json(value);
}

void add_size(Json& answer, const OpenedMaze& opened) {
    answer["width"] = opened.maze.size().x;
    answer["height"] = opened.maze.size().y;
    answer["unit"] = opened.is_traced() ? "pixel" : opened.counts_cells() ? "cell" : "tile";
    if (opened.maze.cells) answer["grid"] = name_of(opened.maze.lattice().kind);
}

std::string finished(Json answer, const OpenedMaze& opened) {
    Json& assumed = answer["assumed"] = Json::array();
    for (const Guess& guess : opened.assumed) assumed.push_back(guess.key);
    return answer.dump() + '\n';
}

}  // namespace

std::string solve_json(const OpenedMaze& opened, const std::optional<Route>& route, bool shortest,
                       const SolveOptions& search, bool rows_first) {
    const Maze& maze = opened.maze;
    Json answer;
    add_size(answer, opened);
    answer["start"] = place(maze, in_order(maze.start, rows_first));
    answer["goal"] = place(
        maze,
        in_order(route && route->reached ? route->points.back() : maze.goals.front(), rows_first));
    answer["steps"] = route ? Json(route->steps() / tiles_a_step(maze.unit)) : Json();
    answer["cost"] = route ? number(cost_of(opened.maze, *route, search.costs, search.body) /
                                    tiles_a_step(maze.unit))
                           : Json();
    answer["shortest"] = shortest;
    answer["route"] = Json::array();
    if (search.nearest) answer["reached"] = route && route->reached;
    if (search.smooth) answer["waypoints"] = Json::array();
    for (const Point turn : route ? route->waypoints : std::vector<Point>{})
        answer["waypoints"].push_back(place(maze, in_order(turn, rows_first)));
    if (rows_first) answer["places"] = "row,column";
    std::vector<Point> places = route.value_or(Route{}).points;
    for (Point& each : places) each = in_order(each, rows_first);
    std::string text = finished(answer, opened);
    return route ? text.replace(text.find("[]"), 2, json_points(maze.unit, places)) : text;
}

// A row at a time, since a tree of a whole map would take many times its memory.
void write_distances_json(std::ostream& out, const OpenedMaze& opened,
                          const std::vector<double>& distances, const std::vector<Point>& steps) {
    const std::size_t width = shown_size(opened.maze).x;
    const auto write_rows = [&](const auto& entry) {
        for (std::size_t first = 0; first < distances.size(); first += width) {
            Json row = Json::array();
            for (std::size_t i = first; i < first + width; ++i)
                row.push_back(std::isnan(distances[i]) ? Json() : entry(i));
            out << (first == 0 ? '[' : ',') << row;
        }
    };
    out << R"({"distances":)";
    write_rows([&](std::size_t i) { return number(distances[i]); });
    out << R"(],"next":)";
    write_rows([&](std::size_t i) { return Json{steps[i].x, steps[i].y}; });
    Json rest;
    add_size(rest, opened);
    out << "]," << finished(rest, opened).substr(1);
}

std::string scenarios_json(const OpenedMaze& opened, const std::vector<ScenarioResult>& results) {
    Json list = Json::array();
    for (const auto& [start, goal, steps, cost] : results)
        list.push_back({{"start", place(opened.maze, start)},
                        {"goal", place(opened.maze, goal)},
                        {"steps", or_null(steps)},
                        {"cost", steps ? number(cost) : Json()}});
    return finished({{"results", std::move(list)}}, opened);
}

std::string count_json(const OpenedMaze& opened, const RouteCount& count, bool by_length) {
    Json answer{{"routes", count.routes}};
    if (by_length) answer["by_length"] = Json::array();
    for (const auto& [steps, routes] : count.by_length)
        answer["by_length"].push_back({{"steps", steps}, {"routes", routes}});
    return finished(std::move(answer), opened);
}

std::string info_json(const OpenedMaze& opened, const Facts& facts) {
    const Maze& maze = opened.maze;
    const bool has_ends = !maze.goals.empty();
    Json answer{{"format", opened.format}};
    add_size(answer, opened);
    answer["start"] = has_ends ? place(maze, maze.start) : Json();
    answer["goals"] = Json::array();
    for (const Point goal : maze.goals) answer["goals"].push_back(place(maze, goal));
    answer.update({{"solvable", has_ends ? Json(facts.steps.has_value()) : Json()},
                   {"steps", or_null(facts.steps)},
                   {"perfect", facts.shape.is_perfect()},
                   {"floor", facts.shape.floor},
                   {"regions", facts.shape.regions},
                   {"loops", facts.shape.loops},
                   {"dead_ends", facts.shape.dead_ends},
                   {"difficulty", nullptr}});
    for (const char* unknown : {"perfect", "floor", "regions", "loops", "dead_ends"}) {
        if (opened.is_traced()) answer[unknown] = nullptr;
    }
    if (const std::optional<Difficulty>& met = facts.difficulty) {
        answer["difficulty"] = {{"band", band_names.at(static_cast<int>(met->band()))},
                                {"score", met->score},
                                {"forks", met->forks},
                                {"deepest_wrong_turn", met->deepest},
                                {"wasted_steps", met->wasted},
                                {"detour", std::floor(100 * met->detour) / 100}};
    }
    return finished(std::move(answer), opened);
}

}  // namespace ratrun::cli
