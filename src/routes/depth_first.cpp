// Depth-first search for every route, from fork to fork; search/textbook/all_routes.cpp is the same
// search tile by tile.
//
// Pruning is one rule: a node from which no route was found stays blocked until a node before it,
// from which one was found, is given up. A hopeless branch then costs one flood instead of all the
// walks through it.

#include "routes/graph.hpp"

namespace ratrun {
namespace {

enum class State : std::uint8_t { free, on_route, blocked };

struct Frame {
    std::uint32_t node;
    std::uint32_t tiles;           ///< The length of the route up to here.
    std::uint32_t blocked_before;  ///< How many nodes were blocked on arrival.
    std::uint8_t tried = 0;
};

}  // namespace

bool list_depth_first(const RouteGraph& graph, const RouteVisitor& visit, const Control& control) {
    Pacer pacer(control, 0);
    std::vector<Point> route{graph.nodes[RouteGraph::source].at};
    std::vector<Frame> frames{{RouteGraph::source, 1, 0}};
    std::size_t confirmed = 1;  // the frames from which a route was found
    std::vector<std::uint32_t> blocked;
    std::vector<State> states(graph.nodes.size());
    states[RouteGraph::source] = State::on_route;
    const auto retreat = [&](const Frame& frame) {
        if (frames.size() > confirmed) {
            states[frame.node] = State::blocked;
            blocked.push_back(frame.node);
        } else {
            states[frame.node] = State::free;
            for (; blocked.size() > frame.blocked_before; blocked.pop_back())
                states[blocked.back()] = State::free;
            --confirmed;
        }
        frames.pop_back();
        if (!frames.empty()) route.resize(frames.back().tiles);
    };

    while (!frames.empty()) {
        pacer.tick();
        Frame& last = frames.back();
        const RouteGraph::Node& node = graph.nodes[last.node];
        if (last.tried == node.degree) {
            retreat(last);
            continue;
        }
        const RouteGraph::Arc& arc = node.arcs[last.tried++];
        if (states[arc.to] != State::free) continue;
        for (const Point tile : graph.tiles_of(arc)) route.push_back(tile);
        states[arc.to] = State::on_route;
        frames.push_back({arc.to, static_cast<std::uint32_t>(route.size()),
                          static_cast<std::uint32_t>(blocked.size())});
        if (arc.to != RouteGraph::target) continue;
        confirmed = frames.size();
        if (!visit(route)) return false;
    }
    return true;
}

}  // namespace ratrun
