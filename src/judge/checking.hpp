#pragma once

#include "judge/task.hpp"

namespace ratrun::judge {

/// What is wrong with an answer. Its points are tiles.
struct Fault {
    std::string kind;  ///< Short and stable; docs/judge.md lists them.
    Message what;
    std::optional<Message> guess{};  ///< At the mistake behind it.
    Route theirs{};
    Route right{};
    std::optional<Point> at{};
    std::optional<Grid> made{};  ///< The maze that a generator printed.
};

/// Any right answer passes, whichever tie it takes.
std::optional<Fault> fault_in(const Rules& rules, const Case& asked, const Run& run);

/// Undoes `Rules::told`, and fills in the gaps between cells.
std::vector<Point> tiles_of(const Rules& rules, const Maze& maze, const std::vector<Point>& places);

/// Of a route in tiles, which may leave out the start. With no tiles, it says that there is none.
std::optional<Fault> fault_in_route(const Rules& rules, const Case& asked,
                                    const std::vector<Point>& tiles);

}  // namespace ratrun::judge
