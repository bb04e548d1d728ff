// Low points, as Hopcroft and Tarjan use them. The search starts at the goal, so that the one node
// with any number of corridors needs no frame.

#include <algorithm>

#include "routes/graph.hpp"

namespace ratrun {
namespace {

constexpr std::uint32_t unnumbered = UINT32_MAX;

/// A depth-first tree. `low` is the least `found` that a node's subtree has a corridor to.
struct Tree {
    std::vector<std::uint32_t> order;
    std::vector<std::uint32_t> parent;
    std::vector<std::uint32_t> found;
    std::vector<std::uint32_t> low;
};

Tree search_from_goal(const RouteGraph& graph, Pacer& pacer) {
    const std::vector<std::uint32_t> unset(graph.nodes.size(), unnumbered);
    Tree tree{{}, unset, unset, unset};
    const auto enter = [&](std::uint32_t node, std::uint32_t parent) {
        tree.parent[node] = parent;
        tree.found[node] = tree.low[node] = tree.order.size();
        tree.order.push_back(node);
    };
    enter(RouteGraph::target, unnumbered);
    std::vector<std::uint8_t> tried(graph.nodes.size());
    for (std::uint32_t root = 0; root < graph.nodes.size(); ++root) {
        if (tree.found[root] != unnumbered ||
            std::ranges::count(graph.nodes[root].ways(), RouteGraph::target,
                               &RouteGraph::Arc::to) == 0)
            continue;
        enter(root, RouteGraph::target);
        for (std::uint32_t at = root; at != RouteGraph::target;) {
            pacer.tick();
            if (tried[at] == graph.nodes[at].degree) {
                tree.low[tree.parent[at]] = std::min(tree.low[tree.parent[at]], tree.low[at]);
                at = tree.parent[at];
            } else if (const std::uint32_t next = graph.nodes[at].arcs[tried[at]++].to;
                       tree.found[next] == unnumbered) {
                enter(next, at);
                at = next;
            } else {
                tree.low[at] = std::min(tree.low[at], tree.found[next]);
            }
        }
    }
    return tree;
}

}  // namespace

std::vector<Network> blocks_on_the_way(const RouteGraph& graph, Pacer& pacer) {
    const Tree tree = search_from_goal(graph, pacer);
    if (tree.found[RouteGraph::source] == unnumbered) return {};
    const auto begins_block = [&](std::uint32_t node) {
        return tree.low[node] >= tree.found[tree.parent[node]];
    };

    // A node belongs to the block of the corridor to its parent, and is numbered within it.
    std::vector<std::uint32_t> block_of(graph.nodes.size(), unnumbered);
    std::vector<std::uint32_t> number(graph.nodes.size(), unnumbered);
    std::vector<Network> blocks;
    for (std::uint32_t at = RouteGraph::source; at != RouteGraph::target; at = tree.parent[at]) {
        const std::uint32_t entry = at;
        while (!begins_block(at)) at = tree.parent[at];
        number[entry] = Network::entry;
        block_of[at] = blocks.size();
        blocks.push_back({{graph.nodes[entry].at, graph.nodes[tree.parent[at]].at}});
    }
    for (const std::uint32_t node : std::span(tree.order).subspan(1)) {
        if (!begins_block(node)) block_of[node] = block_of[tree.parent[node]];
        if (block_of[node] == unnumbered) continue;
        Network& block = blocks[block_of[node]];
        if (number[node] == unnumbered) {
            number[node] = block.places.size();
            block.places.push_back(graph.nodes[node].at);
        }
        for (RouteGraph::Arc arc : graph.nodes[node].ways()) {
            if (tree.found[arc.to] > tree.found[node]) continue;
            arc.to = block_of[arc.to] == block_of[node] ? number[arc.to] : Network::exit;
            block.links.push_back({number[node], arc});
        }
    }
    return blocks;
}

}  // namespace ratrun
