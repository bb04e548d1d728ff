// Depth-first listing with sets of nodes as words. What lies ahead of a walk depends only on where
// it stands and on the nodes that can still reach the goal. Most routes end in the same few such
// positions, so their endings are worked out once and then played back.

#include <algorithm>
#include <bit>
#include <cstring>

#include "routes/graph.hpp"

namespace ratrun {
namespace {

using Nodes = std::uint64_t;

constexpr Nodes only(std::uint32_t node) {
    return Nodes{1} << node;
}

/// A node, and the free nodes from which the goal can be reached without it.
struct Position {
    Nodes useful = 0;
    std::uint32_t node = RouteGraph::target;

    friend bool operator==(const Position&, const Position&) = default;
};

/// Turns the previous ending into the next: keep this many of its tiles, and add those of a run.
struct Change {
    std::uint32_t kept;
    std::uint32_t first_tile;
    std::uint32_t added;
};

/// Every way from a position to the goal.
struct Endings {
    Position from;
    std::uint32_t first_change = 0;
    std::uint32_t changes = 0;
};

class Lister {
public:
    explicit Lister(const RouteGraph& graph) : graph_(graph) {
        changes_.reserve(most_tiles / 2);
        tiles_.reserve(most_tiles);
        for (std::uint32_t node = 0; node < graph.nodes.size(); ++node) {
            for (const RouteGraph::Arc& arc : graph.nodes[node].ways())
                leading_to_[arc.to] |= only(node);
        }
    }

    bool run(const RouteVisitor& visit, Pacer pacer) {
        struct Choice {
            Position at;
            std::size_t tiles = 1;
            std::uint32_t tried = 0;
        };
        std::vector<Point> route(graph_.tiles.size() + 1 + short_run,
                                 graph_.nodes[RouteGraph::source].at);
        std::vector<Choice> frames{{position(RouteGraph::source, ~Nodes{0})}};
        while (!frames.empty()) {
            auto& [at, tiles, tried] = frames.back();
            if (tried == graph_.nodes[at.node].degree) {
                frames.pop_back();
                continue;
            }
            const RouteGraph::Arc& arc = graph_.nodes[at.node].arcs[tried++];
            if ((at.useful & only(arc.to)) == 0) continue;
            std::ranges::copy(graph_.tiles_of(arc), &route[tiles]);
            const Choice next{position(arc.to, at.useful), tiles + arc.length};
            if (std::popcount(next.at.useful) > few_nodes) {
                frames.push_back(next);
                continue;
            }
            if (tiles_.size() + changes_.size() > most_tiles) forget();
            const Endings endings = endings_from(next.at);
            if (!play(endings, route.data(), next.tiles, visit)) return false;
            pacer.tick(endings.changes);
        }
        return true;
    }

private:
    static constexpr int few_nodes = 17;
    static constexpr int cache_bits = 15;
    static constexpr std::size_t most_tiles = 1 << 21;
    static constexpr std::size_t short_run = 12;

    [[nodiscard]] Position position(std::uint32_t node, Nodes free) const {
        if (node == RouteGraph::target) return {};
        free &= ~only(node);
        Nodes useful = only(RouteGraph::target);
        // Those with two neighbours among the useful ones, or one and `node`; the rest are dead
        // ends.
        Nodes once = leading_to_[node];
        Nodes twice = useful;
        for (Nodes edge = useful; edge != 0;) {
            const Nodes beside = leading_to_[std::countr_zero(edge)] & free;
            twice |= once & beside;
            once |= beside;
            edge = (edge & (edge - 1)) | (beside & ~useful);
            useful |= beside;
        }
        useful &= twice;
        return {useful, node};
    }

    [[nodiscard]] std::span<const Change> changes_of(const Endings& endings) const {
        return {&changes_[endings.first_change], endings.changes};
    }

    bool play(const Endings& endings, Point* route, std::size_t before,
              const RouteVisitor& visit) const {
        const Point* const tiles = tiles_.data();
        for (const auto [kept, first, added] : changes_of(endings)) {
            // Most runs are short, and copying a fixed length needs no branch.
            std::memcpy(route + before + kept, tiles + first, short_run * sizeof(Point));
            if (added > short_run) std::copy_n(tiles + first, added, route + before + kept);
            if (!visit({route, before + kept + added})) return false;
        }
        return true;
    }

    // NOLINTNEXTLINE(misc-no-recursion): at most `few_nodes` deep.
    Endings endings_from(const Position& from) {
        if (from.node == RouteGraph::target) return {from, 0, 1};
        Endings& cached =
            cache_[(from.useful * 0x9E3779B97F4A7C15 + from.node * 0xBF58476D1CE4E5B9) >>
                   (64 - cache_bits)];
        if (cached.from == from) return cached;
        const std::span<const RouteGraph::Arc> arcs = graph_.nodes[from.node].ways();
        std::array<Endings, RouteGraph::most_arcs> after{};
        for (std::size_t way = 0; way < arcs.size(); ++way) {
            if ((from.useful & only(arcs[way].to)) != 0)
                after[way] = endings_from(position(arcs[way].to, from.useful));
        }
        const auto first = static_cast<std::uint32_t>(changes_.size());
        for (std::size_t way = 0; way < arcs.size(); ++way) {
            if (after[way].changes == 0) continue;
            const std::size_t begin = changes_.size();
            changes_.resize(begin + after[way].changes);
            std::ranges::transform(changes_of(after[way]), &changes_[begin],
                                   [length = arcs[way].length](Change change) {
                                       change.kept += length;
                                       return change;
                                   });
            changes_[begin] = run_of(arcs[way], changes_[begin]);
        }
        return cached = {from, first, static_cast<std::uint32_t>(changes_.size()) - first};
    }

    /// A change that keeps nothing: the arc, and then the run of `rest`.
    Change run_of(const RouteGraph::Arc& arc, const Change& rest) {
        const auto first = static_cast<std::uint32_t>(tiles_.size() - short_run);
        tiles_.resize(tiles_.size() + arc.length + rest.added);
        std::copy_n(&tiles_[rest.first_tile], rest.added,
                    std::ranges::copy(graph_.tiles_of(arc), &tiles_[first]).out);
        return {0, first, arc.length + rest.added};
    }

    void forget() {
        std::ranges::fill(cache_, Endings{});
        changes_.resize(1);
        tiles_.resize(short_run);
    }

    const RouteGraph& graph_;
    std::array<Nodes, small_graph> leading_to_{};
    std::vector<Endings> cache_{std::size_t{1} << cache_bits};
    std::vector<Change> changes_{1};       // the first is the goal's own: no change
    std::vector<Point> tiles_{short_run};  // with that many to spare at the end
};

}  // namespace

bool list_small(const RouteGraph& graph, const RouteVisitor& visit, const Control& control) {
    return Lister(graph).run(visit, Pacer(control, 0));
}

}  // namespace ratrun
