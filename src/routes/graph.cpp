#include "routes/graph.hpp"

#include <bit>

#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "routes/dead_ends.hpp"
#include "routes/network.hpp"

namespace ratrun {
namespace {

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

/// Every tile of `floor` but the ends and `stops` has two exits.
RouteGraph graph_between(Grid stops, const Grid& floor, const Maze& maze, Pacer& pacer) {
    const Grid ends = ends_of(floor, maze.start, maze.goals);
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

}  // namespace

void check_forks(std::uint32_t forks) {
    if (forks > limits::route_forks)
        fail("this maze has {} forks; routes are listed and counted for at most {}", forks,
             limits::route_forks);
}

RouteGraph reduced_graph(const Maze& maze, const Control& control) {
    Pacer pacer(control, 0);
    Grid floor = maze.grid;
    fill_dead_ends(floor, ends_of(floor, maze.start, maze.goals), pacer, [](Point, int) {});
    {
        const RouteGraph graph = graph_between(forks_of(floor), floor, maze, pacer);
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
    return graph_between(forks_of(floor), floor, maze, pacer);
}

}  // namespace ratrun
