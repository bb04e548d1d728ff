// Any generator can fill a shape: it makes a full rectangle, what lies outside is cut away, and
// random walls are opened between the parts that the cut separated.

#include "generate/shape.hpp"

#include <algorithm>
#include <cmath>

#include "generate/builder.hpp"
#include "maze/disjoint_sets.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

using Link = std::pair<Point, Point>;

using Cells = std::vector<bool>;

/// Joins the pieces by the shortest bridges: each grows outwards, and they meet in order.
void bridge_pieces(const CellGrid& grid, Cells& shape) {
    struct Reach {
        int distance = -1;
        Point from;
        std::uint32_t origin = 0;
    };
    std::vector<Reach> reaches(grid.count());
    const auto reach = [&](Point cell) -> Reach& { return reaches[grid.number(cell)]; };
    std::vector<Point> queue;
    grid.for_each([&](Point cell) {
        if (!shape[grid.number(cell)]) return;
        reach(cell) = {0, cell, grid.number(cell)};
        queue.push_back(cell);
    });
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Point cell = queue[i];
        for (int side = 0; side < grid.sides(cell); ++side) {
            const Point next = grid.beside(cell, side);
            if (!grid.contains(next) || reach(next).distance >= 0) continue;
            reach(next) = {reach(cell).distance + 1, cell, reach(cell).origin};
            queue.push_back(next);
        }
    }

    std::vector<Link> links;
    for_each_wall(grid, [&](Point a, int /*side*/, Point b) { links.emplace_back(a, b); });
    std::ranges::stable_sort(links, {}, [&](const Link& link) {
        return reach(link.first).distance + reach(link.second).distance;
    });
    DisjointSets pieces(grid.count());
    for (const auto& [a, b] : links) {
        if (!pieces.join(reach(a).origin, reach(b).origin)) continue;
        for (Point at : {a, b}) {
            for (; reach(at).distance > 0; at = reach(at).from) shape[grid.number(at)] = true;
        }
    }
}

void cut_away(CellMaze& maze, const Cells& shape) {
    const CellGrid& grid = maze.grid();
    // A weave's bridge needs the cells all round it, or there may be no other way to join its two
    // passages.
    grid.for_each([&](Point cell) {
        for (int around = 0; around < 9 && maze.is_bridge(cell); ++around) {
            if (shape[grid.number(cell + Point{around % 3 - 1, around / 3 - 1})]) continue;
            const int under = maze.is_open(cell, 0) ? 1 : 0;
            CellBits::close(maze, grid.beside(cell, under), opposite(under));
        }
    });
    grid.for_each([&](Point cell) {
        if (shape[grid.number(cell)]) return;
        for (int side = 0; side < grid.sides(cell); ++side) CellBits::close(maze, cell, side);
        CellBits::remove(maze, cell);
    });
}

void mend(CellMaze& maze, Random random) {
    const CellGrid& grid = maze.grid();
    DisjointSets parts(grid.count());
    std::vector<Link> standing;
    for_each_wall(grid, [&](Point a, int side, Point b) {
        if (!maze.has(a) || !maze.has(b)) return;
        if (maze.is_open(a, side)) {
            parts.join(grid.number(a), grid.number(maze.through(a, side)));
        } else if (!maze.is_bridge(a) && !maze.is_bridge(b)) {
            standing.emplace_back(a, b);
        }
    });
    random.shuffle(standing);
    for (const auto& [a, b] : standing) {
        if (parts.join(grid.number(a), grid.number(b))) CellBits::carve(maze, a, b);
    }
}

void move_ends_apart(CellMaze& maze) {
    const std::vector<Point> outline = outline_of(maze);
    const auto farthest = [&](Point from) {
        return std::ranges::max(
            outline, {}, [&](Point cell) { return squared_distance(maze.grid(), cell, from); });
    };
    maze.goal = farthest(std::ranges::min(outline, {}, [&](Point cell) {
        return std::lround(1000 * (maze.grid().centre(cell)[0] + maze.grid().centre(cell)[1]));
    }));
    maze.start = farthest(maze.goal);
}

}  // namespace

std::vector<Point> outline_of(const CellMaze& maze) {
    const CellGrid& grid = maze.grid();
    Cells in_open_air(grid.count());
    const auto is_exposed = [&](Point cell) {
        for (int side = 0; side < grid.sides(cell); ++side) {
            const Point next = grid.beside(cell, side);
            if (!grid.contains(next) || in_open_air[grid.number(next)]) return true;
        }
        return false;
    };
    std::vector<Point> cells;
    grid.for_each([&](Point cell) {
        if (!maze.has(cell) && is_exposed(cell)) cells.push_back(cell);
    });
    while (!cells.empty()) {
        const Point cell = cells.back();
        cells.pop_back();
        if (!grid.contains(cell) || maze.has(cell) || in_open_air[grid.number(cell)]) continue;
        in_open_air[grid.number(cell)] = true;
        for (int side = 0; side < grid.sides(cell); ++side)
            cells.push_back(grid.beside(cell, side));
    }
    grid.for_each([&](Point cell) {
        if (maze.has(cell) && is_exposed(cell)) cells.push_back(cell);
    });
    return cells;
}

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

CellMaze generate_in(const std::function<bool(Point)>& is_inside, const GenerateOptions& options) {
    const CellGrid grid = grid_of(options);
    Cells shape;
    grid.for_each([&](Point cell) { shape.push_back(is_inside(cell)); });
    if (std::count(shape.begin(), shape.end(), true) < 2)
        fail({{"size"}},
             "the shape is too thin to hold a maze of this size; use a bolder one, or more cells");
    CellMaze maze = generate_cells(options);
    bridge_pieces(grid, shape);
    cut_away(maze, shape);
    mend(maze, Random(~options.seed));
    move_ends_apart(maze);
    return maze;
}

}  // namespace ratrun
