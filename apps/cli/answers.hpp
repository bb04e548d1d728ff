#pragma once

#include "design/difficulty.hpp"
#include "maze/geometry.hpp"
#include "open/open_maze.hpp"
#include "ratrun/routes.hpp"
#include "search/survey.hpp"

/// What --json prints: each is one line.
namespace ratrun::cli {

struct Facts {
    Survey shape;
    std::optional<std::size_t> steps;
    std::optional<Difficulty> difficulty;
};

struct ScenarioResult {
    Point start;
    Point goal;
    std::optional<std::size_t> steps;
    double cost;
};

std::string solve_json(const OpenedMaze& opened, const std::optional<Route>& route, bool shortest,
                       const SolveOptions& search, bool rows_first);
/// Row after row; a distance is NaN where there is none.
void write_distances_json(std::ostream& out, const OpenedMaze& opened,
                          const std::vector<double>& distances, const std::vector<Point>& steps);
std::string scenarios_json(const OpenedMaze& opened, const std::vector<ScenarioResult>& results);
std::string count_json(const OpenedMaze& opened, const RouteCount& count, bool by_length);
std::string info_json(const OpenedMaze& opened, const Facts& facts);

}  // namespace ratrun::cli
