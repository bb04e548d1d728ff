#include "vision/way.hpp"

#include <functional>
#include <queue>
#include <utility>

#include "maze/geometry.hpp"
#include "maze/watch.hpp"
#include "vision/tuning.hpp"

namespace ratrun {
namespace {

Plane<float> costs_of(const Walls& walls, const Arena& arena) {
    std::array<float, 256> of_strength{};
    for (std::size_t level = 0; level < of_strength.size(); ++level)
        of_strength[level] = static_cast<float>(
            1 + tuning::wall_cost * std::pow(std::min(1.2, 1.0 * level / Walls::usual), 6));
    of_strength[Walls::certain] *= 100;
    Plane<float> costs(walls.strength.box);
    costs.box.for_each([&](Point p) {
        costs[p] = of_strength[walls.strength[p]] +
                   static_cast<float>(arena.inside[p] != 0 ? 0 : tuning::outside_cost);
    });
    for (const float share : {0.25F, 0.5F, 0.75F}) {
        const Plane<std::uint16_t> room = distances_to(walls.stronger_than(share));
        for (std::size_t i = 0; i < costs.values.size(); ++i) {
            const float nearness = static_cast<float>(walls.half * fifths) /
                                   (static_cast<float>(room.values[i]) + fifths / 2.0F);
            const float cube = nearness * nearness * nearness;
            costs.values[i] +=
                share * cube * (1 + (share == 0.5F ? std::min(cube, 1000.0F) / 40 : 0));
        }
    }
    return costs;
}

/// Dijkstra's algorithm. No guess at the rest helps where costs differ by a million.
std::vector<Point> cheapest_way(const Plane<float>& costs, Point start, Point goal,
                                const Control& control) {
    using Entry = std::pair<double, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    Levels arrivals(costs.box);  // the direction plus one
    Pacer pacer(control, 0);
    const int width = costs.box.width();
    arrivals[start] = 1;
    // A pixel costs the same from every side, so the first way to it is the cheapest.
    for (frontier.emplace(0, costs.index(start)); arrivals[goal] == 0; pacer.tick()) {
        const auto [so_far, index] = frontier.top();
        frontier.pop();
        for (int way = 0; way < 4; ++way) {
            const Point next =
                Point{static_cast<int>(index % width), static_cast<int>(index / width)} +
                directions[way];
            if (!costs.box.contains(next) || arrivals[next] != 0) continue;
            arrivals[next] = way + 1;
            frontier.emplace(so_far + costs[next], costs.index(next));
        }
    }
    std::vector<Point> way{goal};
    while (way.back() != start) way.push_back(way.back() - directions[arrivals[way.back()] - 1]);
    std::ranges::reverse(way);
    return way;
}

/// How many pixels at the beginning of a way are only its getting off a mark, or into the maze.
std::size_t run_in(const auto& way, const Walls& walls, const Arena& arena) {
    const double zone = tuning::end_zone * walls.half + walls.thickness;
    const auto is_ink = [&](Point p) {
        return walls.strength[p] > 0.3 * Walls::usual && walls.strength[p] != Walls::certain;
    };
    std::size_t count = 0;
    while (count < way.size() && arena.inside[way[count]] == 0 &&
           (!is_ink(way[count]) || apart(way[count], way[0]) < zone))
        ++count;
    while (count < way.size() && apart(way[count], way[0]) < zone && is_ink(way[count])) ++count;
    return count;
}

void fade(Walls& walls, Point p) {
    if (walls.strength[p] != Walls::certain)
        walls.strength[p] = std::min<int>(walls.strength[p], Walls::usual / 5);
}

Way judged(std::vector<Point> pixels, const Walls& walls, const Arena& arena) {
    Way way{std::move(pixels)};
    const std::size_t first = run_in(way.pixels, walls, arena);
    const std::size_t last =
        way.pixels.size() -
        run_in(std::vector(way.pixels.rbegin(), way.pixels.rend()), walls, arena);
    const Plane<std::uint16_t> room = distances_to(walls.stronger_than(tuning::ink));
    double worst = 1;
    int outside = 0;
    for (std::size_t i = first; i < last; ++i) {
        const Point p = way.pixels[i];
        const double to_an_end =
            std::min(apart(p, way.pixels.front()), apart(p, way.pixels.back()));
        outside = arena.inside[p] != 0 ? 0 : outside + 1;
        const bool is_on_mark = walls.strength[p] != Walls::certain &&
                                to_an_end < 1.5 * walls.half &&
                                !is_on_a_line(walls, p, 3 * walls.half);
        const double fault =
            std::max({is_on_mark ? 0 : walls.strength[p] / (tuning::crossing * Walls::usual),
                      outside / (4 * walls.half),
                      to_an_end < tuning::end_zone * walls.half
                          ? 0
                          : std::min(1.01, tuning::squeeze * walls.half * fifths /
                                               (room[p] + fifths / 2.0))});
        if (fault < worst) continue;
        worst = fault;
        way.doubt = p;
    }
    way.is_blocked = way.doubt && walls.strength[*way.doubt] > 0.85 * Walls::usual;
    return way;
}

}  // namespace

void clear_signs(Walls& walls, const Signs& signs, std::span<const Point> ends) {
    for (const Sign& sign : signs.all) {
        const Box near = sign.box.grown(static_cast<int>(walls.half / 2) + 1);
        if (std::ranges::none_of(ends, [&](Point end) { return near.contains(end); })) continue;
        const Box box = sign.box.grown(4) & walls.strength.box;
        const Levels covered = mask_of(box, [&](Point p) {
            return std::cmp_equal(signs.labels[p], &sign - signs.all.data() + 1);
        });
        const Levels rim = spread(covered, 2);
        std::vector<Point> cleared;
        box.for_each([&](Point p) {
            // A blot takes in the walls that it touches.
            if (rim[p] != 0 && ((signs.colouring[p] & covered[p]) != 0 ||
                                !is_on_a_line(walls, p, 1.3 * sign.box.span())))
                cleared.push_back(p);
        });
        std::ranges::for_each(cleared, std::bind_front(fade, std::ref(walls)));
    }
}

std::optional<Walls> without_drawn_route(Walls walls, const Arena& arena, const Signs& signs) {
    // Its edges are too pale to show their colour.
    const Levels coloured = spread(signs.colouring, 1.5);
    int ink = 0;
    int faded = 0;
    arena.box.for_each([&](Point p) {
        const bool is_ink =
            arena.inside[p] != 0 && walls.strength[p] > tuning::faint_ink * Walls::usual;
        ink += is_ink ? 1 : 0;
        faded += is_ink && signs.colouring[p] != 0 ? 1 : 0;
        if (signs.colouring[p] != 0 || (coloured[p] != 0 && walls.strength[p] < 0.8 * Walls::usual))
            fade(walls, p);
    });
    return 100 * faded > ink && 5 * faded < 2 * ink ? std::optional(std::move(walls))
                                                    : std::nullopt;
}

std::vector<Spot> smoothed(const std::vector<Point>& way, const Walls& walls) {
    const Plane<std::uint16_t> room = distances_to(walls.stronger_than(tuning::faint_ink));
    const auto room_at = [&](Spot spot) {
        return std::min(walls.half, 1.0 * room[spot.pixel()] / fifths);
    };
    std::vector<Spot> line;
    std::vector<double> least_room;
    // No wall can lie between points that are nearer to each other than to one.
    for (std::size_t i = 0; i < way.size();
         i += 1 + static_cast<std::size_t>(room_at(line.back()) / 3)) {
        line.push_back(Spot::middle_of(way[i]));
        least_room.push_back(std::max(1.5, 0.7 * room_at(line.back())));
    }
    for (int round = 0; round < 12; ++round) {
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            const Spot moved = line[i] * 0.5 + (line[i - 1] + line[i + 1]) * 0.25;
            if (room_at(moved) >= least_room[i]) line[i] = moved;
        }
    }
    return line;
}

Way find_way(const Walls& walls, const Arena& arena, Point start, Point goal,
             const Control& control) {
    Plane<float> costs = costs_of(walls, arena);
    Way way = judged(cheapest_way(costs, start, goal, control), walls, arena);

    // A long run along the rim may be through a margin, between the maze and a frame round it.
    const Levels core =
        shrunk(mask_of(costs.box.grown(1), [&](Point p) { return arena.inside.at(p) != 0; }),
               2.6 * walls.half + walls.thickness);
    const auto longest_run = [&](const Way& along) {
        int longest = 0;
        int run = 0;
        for (const Point p : along.pixels)
            longest = std::max(longest, run = core[p] != 0 ? 0 : run + 1);
        return longest;
    };
    if (longest_run(way) < tuning::margin_run * walls.half) return way;
    costs.box.for_each([&](Point p) { costs[p] += core[p] != 0 ? 0 : 200; });
    Way inner = judged(cheapest_way(costs, start, goal, control), walls, arena);
    return !inner.doubt && 2 * longest_run(inner) < longest_run(way) ? inner : way;
}

}  // namespace ratrun
