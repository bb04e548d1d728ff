// Depth-first listing with sets of nodes as words. What lies ahead of a walk depends only on where
// it stands and on the nodes that can still reach the goal. Most routes end in the same few such
// positions, so a small cache knows where each next leads and what tiles that adds.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "maze/watch.hpp"
#include "routes/listers.hpp"

namespace ratrun {
namespace {

using Nodes = std::uint64_t;

constexpr Nodes only(std::uint32_t node) {
    return Nodes{1} << node;
}

/// A node, and the free nodes from which the goal can be reached without it.
struct Position {
    Nodes useful = 0;
    std::uint8_t node = RouteGraph::target;
    std::uint8_t choices = 0;  ///< A bit for each arc into `useful`.
};

/// Taking an arc, and then every arc that is the only choice.
struct Move {
    static constexpr std::size_t short_run = 8;

    Nodes useful = 0;  ///< With `arc`, the cache's key.
    const RouteGraph::Arc* arc = nullptr;
    Position next;
    std::uint32_t length = 0;
    /// Of a run of up to `short_run` tiles; a longer move is a single arc.
    std::array<Point, short_run> tiles{};
};

class Moves {
public:
    explicit Moves(const RouteGraph& graph) : graph_(graph) {
        for (std::uint32_t node = 0; node < graph.nodes.size(); ++node) {
            for (const RouteGraph::Arc& arc : graph.nodes[node].ways())
                leading_to_[arc.to] |= only(node);
        }
    }

    [[nodiscard]] Position position(std::uint32_t node, Nodes free) const {
        if (node == RouteGraph::target) return {};
        free &= ~only(node);
        Position found{only(RouteGraph::target), static_cast<std::uint8_t>(node)};
        for (Nodes edge = found.useful; edge != 0;) {
            const Nodes fresh = leading_to_[std::countr_zero(edge)] & free & ~found.useful;
            found.useful |= fresh;
            edge = (edge & (edge - 1)) | fresh;
        }
        for (std::uint32_t way = 0; way < graph_.nodes[node].degree; ++way)
            found.choices |= (found.useful >> graph_.nodes[node].arcs[way].to & 1) << way;
        return found;
    }

    /// The move along the first of the position's choices.
    const Move& first_from(const Position& from) {
        const RouteGraph::Arc* arc = first_arc(from);
        Move& move =
            cache_[(from.useful * 0x9E3779B97F4A7C15 + arc->first_tile * 0xBF58476D1CE4E5B9) >>
                   (64 - cache_bits)];
        if (move.useful != from.useful || move.arc != arc) [[unlikely]]
            work_out(move, from);
        return move;
    }

private:
    static constexpr int cache_bits = 12;

    [[nodiscard]] const RouteGraph::Arc* first_arc(const Position& from) const {
        return &graph_.nodes[from.node].arcs[std::countr_zero(from.choices)];
    }

    void work_out(Move& move, const Position& from) const {
        move = {from.useful, first_arc(from), from};
        do {
            const RouteGraph::Arc& arc = *first_arc(move.next);
            if (move.length + arc.length <= Move::short_run) {
                std::ranges::copy(graph_.tiles_of(arc), &move.tiles[move.length]);
            } else if (move.length > 0) {
                return;
            }
            move.length += arc.length;
            move.next = position(arc.to, move.next.useful);
        } while (std::has_single_bit(move.next.choices));
    }

    const RouteGraph& graph_;
    std::array<Nodes, small_graph> leading_to_{};
    std::vector<Move> cache_{std::size_t{1} << cache_bits};
};

}  // namespace

bool list_small(const RouteGraph& graph, const RouteVisitor& visit, const Control& control) {
    struct Fork {
        Position untried;
        std::size_t tiles = 0;
    };
    Pacer pacer(control, 0);
    Moves moves(graph);
    std::vector<Point> route(graph.tiles.size() + 1 + Move::short_run,
                             graph.nodes[RouteGraph::source].at);
    std::array<Fork, small_graph> forks{{{moves.position(RouteGraph::source, ~Nodes{0}), 1}}};
    for (std::size_t open = forks[0].untried.choices != 0 ? 1 : 0; open > 0;) {
        auto [at, tiles] = forks[--open];
        while (at.node != RouteGraph::target) {
            forks[open] = {at, tiles};
            forks[open].untried.choices &= at.choices - 1;
            open += forks[open].untried.choices != 0;
            const Move& move = moves.first_from(at);
            if (move.length <= Move::short_run) {
                std::memcpy(&route[tiles], move.tiles.data(), sizeof move.tiles);
            } else {
                std::ranges::copy(graph.tiles_of(*move.arc), &route[tiles]);
            }
            tiles += move.length;
            at = move.next;
        }
        if (!visit({route.data(), tiles})) return false;
        pacer.tick(tiles);
    }
    return true;
}

}  // namespace ratrun
