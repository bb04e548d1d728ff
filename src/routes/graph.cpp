#include "routes/graph.hpp"

#include <bit>
#include <utility>

#include "maze/cell_bits.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

void check_forks(std::uint32_t forks) {
    if (forks > limits::route_forks)
        fail("this maze has {} forks; routes are listed and counted for at most {}", forks,
             limits::route_forks);
}

/// Numbers the floor tiles of a grid in reading order, with half a bit a tile.
class Numbering {
public:
    explicit Numbering(const Grid& grid) : grid_(grid) {
        before_.reserve(GridBits::row_words(grid) * grid.height());
        for (std::size_t i = 0; i < GridBits::row_words(grid) * grid.height(); ++i) {
            before_.push_back(count_);
            count_ += std::popcount(GridBits::row(grid, 0)[i]);
        }
    }

    [[nodiscard]] std::uint32_t count() const { return count_; }
    [[nodiscard]] std::uint32_t of(Point p) const {
        const std::uint64_t earlier = (std::uint64_t{1} << p.x % 64) - 1;
        return before_[p.y * GridBits::row_words(grid_) + p.x / 64] +
               std::popcount(GridBits::row(grid_, p.y)[p.x / 64] & earlier);
    }

private:
    const Grid& grid_;
    std::vector<std::uint32_t> before_;
    std::uint32_t count_ = 0;
};

/// A grid of the same size whose floor is the start and the goals.
Grid ends_of(const Maze& maze) {
    Grid ends = solid_grid(maze.grid.width(), maze.grid.height());
    GridBits::open(ends, maze.start);
    for (const Point goal : maze.goals) GridBits::open(ends, goal);
    return ends;
}

/// Walls up dead ends until none is left, sparing the floor of `kept`.
void close_dead_ends(Grid& grid, const Grid& kept, Pacer& pacer) {
    const auto fill_from = [&](Point at) {
        while (grid.is_floor(at) && kept.is_wall(at)) {
            const unsigned ways = GridBits::ways_out(grid, at);
            if ((ways & (ways - 1)) != 0) return;
            GridBits::close(grid, at);
            pacer.tick();
            if (ways == 0) return;
            at = at + directions[std::countr_zero(ways)];
        }
    };
    for (int y = 0; y < grid.height(); ++y) {
        for (std::size_t word = 0; word < GridBits::row_words(grid); ++word) {
            const auto [floor, right, down, left, up] = GridBits::around(grid, word, y);
            const std::uint64_t two_ways =
                (right & left) | (down & up) | ((right | left) & (down | up));
            GridBits::for_each(floor & ~two_ways, word, y, fill_from);
        }
    }
}

Grid forks_of(const Grid& grid) {
    Grid forks = grid;
    for (int y = 0; y < grid.height(); ++y) {
        for (std::size_t word = 0; word < GridBits::row_words(grid); ++word) {
            const auto [floor, right, down, left, up] = GridBits::around(grid, word, y);
            GridBits::row(forks, y)[word] =
                floor & ((right & left & (down | up)) | (down & up & (right | left)));
        }
    }
    return forks;
}

/// `floor` has no dead ends, so every tile of it but the ends and the forks has two exits.
RouteGraph graph_of_tiles(const Grid& floor, const Maze& maze, Pacer& pacer) {
    Grid stops = forks_of(floor);
    const Grid ends = ends_of(maze);
    GridBits::close(stops, maze.start);
    for (const Point goal : maze.goals) GridBits::close(stops, goal);
    const Numbering numbering(stops);
    check_forks(numbering.count());
    RouteGraph graph{{{maze.start}, {maze.goals[0]}}};
    graph.nodes.reserve(numbering.count() + 2);
    GridBits::for_each(stops, [&](Point p) { graph.nodes.push_back({p}); });

    for (std::uint32_t from = 0; from < graph.nodes.size(); ++from) {
        if (from == RouteGraph::target) continue;
        RouteGraph::Node& node = graph.nodes[from];
        for (int way = 0; way < 4; ++way) {
            Point at = node.at + directions[way];
            if (floor.is_wall(at)) continue;
            const auto first = static_cast<std::uint32_t>(graph.tiles.size());
            graph.tiles.push_back(at);
            for (int heading = way; stops.is_wall(at) && ends.is_wall(at);) {
                heading =
                    std::countr_zero(GridBits::ways_out(floor, at) & ~(1U << opposite(heading)));
                at = at + directions[heading];
                graph.tiles.push_back(at);
            }
            const std::uint32_t to = stops.is_floor(at) ? numbering.of(at) + 2
                                     : at == maze.start ? RouteGraph::source
                                                        : RouteGraph::target;
            const auto length = static_cast<std::uint32_t>(graph.tiles.size() - first);
            if (to != from) node.arcs[node.degree++] = {to, length, first};
            pacer.tick(length);
        }
    }
    return graph;
}

bool is_end(const CellMaze& maze, Point cell) {
    return cell == maze.start || cell == maze.goal;
}

/// The ends are nodes, and so is each cell with other than two passages.
RouteGraph graph_of_cells(const CellMaze& maze, Pacer& pacer) {
    constexpr std::uint32_t in_corridor = UINT32_MAX;
    const CellGrid& grid = maze.grid();
    RouteGraph graph{{{maze.start}, {maze.goal}}};
    std::vector<std::uint32_t> node_of(grid.count(), in_corridor);
    node_of[grid.number(maze.start)] = RouteGraph::source;
    node_of[grid.number(maze.goal)] = RouteGraph::target;
    std::uint32_t forks = 0;
    grid.for_each([&](Point cell) {
        const int exits = CellBits::exits(maze, cell);
        if (is_end(maze, cell) || exits == 0 || exits == 2) return;
        node_of[grid.number(cell)] = 2 + forks++;
        if (forks <= limits::route_forks) graph.nodes.push_back({cell});
    });
    check_forks(forks);

    for (std::uint32_t from = 0; from < graph.nodes.size(); ++from) {
        if (from == RouteGraph::target) continue;
        RouteGraph::Node& node = graph.nodes[from];
        maze.for_each_way(node.at, [&](Point at) {
            const auto first = static_cast<std::uint32_t>(graph.tiles.size());
            graph.tiles.push_back(at);
            for (Point before = node.at; node_of[grid.number(at)] == in_corridor;) {
                maze.for_each_way(at, [&](Point next) {
                    if (next != before) graph.tiles.push_back(next);
                });
                before = std::exchange(at, graph.tiles.back());
            }
            const std::uint32_t to = node_of[grid.number(at)];
            const auto length = static_cast<std::uint32_t>(graph.tiles.size() - first);
            if (to != from) node.arcs[node.degree++] = {to, length, first};
            pacer.tick(length);
        });
    }
    return graph;
}

void close_dead_ends(CellMaze& maze, Pacer& pacer) {
    maze.grid().for_each([&](Point cell) {
        for (pacer.tick(); !is_end(maze, cell) && CellBits::exits(maze, cell) == 1;) {
            const int side = std::countr_zero(CellBits::open_sides(maze, cell));
            const Point next = maze.through(cell, side);
            CellBits::close(maze, std::exchange(cell, next), side);
        }
    });
}

}  // namespace

RouteGraph reduced_graph(const Maze& maze, const Control& control) {
    Pacer pacer(control, 0);
    Grid floor = maze.grid;
    close_dead_ends(floor, ends_of(maze), pacer);
    {
        const RouteGraph graph = graph_of_tiles(floor, maze, pacer);
        floor.fill(true);
        GridBits::open(floor, maze.start);
        for (const Network& block : blocks_on_the_way(graph, pacer)) {
            for (const NetworkLink& link : block.links) {
                GridBits::open(floor, block.places[link.from]);
                for (const Point tile : graph.tiles_of(link.arc)) GridBits::open(floor, tile);
            }
        }
    }
    // Forks that led only to what was dropped are plain corridor now.
    return graph_of_tiles(floor, maze, pacer);
}

RouteGraph reduced_graph(const CellMaze& maze, const Control& control) {
    Pacer pacer(control, 0);
    CellMaze left = maze;
    close_dead_ends(left, pacer);

    const CellGrid& grid = maze.grid();
    const RouteGraph graph = graph_of_cells(left, pacer);
    std::vector<bool> on_a_route(grid.count());
    for (const Network& block : blocks_on_the_way(graph, pacer)) {
        for (const NetworkLink& link : block.links) {
            on_a_route[grid.number(block.places[link.from])] = true;
            for (const Point cell : graph.tiles_of(link.arc)) on_a_route[grid.number(cell)] = true;
        }
    }
    grid.for_each([&](Point cell) {
        for (int side = 0; !on_a_route[grid.number(cell)] && side < grid.sides(cell); ++side)
            CellBits::close(left, cell, side);
    });
    return graph_of_cells(left, pacer);
}

}  // namespace ratrun
