// Routes pass through the blocks of a maze one after another, so the blocks' counts multiply.

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

#include "maze/ends.hpp"
#include "maze/say.hpp"
#include "ratrun/routes.hpp"
#include "routes/count/passes.hpp"

namespace ratrun {
namespace {

struct Term {
    std::size_t steps;
    mpz_class routes;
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

Plan plan_for(const Network& block, bool by_length, const Budget& budget, Pacer& pacer) {
    const Neighbours neighbours = neighbours_in(block);
    const Order order = narrow_order(block, neighbours, pacer);
    if (order.vertices.empty())
        fail("this maze is too wide to count its routes, in any amount of memory");
    budget.expect(least_bytes(order, neighbours));
    std::uint32_t unit = 0;
    for (const Link& link : block.links) unit = by_length ? std::gcd(unit, link.arc.length) : 0;
    return {turns_for(order, neighbours, unit), unit};
}

/// In pairs, so that the long multiplications are few.
mpz_class product_of(std::vector<mpz_class> factors, const std::function<void(double)>& report) {
    for (std::size_t gap = 1; gap < factors.size(); gap *= 2) {
        for (std::size_t i = 0; i + gap < factors.size(); i += 2 * gap) {
            factors[i] *= std::exchange(factors[i + gap], {});
            report(0);
        }
    }
    return factors[0];
}

/// Multiplies the tallies as polynomials, each written as one integer whose digits are its counts.
std::vector<RouteCount::Length> lengths_of(const std::vector<Tally>& tallies,
                                           const mpz_class& total, const Budget& budget,
                                           const std::function<void(double)>& report) {
    std::size_t fewest = 0;
    std::size_t spread = 0;
    std::size_t stride = 0;
    for (const Tally& tally : tallies) {
        fewest += tally.front().steps;
        spread += tally.back().steps - tally.front().steps;
        for (const Term& term : tally) stride = std::gcd(stride, term.steps - tally.front().steps);
    }
    stride = std::max<std::size_t>(stride, 1);
    const std::size_t limbs = mpz_size(total.get_mpz_t());
    const std::size_t terms = spread / stride + 1;
    budget.expect(8.0 * terms * limbs * sizeof(mp_limb_t));  // with GMP's scratch and the text

    std::vector<mpz_class> factors(tallies.size());
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        const auto place = [&](const Term& term) {
            return (term.steps - tallies[i].front().steps) / stride * limbs;
        };
        std::vector<mp_limb_t> digits(place(tallies[i].back()) + limbs);
        for (const Term& term : tallies[i])
            mpz_export(&digits[place(term)], nullptr, -1, sizeof(mp_limb_t), 0, 0,
                       term.routes.get_mpz_t());
        mpz_import(factors[i].get_mpz_t(), digits.size(), -1, sizeof(mp_limb_t), 0, 0,
                   digits.data());
    }
    const mpz_class product = product_of(std::move(factors), report);
    const std::span digits(mpz_limbs_read(product.get_mpz_t()), mpz_size(product.get_mpz_t()));
    std::vector<RouteCount::Length> lengths;
    for (std::size_t term = 0; term < terms; ++term) {
        mpz_t view;
        const mpz_class routes(mpz_roinit_n(view, &digits[term * limbs],
                                            std::min(limbs, digits.size() - term * limbs)));
        if (routes != 0) lengths.push_back({fewest + term * stride, routes.get_str()});
        report(0);
    }
    return lengths;
}

}  // namespace

RouteCount count_routes(const Maze& maze, const CountOptions& options) {
    check_ends(maze);
    if (std::ranges::count(maze.goals, maze.start) > 0)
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
    std::vector<mpz_class> sums;
    for (const Plan& plan : plans) {
        const std::vector<mpz_class> counts = count_through(plan.turns, budget, report);
        Tally& tally = tallies.emplace_back();
        for (std::size_t length = 0; length < counts.size(); ++length) {
            if (counts[length] != 0) tally.push_back({length * plan.unit, counts[length]});
        }
        sums.push_back(std::accumulate(counts.begin(), counts.end(), mpz_class()));
    }
    const mpz_class total = product_of(std::move(sums), report);
    if (!options.by_length) return {total.get_str()};
    return {total.get_str(), lengths_of(tallies, total, budget, report)};
}

}  // namespace ratrun
