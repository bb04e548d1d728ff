// Depth-first search for every route.
//
// Pruning is one rule: a node from which no route was found stays blocked until a node before it,
// from which one was found, is given up. A hopeless branch then costs one flood instead of all the
// walks through it. That flood is only a look ahead, so observers hear of a step once it has led to
// a route.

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
    std::uint8_t reported = 0;
};

template <class Watch>
class Walk {
public:
    Walk(const RouteGraph& graph, bool prune, const Watch& watch)
        : graph_(graph), prune_(prune), watch_(watch), states_(graph.nodes.size()) {}

    bool run(const RouteVisitor& visit, Pacer pacer, std::size_t most_work) {
        route_.push_back(graph_.nodes[RouteGraph::source].at);
        advance(RouteGraph::source);
        confirm();
        while (!frames_.empty()) {
            pacer.tick();
            if (pacer.done() > most_work) return false;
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
            if (arc.to == RouteGraph::target || !prune_) confirm();
            if (arc.to != RouteGraph::target) continue;
            tell(EventKind::found, frames_.back());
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

    /// The whole route so far is worth walking.
    void confirm() {
        if constexpr (is_watched<Watch>) {
            for (std::size_t i = confirmed_; i < frames_.size(); ++i) {
                if (i > 0) tell_pruned(frames_[i - 1]);
                tell(EventKind::advance, frames_[i]);
            }
        }
        confirmed_ = frames_.size();
    }

    void retreat() {
        Frame& frame = frames_.back();
        if (frames_.size() > confirmed_) {
            states_[frame.node] = State::blocked;
            blocked_.push_back(frame.node);
        } else {
            tell_pruned(frame);
            tell(EventKind::retreat, frame);
            states_[frame.node] = State::free;
            for (; blocked_.size() > frame.blocked_before; blocked_.pop_back())
                states_[blocked_.back()] = State::free;
            --confirmed_;
        }
        frames_.pop_back();
        if (!frames_.empty()) route_.resize(frames_.back().tiles);
    }

    void tell(EventKind kind, const Frame& frame) {
        const int steps = static_cast<int>(frame.tiles) - 1;
        watch_({kind, route_[steps], route_[std::max(steps - 1, 0)], steps});
    }

    void tell_pruned(Frame& frame) {
        const RouteGraph::Node& node = graph_.nodes[frame.node];
        for (; is_watched<Watch> && frame.reported < frame.tried; ++frame.reported) {
            const std::uint32_t next = node.arcs[frame.reported].to;
            if (states_[next] == State::blocked)
                watch_({EventKind::prune, graph_.nodes[next].at, node.at,
                        static_cast<int>(frame.tiles)});
        }
    }

    const RouteGraph& graph_;
    bool prune_;
    const Watch& watch_;
    std::vector<State> states_;
    std::vector<Frame> frames_;
    std::size_t confirmed_ = 0;  // frames
    std::vector<std::uint32_t> blocked_;
    std::vector<Point> route_;
};

}  // namespace

bool list_depth_first(const RouteGraph& graph, const RouteVisitor& visit,
                      const ListOptions& options, std::size_t most_work) {
    return watched_by(options.observer, [&](const auto& watch) {
        return Walk(graph, options.prune, watch).run(visit, Pacer(options.control, 0), most_work);
    });
}

}  // namespace ratrun
