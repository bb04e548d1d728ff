#include "formats/draft.hpp"

#include <algorithm>

#include "maze/ends.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

/// Neighbouring floor tiles of the border, in reading order.
using Opening = std::vector<Point>;
using Pair = std::pair<Point, Point>;

std::vector<Point> border_ring(const Grid& grid) {
    const int right = grid.width() - 1;
    const int bottom = grid.height() - 1;
    std::vector<Point> ring;
    for (int x = 0; x <= right; ++x) ring.push_back({x, 0});
    for (int y = 1; y <= bottom; ++y) ring.push_back({right, y});
    if (right == 0 || bottom == 0) return ring;
    for (int x = right - 1; x >= 0; --x) ring.push_back({x, bottom});
    for (int y = bottom - 1; y > 0; --y) ring.push_back({0, y});
    return ring;
}

std::vector<Opening> find_openings(const Draft& draft) {
    const Grid& grid = draft.grid;
    std::vector<Point> ring = border_ring(grid);
    // Begin at a wall, so that no opening is cut in two.
    std::ranges::rotate(ring, std::ranges::find_if(ring, [&](Point p) { return grid.is_wall(p); }));
    std::vector<Opening> openings;
    std::optional<Point> previous;
    for (const Point tile : ring) {
        if (grid.is_wall(tile)) continue;
        if (!previous || manhattan(*previous, tile) > 1) openings.emplace_back();
        previous = tile;
        // A gap in a thin wall stands for the cell behind it.
        const int inset = draft.unit == Unit::cell ? 1 : 0;
        openings.back().push_back({std::clamp(tile.x, inset, grid.width() - 1 - inset),
                                   std::clamp(tile.y, inset, grid.height() - 1 - inset)});
    }
    for (Opening& opening : openings) std::ranges::sort(opening, in_reading_order);
    std::ranges::stable_sort(openings, in_reading_order,
                             [](const Opening& o) { return o.front(); });
    return openings;
}

Pair first_and_last_floor(const Draft& draft) {
    const Grid& grid = draft.grid;
    const auto tile = [&](std::size_t i) {
        return Point{static_cast<int>(i % grid.width()), static_cast<int>(i / grid.width())};
    };
    std::size_t first = 0;
    while (first < area(grid) && grid.is_wall(tile(first))) ++first;
    if (first == area(grid))
        fail({{"wall"}}, "the maze has no floor, unless another symbol is the wall");
    std::size_t last = area(grid) - 1;
    while (grid.is_wall(tile(last))) --last;
    return {tile(first), tile(last)};
}

/// Fills in the missing ends. Where the known end already is the other's place, they trade.
void assume(Draft& draft, const Opening& first, const Opening& second) {
    const auto holds = [](const Opening& opening, Point p) {
        return std::ranges::count(opening, p) > 0;
    };
    if (!draft.start) {
        const bool taken = !draft.goals.empty() && holds(first, draft.goals[0]);
        draft.start = (taken ? second : first).front();
    }
    if (draft.goals.empty()) draft.goals = {(holds(second, *draft.start) ? first : second).front()};
}

Message doubt_about(const std::vector<Opening>& openings, Unit unit) {
    constexpr std::size_t most_listed = 8;
    std::string places;
    for (std::size_t i = 0; i < std::min(openings.size(), most_listed); ++i) {
        places += (i > 0 ? " " : "") + spell(shown(unit, openings[i].front()));
    }
    if (openings.size() > most_listed) places += " ...";
    return say("cannot tell the start and the goal: the border is open at {} ({} in all)", places,
               openings.size())
        .offering({{"ends"}});
}

/// Applies the rules for unmarked ends. Returns why not, where none applies.
std::optional<Message> assume_missing_ends(Draft& draft) {
    const Point corner{draft.grid.width() - 1, draft.grid.height() - 1};
    if (draft.grid.is_floor({0, 0}) && draft.grid.is_floor(corner)) {
        assume(draft, {{0, 0}}, {corner});
        return std::nullopt;
    }
    const std::vector<Opening> openings = find_openings(draft);
    if (openings.size() == 2) {
        assume(draft, openings[0], openings[1]);
    } else if (openings.empty()) {
        const auto [first, last] = first_and_last_floor(draft);
        assume(draft, {first}, {last});
    } else {
        return doubt_about(openings, draft.unit);
    }
    return std::nullopt;
}

/// A micromouse maze is known by its kind of file, or by the room in its middle.
void assume_micromouse_ends(Draft& draft) {
    const Grid& grid = draft.grid;
    const int side = grid.width() / 2;
    if (draft.unit != Unit::cell || grid.width() != grid.height() || (side != 16 && side != 32) ||
        draft.start || !draft.goals.empty() || !draft.header_ends.empty())
        return;
    const Point middle{side, side};
    const auto is_open = [&](Point step) { return grid.is_floor(middle + step); };
    const bool has_room = std::ranges::all_of(directions, is_open) &&
                          find_openings(draft).empty() && grid.is_wall({2, 2 * side - 1});
    if (!draft.is_micromouse && !has_room) return;
    draft.start = tile_of_cell({0, side - 1});
    for (const Point step : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
        draft.goals.push_back(middle + step);
    draft.guess(
        "ends",
        say("as in a micromouse contest, the way is from the bottom left to the four middle cells"));
}

void apply_options(Draft& draft, const ReadOptions& options) {
    const Point size = shown(draft.unit, {draft.grid.width(), draft.grid.height()});
    const auto outside = [&](Point p) {
        return p.x < 0 || p.y < 0 || p.x >= size.x || p.y >= size.y;
    };
    const auto tile = [&](Point p) { return draft.unit == Unit::cell ? tile_of_cell(p) : p; };
    const auto check_polarity = [&](Point end) {
        if (draft.ones_are_walls && draft.grid.is_wall(end))
            fail({{"wall", "0"}}, "{} is on a wall, unless 0 is the wall", end);
    };
    if (const auto from = options.from) {
        if (outside(*from)) fail("the start {} is outside the {}x{} maze", *from, size.x, size.y);
        draft.start = tile(*from);
        check_polarity(*from);
        if (draft.grid.is_wall(tile(*from))) fail("the start {} is on a wall", *from);
    } else if (draft.start_doubt) {
        throw Error(*draft.start_doubt);
    }
    if (const auto to = options.to) {
        if (outside(*to)) fail("the goal {} is outside the {}x{} maze", *to, size.x, size.y);
        draft.goals = {tile(*to)};
        if (!options.goal_may_be_wall) check_polarity(*to);
        if (!options.goal_may_be_wall && draft.grid.is_wall(tile(*to)))
            fail("the goal {} is on a wall", *to);
    } else if (draft.goal_doubt) {
        throw Error(*draft.goal_doubt);
    }
}

Reading finished(Maze maze, Draft& draft) {
    std::vector<Message> notes;
    notes.reserve(draft.guesses.size() + draft.notes.size());
    for (const Guess& guess : draft.guesses) notes.push_back(guess.note);
    notes.insert(notes.end(), draft.notes.begin(), draft.notes.end());
    return {std::move(maze), draft.format, std::move(notes), std::move(draft.guesses)};
}

}  // namespace

Reading settle(Draft draft, const ReadOptions& options) {
    if (options.ignore_marks && !(options.from && options.to))
        return finished({std::move(draft.grid), {}, {}, draft.unit}, draft);
    if (!options.from || !options.to) assume_micromouse_ends(draft);
    const bool goal_marked = !draft.goals.empty();
    apply_options(draft, options);
    if (!draft.header_ends.empty()) {
        if (!draft.start) draft.start = draft.header_ends[0];
        if (draft.goals.empty()) draft.goals = {draft.header_ends[1]};
    }
    const bool had_start = draft.start.has_value();
    const bool had_goal = !draft.goals.empty();
    if (!had_start && goal_marked && draft.grid.is_floor({0, 0})) draft.start = Point{0, 0};
    if (!draft.start || !had_goal) {
        if (const auto doubt = assume_missing_ends(draft)) {
            if (options.need_ends) throw Error(*doubt);
            draft.notes.push_back(*doubt);
            return finished({std::move(draft.grid), {}, {}, draft.unit}, draft);
        }
    }
    Maze maze{std::move(draft.grid), *draft.start, std::move(draft.goals), draft.unit};
    check_ends(maze.grid, maze.start, maze.goals, options.goal_may_be_wall);
    const Point start = shown(maze.unit, maze.start);
    const Point goal = shown(maze.unit, maze.goals[0]);
    if (!had_start && !had_goal) {
        draft.guess("ends", say("no ends are marked; going from {} to {}", start, goal));
    } else if (!had_start) {
        draft.guess("start", say("no start is marked; starting at {}", start));
    } else if (!had_goal) {
        draft.guess("goal", say("no goal is marked; going to {}", goal));
    }
    return finished(std::move(maze), draft);
}

Reading settle(Maze maze, std::string format, const ReadOptions& options) {
    return settle(Draft{std::move(maze.grid), maze.unit, std::move(format), maze.start,
                        std::move(maze.goals)},
                  options);
}

}  // namespace ratrun
