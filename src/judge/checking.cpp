#include "judge/checking.hpp"

#include <set>

#include "maze/geometry.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "ratrun/routes.hpp"
#include "ratrun/text.hpp"
#include "search/survey.hpp"

namespace ratrun::judge {
namespace {

using Tiles = std::vector<Point>;

Route from_the_start(const Maze& maze, Tiles tiles) {
    if (!tiles.empty() && tiles[0] != maze.start) tiles.insert(tiles.begin(), maze.start);
    return {std::move(tiles)};
}

/// The first thing that keeps it from being a route at all.
std::optional<Fault> flaw_in(const Rules& rules, const Maze& maze, const Route& route) {
    const Tiles& tiles = route.points;
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        const Point from = tiles[i - 1];
        const Point to = tiles[i];
        const auto fault = [&](const char* kind, Message what) {
            return Fault{kind, std::move(what), {}, route, {}, maze.grid.contains(to) ? to : from};
        };
        const bool is_diagonal = std::abs(to.x - from.x) == 1 && std::abs(to.y - from.y) == 1;
        if (!maze.grid.contains(to))
            return fault("outside", say("Your route leaves the grid, at {}.", rules.told(to)));
        if (manhattan(from, to) != 1 && (!is_diagonal || rules.moves != 8))
            return fault("jump", say("Your route jumps from {} to {}, which are not neighbours.",
                                     rules.told(from), rules.told(to)));
        if (maze.grid.is_wall(to))
            return fault("wall",
                         say("Your route goes through a wall, from {} to {}.", rules.told(from),
                             rules.told(rules.counts_cells() ? to + to - from : to)));
        if (is_diagonal && (maze.grid.is_wall({from.x, to.y}) || maze.grid.is_wall({to.x, from.y})))
            return fault(
                "corner",
                say("Your route cuts a wall's corner, from {} to {}. A diagonal needs floor on both sides.",
                    rules.told(from), rules.told(to)));
    }
    if (tiles.back() == maze.goals[0]) return std::nullopt;
    return Fault{"unfinished",
                 say("Your route ends at {}, and the goal is at {}.", rules.told(tiles.back()),
                     rules.told(maze.goals[0])),
                 {},
                 route,
                 {},
                 tiles.back()};
}

/// Tries the answer as it would be without each of the usual slips.
std::optional<Message> slip_behind(const Rules& rules, const Maze& maze, const Tiles& tiles) {
    const auto is_route = [&](Tiles other, const auto& change) {
        std::ranges::transform(other, other.begin(), change);
        return !flaw_in(rules, maze, from_the_start(maze, std::move(other)));
    };
    const auto same = [](Point tile) { return tile; };
    Tiles longer = tiles;
    longer.push_back(maze.goals[0]);
    if (is_route({tiles.rbegin(), tiles.rend()}, same))
        return say("The route is backwards. Reverse it after following the parents.");
    if (is_route(tiles, [](Point tile) { return Point{tile.y, tile.x}; }))
        return rules.rows_first
                   ? say("Rows and columns are swapped: a place is the row, and then the column.")
                   : say("x and y are swapped: a place is the column, and then the row.");
    if (is_route(tiles, [](Point tile) { return tile - Point{1, 1}; }))
        return say("Places count from 0, not from 1.");
    if (is_route(longer, same)) return say("The goal is left off the end of the route.");
    if (std::ranges::any_of(tiles, [](Point tile) { return tile.x < 0 || tile.y < 0; }))
        return say(
            "A negative index wraps round to the other side. Check that x and y are at least 0.");
    return std::nullopt;
}

std::optional<Message> why_none_was_found(const Case& asked, const Route& right) {
    const Point step = right.points[1] - right.points[0];
    const Point size = asked.size();
    const bool is_oblong = std::ranges::any_of(right.points, [&](Point tile) {
        return std::max(tile.x, tile.y) >= std::min(size.x, size.y);
    });
    if (right.steps() == 1 && (step.x < 0 || step.y < 0))
        return say("One direction is never tried, or row or column 0 counts as outside.");
    return is_oblong
               ? std::optional(say(
                     "Width and height are mixed up, in the test for the edge or in grid[y][x]; or row or column 0 counts as outside; or a direction is missing."))
               : std::nullopt;
}

Fault too_long(const Rules& rules, const Case& asked, Route theirs, Route right, double cost,
               double least) {
    const auto parting = std::ranges::mismatch(theirs.points, right.points).in1[-1];
    const std::size_t stride = rules.counts_cells() ? 2 : 1;
    const auto rounded = [](double number) { return std::round(100 * number) / 100; };
    Message what = rules.moves == 4 && !rules.is_weighted
                       ? say("Your route has {} steps, and {} are enough. The two part at {}.",
                             theirs.steps() / stride, right.steps() / stride, rules.told(parting))
                       : say("Your route costs {}, and {} is enough. The two part at {}.",
                             rounded(cost), rounded(least), rules.told(parting));
    const bool counts_steps = theirs.steps() <= right.steps() &&
                              (!asked.terrain.is_flat() || theirs.steps() < right.steps());
    Message guess =
        counts_steps
            ? say("Steps are counted, and not their costs; or the search stops when the goal is first listed, and not when it is taken.")
            : say("A tile keeps its first parent when a better way to it is found, the guess is too high, or tiles are taken from the wrong end of the list.");
    return {"too-long",        std::move(what),  std::move(guess),
            std::move(theirs), std::move(right), parting};
}

std::optional<Fault> fault_in_list(const Rules& rules, const Case& asked,
                                   const std::vector<Tiles>& lines) {
    const auto before = [](const Tiles& a, const Tiles& b) {
        return std::ranges::lexicographical_compare(a, b, in_reading_order);
    };
    std::set<Tiles, decltype(before)> seen;
    for (const Tiles& line : lines) {
        const Route route = from_the_start(asked.maze, tiles_of(rules, asked.maze, line));
        if (std::optional<Fault> fault = flaw_in(rules, asked.maze, route)) {
            fault->guess = slip_behind(rules, asked.maze, tiles_of(rules, asked.maze, line));
            return fault;
        }
        for (auto tile = route.points.begin(); tile != route.points.end(); ++tile) {
            if (std::find(route.points.begin(), tile, *tile) != tile)
                return Fault{
                    "loop",
                    say("One of your routes comes to {} twice.", rules.told(*tile)),
                    say("The start is not marked as visited, or the search goes on past the goal."),
                    route,
                    {},
                    *tile};
        }
        if (!seen.insert(route.points).second)
            return Fault{"repeated", say("This route is listed twice."), {}, route};
    }
    std::size_t count = 0;
    Route missing;
    list_routes(asked.maze, [&](std::span<const Point> route) {
        ++count;
        if (missing.points.empty() && !seen.contains({route.begin(), route.end()}))
            missing.points.assign(route.begin(), route.end());
        return true;
    });
    if (missing.points.empty()) return std::nullopt;
    return Fault{
        "missing",
        say("You list {} of the {} routes. This one is missing.", seen.size(), count),
        seen.empty()
            ? why_none_was_found(asked, missing)
            : say("A tile is never unmarked when the search steps back from it, or a direction is missing."),
        {},
        missing};
}

std::optional<Fault> fault_in_maze(const Case& asked, std::string_view text) {
    Grid grid = read_maze(text, {.need_ends = false}).maze.grid;
    const auto fault = [&](const char* kind, Message what, std::optional<Message> guess,
                           std::optional<Point> at = {}) {
        return Fault{kind, std::move(what), std::move(guess), {}, {}, at, grid};
    };
    const Point size{grid.width(), grid.height()};
    const Point wanted = tile_of_cell(asked.cells);
    if (size != wanted)
        return fault("size",
                     say("Your maze has {}x{} tiles, and {}x{} cells need {}x{}.", size.x, size.y,
                         asked.cells.x, asked.cells.y, wanted.x, wanted.y),
                     size == Point{wanted.y, wanted.x}
                         ? std::optional(say("Width and height are swapped."))
                         : std::nullopt);
    int doors = 0;
    Grid sealed = grid;
    for (int i = 0; i < size.x * size.y; ++i) {
        const Point tile{i % size.x, i / size.x};
        if (is_cell(tile) && grid.is_wall(tile))
            return fault(
                "cut-off", say("Cell {} is never opened.", cell_of_tile(tile)),
                say("The generator stops too soon, or the last row or column counts as outside."),
                tile);
        if (tile.x > 0 && tile.y > 0 && tile.x + 1 < size.x && tile.y + 1 < size.y) continue;
        doors += grid.is_floor(tile) ? 1 : 0;
        if (doors > 2)
            return fault("wall", say("The outer wall has more than two gaps."), {}, tile);
        sealed.set_wall(tile);
    }
    const Survey shape = survey({sealed});
    if (shape.regions > 1)
        return fault("cut-off",
                     say("Your maze is in {} parts, with no way between them.", shape.regions),
                     say("A cell is opened, but not the wall that leads to it."));
    if (shape.loops == 0) return std::nullopt;
    return fault(
        "loop",
        say("Your maze is not perfect: {} of its walls could be put back without cutting anything off.",
            shape.loops),
        say("A wall is opened though the cell behind it was reached in the meantime. Check again when it is taken from the list."));
}

Fault failure_to_answer(const Case& asked, const Run& run) {
    const auto mentions = [&](std::initializer_list<const char*> words) {
        return std::ranges::any_of(words,
                                   [&](const char* word) { return contains(run.errors, word); });
    };
    const Message goes_round = say(
        "The search goes round and round: tiles are not marked as visited, or the way back through the parents never reaches the start.");
    const bool is_small = asked.area() < 1000;
    if (run.end == Run::End::flooded)
        return {"flood",
                say("Your program printed far more than any answer needs, and was stopped."),
                goes_round};
    if (run.end == Run::End::too_slow)
        return {
            "timeout",
            say("Your program gave no answer in {} s.", std::round(10 * run.seconds) / 10),
            is_small
                ? goes_round
                : say("A tile is listed many times, or a list is searched where a set or a heap is needed.")};
    Fault fault{"crash", say("Your program crashed.")};
    if (mentions({"RecursionError", "StackOverflow", "call stack"})) {
        fault.guess =
            is_small
                ? goes_round
                : say("The recursion goes too deep for a long route. Keep your own stack or queue.");
    } else if (mentions(
                   {"IndexError", "OutOfBounds", "out_of_range", "out of range", "Segmentation"})) {
        fault.guess = say(
            "An index is outside the grid. Test for the edge first, and look a tile up as grid[y][x].");
    } else if (mentions({"KeyError", "NoneType"}) && asked.cells == Point{} && !solve(asked.maze)) {
        fault.guess = say("This maze has no route, so the goal has no parent.");
    }
    return fault;
}

}  // namespace

Tiles tiles_of(const Rules& rules, const Maze& maze, const Tiles& places) {
    Tiles tiles;
    for (Point place : places) {
        if (rules.rows_first) place = {place.y, place.x};
        if (rules.counts_cells()) {
            place = tile_of_cell(place);
            const Point last = tiles.empty() ? maze.start : tiles.back();
            if (manhattan(last, place) == 2) tiles.push_back(midpoint(last, place));
        }
        tiles.push_back(place);
    }
    return tiles;
}

std::optional<Fault> fault_in_route(const Rules& rules, const Case& asked, const Tiles& tiles) {
    const Maze& maze = asked.maze;
    Route right = cheapest_route(rules, asked).value_or(Route{});
    if (tiles.empty() && right.points.empty()) return std::nullopt;
    if (tiles.empty())
        return Fault{"no-route",
                     say("Your program finds no route, but there is one."),
                     why_none_was_found(asked, right),
                     {},
                     right};
    Route theirs = from_the_start(maze, tiles);
    if (std::optional<Fault> fault = flaw_in(rules, maze, theirs)) {
        fault->guess = slip_behind(rules, maze, tiles);
        if (!fault->guess && right.points.empty())
            fault->guess =
                say("This maze has no route, so the right answer is to print no places.");
        fault->right = std::move(right);
        return fault;
    }
    const Costs costs = asked.terrain.costs(maze.grid);
    const double cost = cost_of(theirs, &costs);
    const double least = cost_of(right, &costs);
    if (cost < least + 1e-6) return std::nullopt;
    return too_long(rules, asked, std::move(theirs), std::move(right), cost, least);
}

std::optional<Fault> fault_in(const Rules& rules, const Case& asked, const Run& run) {
    if (run.end != Run::End::finished) return failure_to_answer(asked, run);
    const Message chatter =
        say("Something else is printed with the answer. Send that to standard error.");
    const auto fault_of = [&](const std::string& output) -> std::optional<Fault> {
        try {
            return rules.task == Task::generate ? fault_in_maze(asked, output)
                   : rules.task == Task::routes
                       ? fault_in_list(rules, asked, pairs_by_line(output))
                       : fault_in_route(rules, asked,
                                        tiles_of(rules, asked.maze, pairs_in(output)));
        } catch (const Error& error) {
            return Fault{"unreadable", error.message(), chatter};
        }
    };
    std::optional<Fault> fault = fault_of(run.output);
    if (!fault) return fault;
    std::string wordless;
    for (const std::string_view line : split(run.output, "\n", SIZE_MAX)) {
        if (std::ranges::none_of(line,
                                 [](unsigned char letter) { return std::isalpha(letter) != 0; }))
            wordless.append(line).append("\n");
    }
    if (contains_any(wordless, "0123456789") && !fault_of(wordless)) fault->guess = chatter;
    return fault;
}

}  // namespace ratrun::judge
