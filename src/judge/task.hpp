#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "formats/terrain.hpp"
#include "ratrun/solve.hpp"

/// What a student's program is asked, and what it answers. docs/judge.md has the formats.
namespace ratrun::judge {

enum class Task : std::uint8_t { shortest, routes, generate };

/// Throws Error for an unknown name.
Task task_named(std::string_view name);
/// Whether "row,column" was named, and not "x,y". Throws Error for anything else.
bool are_rows_first(std::string_view places);

struct Rules {
    Task task = Task::shortest;
    int moves = 4;
    bool is_weighted = false;
    bool rows_first = false;
    std::string format{};  ///< One of `text_format_names()`; empty for the judge's own.

    /// Throws Error for those that do not go together.
    void check() const;
    /// Then the mazes are cells between thin walls, and the answers count cells.
    [[nodiscard]] bool counts_cells() const { return format == "walls"; }
    /// A tile, as the program counts it.
    [[nodiscard]] Point told(Point tile) const;
};

struct Case {
    Maze maze{};
    Terrain terrain{};
    // For the task of generating.
    Point cells{};
    int seed = 0;

    [[nodiscard]] Point size() const {
        return cells != Point{} ? cells : Point{maze.grid.width(), maze.grid.height()};
    }
    [[nodiscard]] int area() const { return size().x * size().y; }
};

std::string input_for(const Rules& rules, const Case& asked);
std::optional<Route> cheapest_route(const Rules& rules, const Case& asked);

struct Run {
    enum class End : std::uint8_t { finished, crashed, too_slow, flooded };

    End end = End::finished;
    std::string output{};
    std::string errors{};  ///< The last of them.
    double seconds = 0;
};

/// Runs it on a case, for at most so many seconds. Throws Error if it cannot be started.
using Program = std::function<Run(const Case& asked, const std::string& input, double seconds)>;

/// The pairs of whole numbers on each line that has two or more, in any punctuation. Throws Error
/// for a number that is left over.
std::vector<std::vector<Point>> pairs_by_line(std::string_view text);
std::vector<Point> pairs_in(std::string_view text);

}  // namespace ratrun::judge
