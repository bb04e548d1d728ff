#include "open/drawn_route.hpp"

#include <nlohmann/json.hpp>

#include "maze/grid_bits.hpp"
#include "maze/words.hpp"
#include "ratrun/text.hpp"

namespace ratrun {
namespace {

/// The tiles that have this symbol, as floor. Naming it as the wall finds them in any layout.
std::optional<Grid> trail_of(const Maze& maze, std::string_view file, const char* symbol) {
    try {
        Grid trail =
            read_maze(file, {.wall = symbol, .need_ends = false, .ignore_marks = true}).maze.grid;
        if (trail.width() != maze.grid.width() || trail.height() != maze.grid.height())
            return std::nullopt;
        const Grid others = std::exchange(trail, solid_grid(trail.width(), trail.height()));
        GridBits::for_each(maze.grid,
                           [&](Point tile) { trail.set_wall(tile, others.is_floor(tile)); });
        return trail;
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

std::string_view route_field_of(std::string_view text) {
    const std::size_t name = text.find("\"route\"");
    const std::size_t first = text.find('[', std::min(name, text.size()));
    if (first == std::string_view::npos) return text;
    std::size_t end = first + 1;
    for (int depth = 1; end < text.size() && depth > 0; ++end)
        depth += text[end] == '[' ? 1 : text[end] == ']' ? -1 : 0;
    return text.substr(first, end - first);
}

Route drawn_route(const AnyMaze& maze, std::string_view file) {
    if (maze.goals.empty() || maze.cells) return {};
    if (const std::string_view field = route_field_of(file); field.size() < file.size()) {
        Route route;
        for (const nlohmann::json& place : nlohmann::json::parse(field, nullptr, false)) {
            if (place.size() != 2 || !place.is_array() || !place[0].is_number_unsigned() ||
                !place[1].is_number_unsigned())
                return {};
            route.points.push_back({place[0], place[1]});
            if (maze.grid.is_wall(route.points.back())) return {};
        }
        return route;
    }
    if (maze.unit == Unit::cell) {
        // Its marks are only in the cells, so the shortest route stands for one of the same length.
        const auto marks = static_cast<std::size_t>(std::ranges::count(file, 'o'));
        const Route best = marks > 0 ? solve(maze).value_or(Route{}) : Route{};
        return best.steps() / 2 == marks + 1 ? best : Route{};
    }
    for (const char* symbol : {"o", "4"}) {
        std::optional<Grid> trail =
            contains(file, symbol) ? trail_of(maze, file, symbol) : std::nullopt;
        if (!trail || GridBits::floor_count(*trail) == 0) continue;
        Maze narrow{std::move(*trail), maze.start, maze.goals};
        narrow.grid.set_wall(maze.start, false);
        for (const Point goal : maze.goals) narrow.grid.set_wall(goal, false);
        if (const std::optional<Route> route = solve(narrow)) return *route;
    }
    return {};
}

}  // namespace ratrun
