#pragma once

#include <algorithm>
#include <map>
#include <random>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "ratrun/ratrun.hpp"

/// Random mazes, and oracles that share no code with the engine.
namespace ratrun {

inline void PrintTo(Point p, std::ostream* out) {
    *out << p.x << ',' << p.y;
}

inline std::string text_of(const Maze& maze, const WriteOptions& options = {}) {
    std::ostringstream out;
    write_maze(out, maze, options);
    return out.str();
}

inline void PrintTo(const Maze& maze, std::ostream* out) {
    *out << '\n' << text_of(maze).substr(0, 2000);
}

inline Maze maze_of(std::string_view text) {
    return read_maze(text).maze;
}

inline std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        std::string text = error.what();
        for (const auto& [option, value] : error.message().choices)
            text.append(" [").append(option).append("=").append(value) += ']';
        return text;
    }
    return "no error";
}

inline constexpr std::array<Point, 4> steps_in_order{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Scattered walls of any density, with up to `most_goals` goals, which may include the start.
inline Maze random_maze(unsigned seed, int longest_side, int most_goals = 1) {
    std::mt19937 dice(seed);
    const auto below = [&](int bound) { return static_cast<int>(dice() % bound); };
    const int width = 1 + std::max(below(longest_side), below(longest_side));
    const int height = 1 + std::max(below(longest_side), below(longest_side));
    Maze maze{Grid(width, height)};
    const int percent = below(9) * 5;
    for (int i = 0; i < width * height; ++i)
        maze.grid.set_wall({i % width, i / width}, below(100) < percent);
    maze.set({below(width), below(height)}, Tile::start);
    for (int goals = 1 + below(most_goals); goals > 0; --goals)
        maze.set({below(width), below(height)}, Tile::goal);
    std::ranges::sort(maze.goals, {}, [](Point p) { return std::pair(p.y, p.x); });
    return maze;
}

inline bool is_goal(const Maze& maze, Point p) {
    return std::ranges::count(maze.goals, p) > 0;
}

/// Steps from the start to each tile in reading order; -1 where it cannot be reached.
inline std::vector<int> flood(const Maze& maze) {
    const int width = maze.grid.width();
    std::vector<int> steps(static_cast<std::size_t>(width) * maze.grid.height(), -1);
    std::vector<Point> queue{maze.start};
    steps[maze.start.y * width + maze.start.x] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Point step : steps_in_order) {
            const Point next = queue[i] + step;
            if (maze.grid.is_wall(next) || steps[next.y * width + next.x] >= 0) continue;
            steps[next.y * width + next.x] = steps[queue[i].y * width + queue[i].x] + 1;
            queue.push_back(next);
        }
    }
    return steps;
}

inline int fewest_steps(const Maze& maze) {
    const std::vector<int> steps = flood(maze);
    int fewest = -1;
    for (const Point goal : maze.goals) {
        const int to_goal = steps[goal.y * maze.grid.width() + goal.x];
        if (to_goal >= 0 && (fewest < 0 || to_goal < fewest)) fewest = to_goal;
    }
    return fewest;
}

/// From the start to the first goal it touches, step by step over floor, repeating no tile.
inline bool is_route(const Maze& maze, std::span<const Point> route) {
    std::set<std::pair<int, int>> seen;
    for (std::size_t i = 0; i < route.size(); ++i) {
        if (maze.grid.is_wall(route[i]) || !seen.emplace(route[i].x, route[i].y).second)
            return false;
        if (is_goal(maze, route[i]) != (i + 1 == route.size())) return false;
        if (i > 0 && std::ranges::count(steps_in_order, route[i] - route[i - 1]) == 0) return false;
    }
    return !route.empty() && route.front() == maze.start;
}

/// The passages beyond those of a spanning tree, or -1 if some floor is cut off.
inline int extra_passages(const Maze& maze) {
    const std::vector<int> steps = flood(maze);
    int extra = 1;
    for (int i = 0; i < std::ssize(steps); ++i) {
        const Point p{i % maze.grid.width(), i / maze.grid.width()};
        if (maze.grid.is_wall(p)) continue;
        if (steps[i] < 0) return -1;
        extra += maze.grid.is_floor(p + Point{1, 0}) + maze.grid.is_floor(p + Point{0, 1}) - 1;
    }
    return extra;
}

inline constexpr std::string_view cheese_maze =
    "_  _  *  _  _\n_  _  _  _  _\n_  *  *  *  _\n_  _  _  !  _\n";

}  // namespace ratrun
