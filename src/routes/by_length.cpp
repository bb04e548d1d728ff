// The k shortest routes, by Lawler's form of Yen's method. The routes not yet listed are split into
// families that share a beginning. A family waits under a lower bound, and is only searched, by A*
// with exact distances of the whole graph as H, when that bound is the lowest.

#include <algorithm>
#include <queue>
#include <tuple>

#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "routes/graph.hpp"

namespace ratrun {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

template <class Item>
using LowestFirst = std::priority_queue<Item, std::vector<Item>, std::greater<>>;

/// A route's beginning, stored as its last arc, so that routes share what they have in common.
struct Step {
    std::uint32_t before;
    std::uint32_t node;
    std::uint32_t length;
    std::uint8_t way;  ///< Which arc of the node before leads here.
};

/// The routes that start with `beginning` and do not go on by a `banned` arc.
struct Family {
    std::uint32_t length;  ///< Of its best route, or a lower bound while `best` is none.
    std::uint32_t best;
    std::uint32_t beginning;
    unsigned banned;

    friend auto operator<=>(const Family&, const Family&) = default;
};

std::vector<std::uint32_t> distances_to_goal(const RouteGraph& graph, Pacer& pacer) {
    std::vector<std::uint32_t> distance(graph.nodes.size(), none);
    LowestFirst<std::pair<std::uint32_t, std::uint32_t>> open;
    for (std::uint32_t node = 0; node < graph.nodes.size(); ++node) {
        for (const RouteGraph::Arc& arc : graph.nodes[node].ways()) {
            if (arc.to == RouteGraph::target) open.emplace(arc.length, node);
        }
    }
    distance[RouteGraph::target] = 0;
    while (!open.empty()) {
        const auto [length, node] = open.top();
        open.pop();
        pacer.tick();
        if (distance[node] != none) continue;
        distance[node] = length;
        for (const RouteGraph::Arc& arc : graph.nodes[node].ways()) {
            if (distance[arc.to] == none) open.emplace(length + arc.length, arc.to);
        }
    }
    return distance;
}

class RoutesByLength {
public:
    RoutesByLength(const RouteGraph& graph, const Control& control)
        : graph_(graph),
          pacer_(control, 0),
          left_(distances_to_goal(graph, pacer_)),
          closed_(graph.nodes.size()),
          reached_(graph.nodes.size()) {}

    bool run(const RouteVisitor& visit) {
        steps_.push_back({none, RouteGraph::source, 0, 0});
        families_.push({0, none, 0, 0});
        while (!families_.empty()) {
            if (steps_.size() * sizeof(Step) + families_.size() * sizeof(Family) >
                limits::ranking_bytes)
                fail("listing by length has filled its {} MiB of memory; ask for fewer routes",
                     limits::ranking_bytes >> 20);
            const Family family = families_.top();
            families_.pop();
            if (family.best == none) {
                search(family);
            } else if (visit(tiles_up_to(family.best))) {
                split(family);
            } else {
                return false;
            }
        }
        return true;
    }

private:
    void close_only(std::uint32_t step) {
        ++stamp_;
        for (; step != none; step = steps_[step].before) {
            closed_[steps_[step].node] = stamp_;
            pacer_.tick();
        }
    }

    void search(Family family) {
        close_only(family.beginning);
        // F, then H, so that ties go to the node nearest the goal; then the node, whence and how.
        LowestFirst<std::array<std::uint32_t, 5>> open;
        const auto leave = [&](std::uint32_t node, std::uint32_t g, unsigned banned) {
            for (std::uint32_t way = 0; way < graph_.nodes[node].degree; ++way) {
                const RouteGraph::Arc& arc = graph_.nodes[node].arcs[way];
                if ((banned >> way & 1) == 0 && closed_[arc.to] != stamp_)
                    open.push({g + arc.length + left_[arc.to], left_[arc.to], arc.to, node, way});
            }
        };
        const Step first = steps_[family.beginning];
        leave(first.node, first.length, family.banned);
        while (!open.empty() && closed_[RouteGraph::target] != stamp_) {
            const auto [f, h, node, from, way] = open.top();
            open.pop();
            pacer_.tick();
            if (closed_[node] == stamp_) continue;
            closed_[node] = stamp_;
            reached_[node] = {from, node, f - h, static_cast<std::uint8_t>(way)};
            leave(node, f - h, 0);
        }
        if (closed_[RouteGraph::target] != stamp_) return;
        family.length = reached_[RouteGraph::target].length;
        family.best = steps_.size();
        for (std::uint32_t node = RouteGraph::target; node != first.node;
             node = reached_[node].before) {
            steps_.push_back(reached_[node]);
            steps_.back().before = steps_.size();
        }
        steps_.back().before = family.beginning;
        families_.push(family);
    }

    /// Files the family's other routes by where they leave its best one.
    void split(const Family& family) {
        close_only(family.best);
        for (std::uint32_t step = family.best; step != family.beginning;
             step = steps_[step].before) {
            closed_[steps_[step].node] = 0;
            const std::uint32_t beginning = steps_[step].before;
            const unsigned banned =
                1U << steps_[step].way | (beginning == family.beginning ? family.banned : 0);
            const RouteGraph::Node& fork = graph_.nodes[steps_[beginning].node];
            std::uint32_t bound = none;
            for (std::uint32_t way = 0; way < fork.degree; ++way) {
                const RouteGraph::Arc& arc = fork.arcs[way];
                if ((banned >> way & 1) == 0 && closed_[arc.to] != stamp_)
                    bound = std::min(bound, steps_[beginning].length + arc.length + left_[arc.to]);
            }
            if (bound != none) families_.push({bound, none, beginning, banned});
        }
    }

    std::span<const Point> tiles_up_to(std::uint32_t step) {
        route_.assign(steps_[step].length + 1, graph_.nodes[RouteGraph::source].at);
        for (; steps_[step].before != none; step = steps_[step].before) {
            const Step& before = steps_[steps_[step].before];
            std::ranges::copy(graph_.tiles_of(graph_.nodes[before.node].arcs[steps_[step].way]),
                              &route_[before.length + 1]);
        }
        return route_;
    }

    const RouteGraph& graph_;
    Pacer pacer_;
    std::vector<std::uint32_t> left_;
    std::vector<std::uint64_t> closed_;  // where it equals `stamp_`
    std::uint64_t stamp_ = 0;
    std::vector<Step> reached_;  // by node, with `before` as a node
    std::vector<Step> steps_;
    LowestFirst<Family> families_;
    std::vector<Point> route_;
};

}  // namespace

bool list_by_length(const RouteGraph& graph, const RouteVisitor& visit, const Control& control) {
    return RoutesByLength(graph, control).run(visit);
}

}  // namespace ratrun
