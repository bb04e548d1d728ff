// Dead-end filling: wall up dead ends until none is left, then walk what remains. In a perfect
// maze that is the route alone; loops survive, and the walk takes the first way through them.

#include "maze/grid_bits.hpp"
#include "search/textbook/searches.hpp"

namespace ratrun {

std::optional<Route> fill_dead_ends(const Graph& graph, Watch& watch) {
    PlaceMap<bool> filled(graph);
    const auto is_open = [&](Graph::Step step) { return !filled[step.to]; };
    // | Fill in dead ends until none is left
    GridBits::for_each(graph.places(), [&](Point tile) {
        while (!filled[tile] && tile != graph.start() && !graph.is_goal(tile)) {
            const Graph::Steps steps = graph.steps_from(tile);
            const auto exits = std::ranges::count_if(steps, is_open);
            if (exits > 1) break;
            filled[tile] = true;
            watch({EventKind::prune, tile, tile});
            if (exits == 1) tile = std::ranges::find_if(steps, is_open)->to;
        }
    });
    return depth_first(graph, watch, std::move(filled));
}

}  // namespace ratrun
