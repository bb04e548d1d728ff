// Ground that is no maze. A search has many ways through it, so it shows mistakes that a maze
// hides. Codes depend on every draw of the dice here.

#include <deque>

#include "generate/generators.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/random.hpp"
#include "maze/watch.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

void for_each_tile(const Grid& grid, Pacer& pacer, const auto& visit) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            pacer.tick();
            visit(Point{x, y});
        }
    }
}

void sprinkle(Grid& grid, double percent, Random& random, Pacer& pacer) {
    const auto share = static_cast<std::uint32_t>(loop_share(percent));
    for_each_tile(grid, pacer,
                  [&](Point tile) { grid.set_wall(tile, random.below(10'000) < share); });
}

void scatter(Grid& grid, const GenerateOptions& options, Random& random, Pacer& pacer) {
    sprinkle(grid, options.density, random, pacer);
}

/// Each tile becomes what most of the nine round it are, a few times over.
void caves(Grid& grid, const GenerateOptions& /*options*/, Random& random, Pacer& pacer) {
    sprinkle(grid, 42, random, pacer);
    for (int round = 0; round < 3; ++round) {
        const Grid before = grid;
        for_each_tile(grid, pacer, [&](Point tile) {
            int walls = 0;
            for (int i = 0; i < 9; ++i)
                walls += before.is_wall(tile + Point{i % 3 - 1, i / 3 - 1}) ? 1 : 0;
            grid.set_wall(tile, walls > 4);
        });
    }
}

void dig_between(Grid& grid, Point a, Point b) {
    for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
        for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) grid.set_wall({x, y}, false);
    }
}

/// A room in each plot, with a corridor to the room on its left, the one above, or both.
void rooms(Grid& grid, const GenerateOptions& /*options*/, Random& random, Pacer& pacer) {
    constexpr int plot = 8;
    const int across = std::max(1, grid.width() / plot);
    const int down = std::max(1, grid.height() / plot);
    const auto span = [&](int number, int count, int length) {
        const int first = number * length / count;
        const int last =
            std::max(first, (number + 1) * length / count - (number + 1 < count ? 2 : 1));
        const int slack = (last - first) / 3 + 1;
        const int low = first + static_cast<int>(random.below(slack));
        return std::pair(low, last - static_cast<int>(random.below(slack)));
    };
    grid.fill(true);
    std::vector<Point> doors;
    for (int number = 0; number < across * down; ++number) {
        pacer.tick();
        const auto [left, right] = span(number % across, across, grid.width());
        const auto [top, bottom] = span(number / across, down, grid.height());
        dig_between(grid, {left, top}, {right, bottom});
        const Point door{left + static_cast<int>(random.below(right - left + 1)),
                         top + static_cast<int>(random.below(bottom - top + 1))};
        const auto join = [&](Point other) {
            dig_between(grid, door, {other.x, door.y});
            dig_between(grid, {other.x, door.y}, other);
        };
        const std::uint32_t ways = random.below(3);
        if (number % across > 0 && (number < across || ways != 0)) join(doors.back());
        if (number >= across && (number % across == 0 || ways != 1)) join(doors[number - across]);
        doors.push_back(door);
    }
}

struct Ground {
    std::string_view name;
    void (*make)(Grid&, const GenerateOptions&, Random&, Pacer&);
};

constexpr std::array grounds{Ground{"scatter", scatter}, Ground{"caves", caves},
                             Ground{"rooms", rooms}};

/// Breadth-first from the start, taking floor before walls. Opens the fewest walls that lie between
/// it and `goal`; with no goal, it goes on as far as the floor does. Returns the last tile.
Point dig_from(Grid& grid, Point start, std::optional<Point> goal, Pacer& pacer) {
    constexpr std::uint8_t unseen = 4;
    std::vector<std::uint8_t> arrivals(area(grid), unseen);
    std::deque<Point> near{start};
    std::deque<Point> behind_a_wall;
    arrivals[index_of(grid, start)] = 0;
    Point here = start;
    while (!near.empty() && here != goal) {
        pacer.tick();
        here = near.front();
        near.pop_front();
        for (std::uint8_t way = 0; way < 4; ++way) {
            const Point next = here + directions[way];
            if (!grid.contains(next) || arrivals[index_of(grid, next)] != unseen) continue;
            arrivals[index_of(grid, next)] = way;
            (grid.is_floor(next) ? near : behind_a_wall).push_back(next);
        }
        if (near.empty() && goal) near.swap(behind_a_wall);
    }
    for (Point at = here; at != start; at = at - directions[arrivals[index_of(grid, at)]])
        grid.set_wall(at, false);
    return here;
}

}  // namespace

std::vector<std::string> ground_names() {
    return names_in(grounds);
}

bool is_ground(const GenerateOptions& options) {
    return find_named(grounds, options.algorithm) != nullptr;
}

Maze generate_ground(const GenerateOptions& options) {
    Grid grid(options.width, options.height);
    Random random(options.seed);
    Pacer pacer(options.control, 0);
    find_named(grounds, options.algorithm)->make(grid, options, random, pacer);
    auto [start, goal] = named_ends(options);
    for (const Point end : {start, goal}) grid.set_wall(end, false);
    dig_from(grid, start, goal, pacer);
    if (options.ends == "farthest") {
        start = dig_from(grid, start, std::nullopt, pacer);
        goal = dig_from(grid, start, std::nullopt, pacer);
    }
    if (options.observer) {
        for_each_tile(grid, pacer, [&](Point tile) {
            if (grid.is_wall(tile)) options.observer({EventKind::build, tile, tile});
        });
    }
    return {std::move(grid), start, {goal}};
}

}  // namespace ratrun
