#include "vision/trail.hpp"

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "ratrun/solve.hpp"

namespace ratrun {

std::vector<Point> way_in(const Passages& passages, const Levels& floor,
                          const std::vector<Doorway>& doorways, Point from) {
    Levels doors(floor.box);
    for (const Doorway& doorway : doorways) doors[doorway.middle] = 1;
    const Levels& target = passages.outside[from] != 0 && !doorways.empty() ? doors : floor;
    Levels arrivals(floor.box);
    std::vector<Point> queue{from};
    arrivals[from] = 1;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point here = queue[next];
        if (target[here] != 0) {
            std::vector<Point> way{here};
            while (way.back() != from)
                way.push_back(way.back() - directions[arrivals[way.back()] - 1]);
            // An end on a wall moves off it.
            std::erase_if(way, [&](Point p) { return passages.walls[p] != 0; });
            std::ranges::reverse(way);
            return way;
        }
        for (int way = 0; way < 4; ++way) {
            const Point there = here + directions[way];
            if (!floor.box.contains(there) || arrivals[there] != 0 ||
                passages.walls[there] > passages.walls[here])
                continue;
            arrivals[there] = way + 1;
            queue.push_back(there);
        }
    }
    return {};
}

std::vector<Point> centred_way(const Passages& passages, const Levels& floor, Point start,
                               Point goal, const Control& control) {
    const Pieces rooms(floor);
    const std::uint32_t room = rooms.labels[start];
    if (room != rooms.labels[goal]) return {};
    const Box& box = rooms.all[room].box;
    const Point corner = box.corner();
    Maze maze{solid_grid(box.width(), box.height()), start - corner, {goal - corner}};
    Costs costs(box.width(), box.height());
    const double half = fifths * (passages.width + 1) / 2;
    box.for_each([&](Point p) {
        if (rooms.labels[p] != room) return;
        GridBits::open(maze.grid, p - corner);
        const double nearness = std::max(0.0, 1 - passages.clearance[p] / (1.2 * half));
        costs.set(p - corner,
                  std::round(4 + 60 * nearness * nearness) + (passages.litter[p] != 0 ? 20 : 0));
    });
    std::optional<Route> route = solve(maze, {.control = control, .moves = 8, .costs = &costs});
    if (!route) return {};
    for (Point& p : route->points) p = p + corner;
    return std::move(route->points);
}

std::vector<Spot> smoothed(const Passages& passages, const std::vector<Point>& way) {
    const auto room_at = [&](Spot spot) { return 1.0 * passages.clearance[spot.pixel()] / fifths; };
    std::vector<Spot> line;
    std::vector<double> least_room;
    for (std::size_t i = 0; i < way.size();) {
        line.push_back(Spot::middle_of(way[i]));
        least_room.push_back(
            std::max(2.0, 0.7 * std::min(room_at(line.back()), passages.width / 2)));
        // No wall can lie between points that are nearer to each other than to one.
        const auto stride = static_cast<std::size_t>(
            std::clamp(room_at(line.back()) / 3, 1.0, passages.width / 6 + 1));
        i = i + 1 == way.size() ? i + 1 : std::min(i + stride, way.size() - 1);
    }
    for (int round = 0; round < 12; ++round) {
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            const Spot moved = line[i] * 0.5 + (line[i - 1] + line[i + 1]) * 0.25;
            if (room_at(moved) >= least_room[i]) line[i] = moved;
        }
    }
    return line;
}

Route pixels_along(const std::vector<Spot>& line) {
    Route route{{line.front().pixel()}};
    for (const Spot spot : line) {
        const Point from = route.points.back();
        const Point way = spot.pixel() - from;
        const Point sign{way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1};
        for (Point done; manhattan(done, {}) < manhattan(way, {});) {
            ++((2 * done.x + 1) * std::abs(way.y) < (2 * done.y + 1) * std::abs(way.x) ? done.x
                                                                                       : done.y);
            const Point next = from + Point{sign.x * done.x, sign.y * done.y};
            const bool turns_back = route.points.size() > 1 && route.points.end()[-2] == next;
            turns_back ? route.points.pop_back() : route.points.push_back(next);
        }
    }
    return route;
}

}  // namespace ratrun
