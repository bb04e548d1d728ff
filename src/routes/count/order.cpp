// The order of the vertices decides the cost of counting. Straight sweeps suit open grids; in a
// maze, a beam search finds frontiers that follow the walls.

#include "routes/count/order.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <unordered_set>

#include "maze/random.hpp"

namespace ratrun {
namespace {

constexpr double hopeless = std::numeric_limits<double>::infinity();

/// What a frontier vertex adds to the width, by how many of its links are decided: with two, it
/// can also be passed through already.
double weight(unsigned decided) {
    return decided == 0 ? 0 : decided == 1 ? 0.92 : 1.18;
}

/// The beginning of an order.
class Sweep {
public:
    explicit Sweep(const Neighbours& neighbours)
        : neighbours_(&neighbours), decided_(neighbours.size()) {
        // The link that closes the route is decided from the beginning.
        decided_[Network::entry] = decided_[Network::exit] = 1;
    }

    /// A vertex that joins many goals waits until it has no more choices than any other.
    [[nodiscard]] bool can_take(std::uint32_t vertex) const {
        const auto& links = (*neighbours_)[vertex];
        return links.size() <= RouteGraph::most_arcs ||
               std::ranges::count_if(links, [&](const RouteGraph::Arc& arc) {
                   return decided_[arc.to] != taken;
               }) <= std::ptrdiff_t{RouteGraph::most_arcs};
    }

    [[nodiscard]] double widening(std::uint32_t vertex) const {
        double change = -weight(decided_[vertex]);
        for (const RouteGraph::Arc& arc : (*neighbours_)[vertex]) {
            const unsigned decided = decided_[arc.to];
            if (decided != taken) change += weight(decided + 1) - weight(decided);
        }
        return change;
    }

    void take(std::uint32_t vertex) {
        if (decided_[vertex] == 0) frontier.push_back(vertex);
        width -= weight(decided_[vertex]);
        decided_[vertex] = taken;
        for (const RouteGraph::Arc& arc : (*neighbours_)[vertex]) {
            std::uint8_t& decided = decided_[arc.to];
            if (decided >= 2) continue;
            if (decided == 0) frontier.push_back(arc.to);
            width += weight(decided + 1) - weight(decided);
            ++decided;
        }
        cost = frontier.size() > most_slots ? hopeless : cost + std::exp(width);
        std::erase(frontier, vertex);
        hash ^= scramble(vertex + 1);
    }

    std::vector<std::uint32_t> frontier{Network::entry, Network::exit};
    double width = 2 * weight(1);
    double cost = 0;
    std::uint64_t hash = 0;  ///< Of the set of vertices taken.

private:
    static constexpr std::uint8_t taken = 3;

    const Neighbours* neighbours_;
    std::vector<std::uint8_t> decided_;
};

class Search {
public:
    Search(const Neighbours& neighbours, Pacer& pacer) : neighbours_(neighbours), pacer_(pacer) {}

    /// Keeps the order if it is the best so far.
    void offer(std::vector<std::uint32_t> vertices) {
        Sweep sweep(neighbours_);
        std::vector<double> widths;
        for (std::size_t i = 0; i < vertices.size() && sweep.cost < cost; ++i) {
            if (!sweep.can_take(vertices[i]))
                std::rotate(&vertices[i], &vertices[i] + 1, vertices.data() + vertices.size());
            sweep.take(vertices[i]);
            widths.push_back(sweep.width);
        }
        if (sweep.cost >= cost) return;
        cost = sweep.cost;
        best = {std::move(vertices), std::move(widths)};
    }

    void beam(std::uint32_t first, std::size_t breadth) {
        std::vector<Sweep> sweeps{Sweep(neighbours_)};
        if (!sweeps[0].can_take(first)) return;
        sweeps[0].take(first);
        std::vector<std::vector<Choice>> history{{{0, 0, first}}};
        while (history.size() < neighbours_.size()) {
            history.push_back(best_choices(sweeps, breadth));
            if (history.back().empty()) return;
            sweeps = make(history.back(), sweeps);
        }
        std::vector<std::uint32_t> vertices(history.size());
        for (std::size_t level = history.size(), chosen = 0; level-- > 0;) {
            vertices[level] = history[level][chosen].vertex;
            chosen = history[level][chosen].sweep;
        }
        offer(vertices);
        std::ranges::reverse(vertices);
        offer(vertices);
    }

    Order best;
    double cost = hopeless;
    double effort = 0;  ///< Roughly in nanoseconds, but the same on every run.

private:
    struct Choice {
        double score;
        std::uint32_t sweep;
        std::uint32_t vertex;

        friend auto operator<=>(const Choice&, const Choice&) = default;
    };

    std::vector<Choice> best_choices(const std::vector<Sweep>& sweeps, std::size_t breadth) {
        // A wide frontier will cost for many vertices to come.
        constexpr double foresight = 100;
        std::vector<Choice> choices;
        for (std::uint32_t i = 0; i < sweeps.size(); ++i) {
            const Sweep& sweep = sweeps[i];
            if (sweep.cost >= cost) continue;
            const std::size_t first = choices.size();
            for (const std::uint32_t vertex : sweep.frontier) {
                if (!sweep.can_take(vertex)) continue;
                const double widening = sweep.widening(vertex);
                // A step that widens nothing is never worth putting off.
                const bool is_free = widening < 1e-9;
                if (is_free) choices.resize(first);
                choices.push_back(
                    {sweep.cost + foresight * std::exp(sweep.width + widening), i, vertex});
                if (is_free) break;
            }
            effort += 400;
            pacer_.tick(sweep.frontier.size());
        }
        std::ranges::sort(choices);
        std::vector<Choice> kept;
        std::unordered_set<std::uint64_t> seen;
        for (const Choice& choice : choices) {
            if (seen.insert(sweeps[choice.sweep].hash ^ scramble(choice.vertex + 1)).second)
                kept.push_back(choice);
            if (kept.size() == breadth) break;
        }
        return kept;
    }

    std::vector<Sweep> make(const std::vector<Choice>& choices, std::vector<Sweep>& sweeps) {
        std::vector<int> uses(sweeps.size());
        for (const Choice& choice : choices) ++uses[choice.sweep];
        std::vector<Sweep> next;
        next.reserve(choices.size());
        for (const Choice& choice : choices) {
            if (--uses[choice.sweep] == 0) {
                next.push_back(std::move(sweeps[choice.sweep]));
            } else {
                next.push_back(sweeps[choice.sweep]);
                effort += static_cast<double>(neighbours_.size()) / 16;
            }
            next.back().take(choice.vertex);
        }
        return next;
    }

    const Neighbours& neighbours_;
    Pacer& pacer_;
};

std::vector<std::uint32_t> sorted_along(const Network& network, Point axis) {
    std::vector<std::uint32_t> vertices(network.places.size());
    std::iota(vertices.begin(), vertices.end(), 0U);
    std::ranges::sort(vertices, {}, [&](std::uint32_t vertex) {
        const Point p = network.places[vertex];
        return std::array{p.x * axis.x + p.y * axis.y, p.y, p.x};
    });
    return vertices;
}

}  // namespace

Neighbours neighbours_in(const Network& network) {
    Neighbours neighbours(network.places.size());
    for (const auto& [from, arc] : network.links) {
        neighbours[from].push_back(arc);
        neighbours[arc.to].push_back({from, arc.length});
    }
    return neighbours;
}

Order narrow_order(const Network& network, const Neighbours& neighbours, Pacer& pacer) {
    Search search(neighbours, pacer);
    std::vector<std::uint32_t> corners;
    for (const Point axis : {Point{1, 1}, Point{1, -1}, Point{0, 1}, Point{1, 0}}) {
        const std::vector<std::uint32_t> vertices = sorted_along(network, axis);
        corners.insert(corners.end(), {vertices.front(), vertices.back()});
        search.offer(vertices);
        pacer.tick(vertices.size());
    }
    // Search while that takes a small part of the time that the best order so far would.
    const auto worthwhile = [&] {
        const double longest = search.cost == hopeless ? 5e8 : 3e9;
        return search.effort < std::min(longest, (search.cost - 100.0 * neighbours.size()) / 10);
    };
    for (std::size_t breadth = 2; breadth <= 2048; breadth *= 2) {
        for (const std::uint32_t corner : corners) {
            if (worthwhile()) search.beam(corner, breadth);
        }
    }
    return search.best;
}

}  // namespace ratrun
