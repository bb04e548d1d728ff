// Depth-first search for every route, from fork to fork; search/textbook/all_routes.cpp is the same
// search tile by tile.
//
// Pruning is one rule: a node from which no route was found stays blocked until a node before it,
// from which one was found, is given up. A hopeless branch then costs one flood instead of all the
// walks through it.

#include <algorithm>

#include "maze/watch.hpp"
#include "routes/listers.hpp"

namespace ratrun {
namespace {

enum class State : std::uint8_t { free, on_route, blocked };

struct Frame {
    std::uint32_t node;
    std::uint32_t tiles;           ///< The length of the route up to here.
    std::uint32_t blocked_before;  ///< How many nodes were blocked on arrival.
    std::uint8_t tried = 0;
};

class Walk {
public:
    explicit Walk(const RouteGraph& graph) : graph_(graph), states_(graph.nodes.size()) {}

    bool run(const RouteVisitor& visit, Pacer pacer) {
        route_.push_back(graph_.nodes[RouteGraph::source].at);
        advance(RouteGraph::source);
        confirmed_ = 1;
        while (!frames_.empty()) {
            pacer.tick();
            Frame& frame = frames_.back();
            const RouteGraph::Node& node = graph_.nodes[frame.node];
            if (frame.tried == node.degree) {
                retreat();
                continue;
            }
            const RouteGraph::Arc& arc = node.arcs[frame.tried++];
            if (states_[arc.to] != State::free) continue;
            for (const Point tile : graph_.tiles_of(arc)) route_.push_back(tile);
            advance(arc.to);
            if (arc.to != RouteGraph::target) continue;
            confirmed_ = frames_.size();
            if (!visit(route_)) return false;
        }
        return true;
    }

private:
    void advance(std::uint32_t node) {
        states_[node] = State::on_route;
        frames_.push_back({node, static_cast<std::uint32_t>(route_.size()),
                           static_cast<std::uint32_t>(blocked_.size())});
    }

    void retreat() {
        const Frame& frame = frames_.back();
        if (frames_.size() > confirmed_) {
            states_[frame.node] = State::blocked;
            blocked_.push_back(frame.node);
        } else {
            states_[frame.node] = State::free;
            for (; blocked_.size() > frame.blocked_before; blocked_.pop_back())
                states_[blocked_.back()] = State::free;
            --confirmed_;
        }
        frames_.pop_back();
        if (!frames_.empty()) route_.resize(frames_.back().tiles);
    }

    const RouteGraph& graph_;
    std::vector<State> states_;
    std::vector<Frame> frames_;
    std::size_t confirmed_ = 0;  // the frames from which a route was found
    std::vector<std::uint32_t> blocked_;
    std::vector<Point> route_;
};

}  // namespace

bool list_depth_first(const RouteGraph& graph, const RouteVisitor& visit, const Control& control) {
    return Walk(graph).run(visit, Pacer(control, 0));
}

}  // namespace ratrun
