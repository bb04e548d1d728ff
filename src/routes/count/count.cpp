// Counting by frontier-based search: Knuth's algorithm for the simple paths of a graph (The Art of
// Computer Programming, section 7.1.4), which Iwashita, Nakazawa, Kawahara, Uno and Minato describe
// in "Efficient Computation of the Number of Paths in a Grid Graph with Minimal Perfect Hash
// Functions" (2013). order.cpp picks the order of the vertices, frontier.hpp holds the states, and
// passes.cpp plays them through.
//
// Routes pass through the blocks of a maze one after another, so the blocks' counts multiply.

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>

#include "maze/cell_bits.hpp"
#include "maze/ends.hpp"
#include "maze/say.hpp"
#include "routes/count/big_number.hpp"
#include "routes/count/frontier.hpp"

namespace ratrun {
namespace {

struct Term {
    std::size_t steps;
    BigNumber routes;
};

/// A block's routes by rising length.
using Tally = std::vector<Term>;

struct Plan {
    std::vector<Turn> turns;
    std::uint32_t unit = 0;  ///< Divides every link's length; 0 if lengths are not wanted.
};

/// A low guess, so that a hopeless count is refused before it starts. Open ground fills a wide
/// frontier with states; in a maze, walls rule most of them out.
double least_bytes(const Order& order, const Neighbours& neighbours) {
    const double open =
        1.0 * std::ranges::count(neighbours, 4, &Neighbours::value_type::size) / neighbours.size();
    return 40 * std::exp(std::ranges::max(order.widths) - 5 + 5 * open * open);
}

/// Lengths are given in multiples of `unit`, or all as 0 if that is 0.
std::vector<Turn> turns_for(const Order& order, const Neighbours& neighbours, std::uint32_t unit) {
    constexpr unsigned waiting = 100;
    constexpr unsigned taken = 101;
    std::vector<unsigned> slot_of(neighbours.size(), waiting);
    unsigned busy = 0;
    const auto slot = [&](std::uint32_t vertex) {
        if (slot_of[vertex] == waiting) slot_of[vertex] = std::countr_one(busy);
        busy |= 1U << slot_of[vertex];
        return slot_of[vertex];
    };
    slot(Network::entry);
    slot(Network::exit);

    std::vector<Turn> turns;
    turns.reserve(order.vertices.size());
    for (const std::uint32_t vertex : order.vertices) {
        Turn turn{.slot = slot(vertex), .width = order.widths[turns.size()]};
        turn.touched = Key{1} << 5 * turn.slot;
        for (const RouteGraph::Arc& arc : neighbours[vertex]) {
            if (slot_of[arc.to] == taken) continue;
            const Turn::Join join{turn.slot, slot(arc.to), unit == 0 ? 0 : arc.length / unit};
            for (const Turn::Join& other : turn.extensions) {
                if (other.b != join.b)
                    turn.crossings.push_back({other.b, join.b, other.length + join.length});
            }
            turn.extensions.push_back(join);
            turn.touched |= Key{1} << 5 * join.b;
        }
        busy &= ~(1U << turn.slot);
        slot_of[vertex] = taken;
        turns.push_back(std::move(turn));
    }
    return turns;
}

Plan plan_for(const Network& block, bool by_length, const Budget& budget, Pacer& pacer) {
    const Neighbours neighbours = neighbours_in(block);
    const Order order = narrow_order(block, neighbours, pacer);
    if (order.vertices.empty())
        fail("this maze is too wide to count its routes, in any amount of memory");
    budget.expect(least_bytes(order, neighbours));
    std::uint32_t unit = 0;
    for (const NetworkLink& link : block.links)
        unit = by_length ? std::gcd(unit, link.arc.length) : 0;
    return {turns_for(order, neighbours, unit), unit};
}

Polynomial numbers_in(const std::vector<Limbs>& counts) {
    Polynomial numbers(counts.size());
    for (std::size_t i = 0; i < counts.size(); ++i)
        import_bits(numbers[i], counts[i].begin(), counts[i].end(), 64, false);
    return numbers;
}

/// Multiplies the tallies as polynomials, in which a power stands for a length.
std::vector<RouteCount::Length> lengths_of(const std::vector<Tally>& tallies,
                                           const BigNumber& total, const Budget& budget,
                                           const std::function<void()>& pause) {
    std::size_t fewest = 0;
    std::size_t spread = 0;
    std::size_t stride = 0;
    for (const Tally& tally : tallies) {
        fewest += tally.front().steps;
        spread += tally.back().steps - tally.front().steps;
        for (const Term& term : tally) stride = std::gcd(stride, term.steps - tally.front().steps);
    }
    stride = std::max<std::size_t>(stride, 1);
    const std::size_t terms = spread / stride + 1;
    budget.expect(0.5 * terms * msb(total));  // as numbers and as text

    std::vector<Polynomial> factors;
    for (const Tally& tally : tallies) {
        const auto place = [&](const Term& term) {
            return (term.steps - tally.front().steps) / stride;
        };
        Polynomial& factor = factors.emplace_back(place(tally.back()) + 1);
        for (const Term& term : tally) factor[place(term)] = term.routes;
    }
    const Polynomial product = product_of(std::move(factors), budget, pause);
    std::vector<RouteCount::Length> lengths;
    for (std::size_t term = 0; term < terms; ++term) {
        if (product[term] != 0) lengths.push_back({fewest + term * stride, product[term].str()});
        pause();
    }
    return lengths;
}

RouteCount count_any(const auto& maze, bool starts_at_goal, const CountOptions& options) {
    if (starts_at_goal)
        return {"1", std::vector<RouteCount::Length>(options.by_length ? 1 : 0, {0, "1"})};
    Budget budget(options.memory);
    Pacer pacer(options.control, 0);
    std::vector<Plan> plans;
    double work = 0;
    for (const Network& block : blocks_on_the_way(reduced_graph(maze, options.control), pacer)) {
        plans.push_back(plan_for(block, options.by_length, budget, pacer));
        work += work_in(plans.back().turns);
    }
    if (plans.empty()) return {"0"};

    double done = 0;
    const auto report = [&](double more) {
        if (options.control.stop.stop_requested()) throw Stopped();
        done += more;
        if (options.control.progress) options.control.progress(std::min(1.0, done / work));
    };
    std::vector<Tally> tallies;
    std::vector<Polynomial> sums;
    for (const Plan& plan : plans) {
        const Polynomial counts = numbers_in(count_through(plan.turns, budget, report));
        Tally& tally = tallies.emplace_back();
        for (std::size_t length = 0; length < counts.size(); ++length) {
            if (counts[length] != 0) tally.push_back({length * plan.unit, counts[length]});
        }
        sums.push_back({std::accumulate(counts.begin(), counts.end(), BigNumber())});
    }
    const auto pause = [&] { report(0); };
    const BigNumber total = product_of(std::move(sums), budget, pause)[0];
    if (!options.by_length) return {total.str()};
    return {total.str(), lengths_of(tallies, total, budget, pause)};
}

}  // namespace

RouteCount count_routes(const Maze& maze, const CountOptions& options) {
    check_ends(maze);
    return count_any(maze, std::ranges::count(maze.goals, maze.start) > 0, options);
}

RouteCount count_cell_routes(const CellMaze& maze, const CountOptions& options) {
    check_cell_ends(maze);
    return count_any(maze, maze.start == maze.goal, options);
}

}  // namespace ratrun
