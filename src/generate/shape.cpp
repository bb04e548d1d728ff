// Any generator can fill a shape: it makes a full rectangle, what lies outside is cut away, and
// random walls are opened between the parts that the cut separated.

#include "generate/shape.hpp"

#include <algorithm>

#include "generate/builder.hpp"
#include "maze/disjoint_sets.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

using Link = std::pair<Point, Point>;

void each_link(const Grid& grid, const auto& visit) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (x + 1 < grid.width()) visit(Point{x, y}, Point{x + 1, y});
            if (y + 1 < grid.height()) visit(Point{x, y}, Point{x, y + 1});
        }
    }
}

/// Joins the pieces by the shortest bridges: each grows outwards, and they meet in order.
void bridge_pieces(Grid& shape) {
    const auto index = [&](Point p) { return static_cast<std::uint32_t>(index_of(shape, p)); };
    struct Reach {
        int distance = -1;
        Point from;
        std::uint32_t origin = 0;
    };
    std::vector<Reach> reach(area(shape));
    std::vector<Point> queue;
    GridBits::for_each(shape, [&](Point cell) {
        reach[index(cell)] = {0, cell, index(cell)};
        queue.push_back(cell);
    });
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Reach here = reach[index(queue[i])];
        for (const Point step : directions) {
            const Point next = queue[i] + step;
            if (!shape.contains(next) || reach[index(next)].distance >= 0) continue;
            reach[index(next)] = {here.distance + 1, queue[i], here.origin};
            queue.push_back(next);
        }
    }
    std::vector<Link> links;
    each_link(shape, [&](Point a, Point b) { links.emplace_back(a, b); });
    std::ranges::stable_sort(links, {}, [&](const Link& link) {
        return reach[index(link.first)].distance + reach[index(link.second)].distance;
    });
    DisjointSets pieces(area(shape));
    for (const auto& [a, b] : links) {
        if (!pieces.join(reach[index(a)].origin, reach[index(b)].origin)) continue;
        for (Point at : {a, b}) {
            for (; reach[index(at)].distance > 0; at = reach[index(at)].from)
                GridBits::open(shape, at);
        }
    }
}

void cut_and_mend(Grid& tiles, const Grid& shape, Random random) {
    const auto index = [&](Point p) { return static_cast<std::uint32_t>(index_of(shape, p)); };
    DisjointSets parts(area(shape));
    std::vector<Link> standing;
    each_link(shape, [&](Point a, Point b) {
        const Point between = a + b + Point{1, 1};
        for (const Point cell : {a, b}) {
            if (shape.is_wall(cell)) GridBits::close(tiles, tile_of_cell(cell));
        }
        if (shape.is_wall(a) || shape.is_wall(b)) {
            GridBits::close(tiles, between);
        } else if (tiles.is_floor(between)) {
            parts.join(index(a), index(b));
        } else {
            standing.emplace_back(a, b);
        }
    });
    random.shuffle(standing);
    for (const auto& [a, b] : standing) {
        if (parts.join(index(a), index(b))) GridBits::open(tiles, a + b + Point{1, 1});
    }
}

Link far_ends(const Grid& shape) {
    const Grid outside = outside_of(shape);
    std::vector<Point> outline;
    GridBits::for_each(shape, [&](Point cell) {
        if (std::ranges::any_of(directions, [&](Point step) {
                return !shape.contains(cell + step) || outside.is_floor(cell + step);
            }))
            outline.push_back(cell);
    });
    const auto farthest = [&](Point from) {
        return std::ranges::max(outline, {}, [&](Point cell) {
            const Point gap = cell - from;
            return gap.x * gap.x + gap.y * gap.y;
        });
    };
    const Point goal =
        farthest(std::ranges::min(outline, {}, [](Point cell) { return cell.x + cell.y; }));
    return {farthest(goal), goal};
}

}  // namespace

Grid outside_of(const Grid& shape) {
    Grid outside = solid_grid(shape.width(), shape.height());
    std::vector<Point> pending;
    for (int x = 0; x < shape.width(); ++x)
        pending.insert(pending.end(), {{x, 0}, {x, shape.height() - 1}});
    for (int y = 0; y < shape.height(); ++y)
        pending.insert(pending.end(), {{0, y}, {shape.width() - 1, y}});
    while (!pending.empty()) {
        const Point at = pending.back();
        pending.pop_back();
        if (!shape.contains(at) || shape.is_floor(at) || outside.is_floor(at)) continue;
        GridBits::open(outside, at);
        for (const Point step : directions) pending.push_back(at + step);
    }
    return outside;
}

Maze generate_in(Grid shape, GenerateOptions options) {
    if (GridBits::floor_count(shape) < 2)
        fail(
            "the shape is too thin to hold a maze of this size; use a bolder one, or a larger --size");
    options.width = shape.width();
    options.height = shape.height();
    Maze maze = generate(options);
    bridge_pieces(shape);
    cut_and_mend(maze.grid, shape, Random(~options.seed));
    const auto [start, goal] = far_ends(shape);
    return {std::move(maze.grid), tile_of_cell(start), {tile_of_cell(goal)}};
}

}  // namespace ratrun
