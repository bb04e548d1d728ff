#include "search/index/hierarchy.hpp"

#include <numeric>

#include "maze/disjoint_sets.hpp"

namespace ratrun {
namespace {

class Contraction {
public:
    Contraction(const Corners& corners, const LinkTable& graph)
        : corners_(corners), arcs_(graph.corners()), nearby_(graph.corners(), far) {
        for (CornerId corner = 0; corner < graph.corners(); ++corner) {
            arcs_[corner].reserve(graph.of(corner).size());
            for (const CornerLink link : graph.of(corner)) arcs_[corner].push_back({link, 0});
        }
    }

    /// Takes out the corners with the fewest links first, and in one round no two neighbours, which
    /// keeps the hierarchy low.
    void thin_out(std::vector<CornerId>& core, Pacer& pacer) {
        constexpr std::size_t most_links = 11;  // beyond that, landmarks do better than shortcuts
        enum class State : std::uint8_t { untried, just_changed, needed, gone };
        std::vector<State> states(arcs_.size());
        for (std::size_t limit = 2; limit <= most_links;) {
            for (const CornerId corner : core) {
                if (states[corner] != State::untried || arcs_[corner].size() > limit) continue;
                pacer.idle(16);
                states[corner] = take_out(corner) ? State::gone : State::needed;
                if (states[corner] == State::needed) continue;
                for (const Arc& arc : arcs_[corner]) states[arc.to] = State::just_changed;
            }
            const std::size_t gone =
                std::erase_if(core, [&](CornerId corner) { return states[corner] == State::gone; });
            for (const CornerId corner : core) {
                if (states[corner] == State::just_changed) states[corner] = State::untried;
            }
            if (gone * 16 <= core.size()) limit += 1 + limit / 4;
        }
    }

    void write_to(Hierarchy& hierarchy) {
        for (const std::vector<Arc>& arcs : arcs_) {
            for (const Arc& arc : arcs) {
                hierarchy.upward.links.push_back({arc.to, arc.length});
                hierarchy.ways.push_back(arc.way);
            }
            hierarchy.upward.end_corner();
        }
        hierarchy.shortcuts = std::move(shortcuts_);
    }

private:
    struct Arc : CornerLink {
        Way way;
    };
    static constexpr Length far = Metric::exact_below;

    /// Lists the pairs of neighbours that have no way as short, of one link or two, round the
    /// corner. False if there are too many.
    bool find_bridges(CornerId corner) {
        const std::vector<Arc>& arcs = arcs_[corner];
        const std::size_t most = arcs.size();
        bridges_.clear();
        for (std::size_t i = 0; i + 1 < arcs.size() && bridges_.size() <= most; ++i) {
            const std::vector<Arc>& from_first = arcs_[arcs[i].to];
            for (const Arc& arc : from_first) nearby_[arc.to] = arc.length;
            nearby_[corner] = far;
            bool fits = true;
            for (std::size_t j = i + 1; j < arcs.size(); ++j) {
                const Length through = arcs[i].length + arcs[j].length;
                fits &= through < far;
                const auto is_as_short = [&](const Arc& arc) {
                    return nearby_[arc.to] + arc.length <= through;
                };
                if (nearby_[arcs[j].to] > through &&
                    std::ranges::none_of(arcs_[arcs[j].to], is_as_short))
                    bridges_.emplace_back(arcs[i], arcs[j]);
            }
            for (const Arc& arc : from_first) nearby_[arc.to] = far;
            if (!fits) return false;
        }
        return bridges_.size() <= most;
    }

    bool take_out(CornerId corner) {
        if (!find_bridges(corner)) return false;
        for (const Arc& arc : arcs_[corner]) unlink(arc.to, corner);
        for (const auto& [one, other] : bridges_) {
            const Way way = 2 * shortcuts_.size();
            shortcuts_.push_back({corners_.place(corner), one.way ^ 1, other.way});
            unlink(one.to, other.to);
            unlink(other.to, one.to);
            arcs_[one.to].push_back({{other.to, one.length + other.length}, way});
            arcs_[other.to].push_back({{one.to, one.length + other.length}, way + 1});
        }
        return true;
    }

    void unlink(CornerId from, CornerId to) {
        std::erase_if(arcs_[from], [&](const Arc& arc) { return arc.to == to; });
    }

    const Corners& corners_;
    std::vector<std::vector<Arc>> arcs_;
    std::vector<Length> nearby_;  ///< The links of one corner, by where they lead.
    std::vector<std::pair<Arc, Arc>> bridges_;
    std::vector<Shortcut> shortcuts_{{}};
};

std::vector<CornerId> parts_of(const LinkTable& graph) {
    DisjointSets sets(graph.corners());
    for (CornerId corner = 0; corner < graph.corners(); ++corner) {
        for (const CornerLink link : graph.of(corner)) sets.join(corner, link.to);
    }
    std::vector<CornerId> parts(graph.corners());
    for (CornerId corner = 0; corner < graph.corners(); ++corner) parts[corner] = sets.find(corner);
    return parts;
}

}  // namespace

Way Hierarchy::way_up(CornerId from, CornerId to) const {
    if (ways.empty()) return 0;
    return ways[&*std::ranges::find(upward.of(from), to, &CornerLink::to) - upward.links.data()];
}

std::size_t Hierarchy::bytes() const {
    return bytes_of(upward.first) + bytes_of(upward.links) + bytes_of(ways) + bytes_of(shortcuts) +
           bytes_of(core) + bytes_of(parts);
}

Hierarchy contract(const Corners& corners, LinkTable graph, std::size_t most_bytes, Pacer& pacer) {
    Hierarchy hierarchy;
    hierarchy.core.resize(graph.corners());
    std::iota(hierarchy.core.begin(), hierarchy.core.end(), 0);
    constexpr std::size_t bytes_a_corner = 64;
    constexpr std::size_t bytes_a_link = 36;
    if (graph.corners() * bytes_a_corner + graph.links.size() * bytes_a_link > most_bytes) {
        hierarchy.upward = std::move(graph);
    } else {
        Contraction contraction(corners, graph);
        graph = {};
        contraction.thin_out(hierarchy.core, pacer);
        contraction.write_to(hierarchy);
    }
    hierarchy.parts = parts_of(hierarchy.upward);
    return hierarchy;
}

}  // namespace ratrun
