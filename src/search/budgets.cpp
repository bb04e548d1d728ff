// Searches that stop early: at a budget of movement, or at one of work.

#include <cmath>
#include <queue>

#include "maze/ends.hpp"
#include "maze/say.hpp"
#include "search/solver_memory.hpp"
#include "search/textbook/graph.hpp"
#include "search/walkers/body.hpp"

namespace ratrun {

/// A best-first search that can be left between any two tiles. It keeps nothing of the ground, and
/// counts costs as people do, so that the ground may change meanwhile.
class Expansion {
public:
    Expansion(const Graph& graph, bool guesses) : nodes_(graph), guesses_(guesses) {
        reach(graph, {graph.start(), 0, graph.start()});
    }

    /// Takes the best open tile, and opens its neighbours. Nothing if there is none.
    std::optional<ReachedPlace> take(const Graph& graph) {
        while (!open_.empty() && nodes_[open_.top().at].is_taken) open_.pop();
        if (open_.empty()) return std::nullopt;
        Node& node = nodes_[open_.top().at];
        const ReachedPlace taken{open_.top().at, node.cost, node.from};
        node.is_taken = true;
        for (const auto [next, cost] : graph.steps_from(taken.at))
            reach(graph, {next, taken.cost + graph.plain(cost), taken.at});
        return taken;
    }

    Route route_to(Point end) {
        Route route{{end}};
        for (; nodes_[end].from != end; route.points.push_back(end)) end = nodes_[end].from;
        std::ranges::reverse(route.points);
        return route;
    }

private:
    struct Node {
        double cost = 0;
        Point from;
        bool is_reached = false;
        bool is_taken = false;
    };
    struct Entry {
        double f;
        double h;
        Point at;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    void reach(const Graph& graph, const ReachedPlace& arrival) {
        Node& node = nodes_[arrival.at];
        if (node.is_taken || (node.is_reached && node.cost <= arrival.cost)) return;
        node = {arrival.cost, arrival.from, true};
        const double h = guesses_ ? graph.plain(graph.guess(arrival.at)) : 0;
        open_.push({arrival.cost + h, h, arrival.at});
    }

    PlaceMap<Node> nodes_;
    bool guesses_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

std::vector<ReachedPlace> Solver::within(Point start, double budget, const SolveOptions& options) {
    const WalkerView view(memory_->space_for(options), options);
    memory_->check_start(start, options.body);
    if (std::isnan(budget) || budget < 0) fail("a budget is 0 or more, not {}", budget);
    const Graph graph(view.space.grid, nullptr, start, {&start, 1}, view.options());
    Pacer pacer(options.control, 0);
    Expansion expansion(graph, false);
    std::vector<ReachedPlace> arrivals;
    // A sum of decimals may come out a hair over the budget that it equals.
    for (std::optional<ReachedPlace> next;
         (next = expansion.take(graph)) && next->cost <= budget * (1 + 1e-12); pacer.tick())
        arrivals.push_back(*next);
    return arrivals;
}

class SlicedSearch::State {
public:
    State(std::weak_ptr<Workspace> space, Point start, Point goal, SolveOptions options)
        : space_(std::move(space)), start_(start), goal_(goal), options_(std::move(options)) {}

    bool advance(std::size_t tiles) {
        if (is_done_) return true;
        const std::shared_ptr<Workspace> space = space_.lock();
        if (!space) fail("this search's solver has been replaced or destroyed");
        WalkerView view(*space, options_);
        Regions& regions = space->regions_for(options_);
        if (!expansion_ || !regions.joins(start_, targets_[0])) {
            expansion_.reset();
            if (!regions.joins(start_, options_.nearest ? start_ : goal_)) return is_done_ = true;
            targets_ = view.targets(start_, {&goal_, 1});
        }
        const Graph graph(space->grid, nullptr, start_, targets_, view.options());
        if (!expansion_) expansion_.emplace(graph, true);
        for (Pacer pacer(options_.control, 0); tiles > 0; --tiles) {
            pacer.tick();
            const std::optional<ReachedPlace> taken = expansion_->take(graph);
            if (taken && !graph.is_goal(taken->at)) continue;
            Route found = taken ? expansion_->route_to(taken->at) : Route{};
            expansion_.reset();
            // Where a change has spoilt it, or opened a way to come nearer, the next call starts
            // again.
            if (!taken || !GroundRules(space->grid, view.options()).allows(found) ||
                std::ranges::count(view.targets(start_, {&goal_, 1}), taken->at) == 0)
                return false;
            view.finish(found, {&goal_, 1});
            route = std::move(found);
            return is_done_ = true;
        }
        return false;
    }

    std::optional<Route> route;

private:
    std::weak_ptr<Workspace> space_;
    Point start_;
    Point goal_;
    SolveOptions options_;
    std::vector<Point> targets_;
    std::optional<Expansion> expansion_;
    bool is_done_ = false;
};

SlicedSearch::SlicedSearch(Solver& solver, Point start, Point goal, const SolveOptions& options) {
    solver.memory_->space_for(options);
    state_ = std::make_unique<State>(solver.memory_->spaces.at(options.body), start, goal, options);
    check_search(options);
    solver.memory_->check_start(start, options.body);
    check_goals(solver.grid(), {&goal, 1}, options.nearest);
    if (!options.nearest) goals_that_fit(solver.grid(), {&goal, 1}, options.body);
}

SlicedSearch::SlicedSearch(SlicedSearch&&) noexcept = default;
SlicedSearch& SlicedSearch::operator=(SlicedSearch&&) noexcept = default;
SlicedSearch::~SlicedSearch() = default;

bool SlicedSearch::advance(std::size_t tiles) {
    return state_->advance(tiles);
}

const std::optional<Route>& SlicedSearch::route() const {
    return state_->route;
}

}  // namespace ratrun
