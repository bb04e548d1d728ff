#include <utility>

#include "maze/cell_bits.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "routes/graph.hpp"
#include "routes/network.hpp"

namespace ratrun {
namespace {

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
