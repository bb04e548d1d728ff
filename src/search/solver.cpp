#include "maze/ends.hpp"
#include "maze/say.hpp"
#include "search/solver_memory.hpp"
#include "search/walkers/body.hpp"
#include "search/walkers/smoothing.hpp"

namespace ratrun {

WalkerView::WalkerView(Workspace& places, const SolveOptions& asked)
    : space(places), ground(places.ground_for(asked.costs)), asked_(asked) {
    if (ground.under_body) for_body_.emplace(asked).costs = &*ground.under_body;
}

std::vector<Point> WalkerView::targets(Point start, std::span<const Point> goals) {
    return space.regions_for(asked_).nearest_to(goals, start, asked_.control);
}

void WalkerView::finish(Route& route, std::span<const Point> goals) const {
    if (asked_.nearest) route.reached = std::ranges::count(goals, route.points.back()) > 0;
    if (asked_.smooth) route.waypoints = waypoints_of(route, space.grid, options().costs);
}

Workspace& Solver::Memory::space_for(const SolveOptions& options) {
    check_moves(options.moves);
    check_body(options.body);
    check_costs(grid(), options.costs);
    if (!spaces.contains(options.body))
        spaces.emplace(options.body,
                       std::make_unique<Workspace>(places_for(grid(), options.body), options.body));
    return *spaces.at(options.body);
}

void Solver::Memory::check_start(Point start, int body) const {
    check_ends(grid(), start, {&start, 1});
    if (!fits(grid(), start, body))
        fail("a body of {0}x{0} tiles does not fit at the start {1}", body, start);
}

Solver::Solver(Grid grid) : memory_(std::make_unique<Memory>()) {
    memory_->spaces[1] = std::make_unique<Workspace>(std::move(grid));
}

Solver::Solver(const Solver& other) : memory_(std::make_unique<Memory>()) {
    for (const auto& [body, space] : other.memory_->spaces) memory_->spaces[body] = space->share();
}

Solver& Solver::operator=(const Solver& other) {
    if (this != &other) *this = Solver(other);
    return *this;
}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

const Grid& Solver::grid() const {
    return memory_->grid();
}

void Solver::set_wall(Point tile, bool wall) {
    for (const auto& entry : memory_->spaces) {
        Workspace& space = *entry.second;
        if (space.body == 1) {
            space.set_wall(tile, wall);
        } else {
            for_each_place_over(tile, space.body, [&](Point place) {
                space.set_wall(place, wall || !fits(grid(), place, space.body));
            });
        }
    }
}

std::size_t Solver::build_index(int moves, const Control& control) {
    Workspace& space = memory_->space_for({.moves = moves});
    return space.index_for(moves).build(space, control);
}

std::size_t Solver::prepare(const SolveOptions& options) {
    WalkerView view(memory_->space_for(options), options);
    Workspace& space = view.space;
    std::size_t bytes = space.regions_for(options).bytes();
    if (options.repeatable) return bytes;
    const SolveOptions plain{.control = options.control,
                             .moves = options.moves,
                             .costs = view.options().costs,
                             .corners = options.corners};
    const bool has_corner_index = suits_corner_index(options);
    if (has_corner_index) bytes += space.index_for(options.moves).build(space, options.control);
    return bytes + view.ground.keeper_for(options).build(
                       space, plain,
                       has_corner_index ? unindexed_search(space, options.moves) : weighted_astar);
}

std::optional<Route> Solver::solve(Point start, Point goal, const SolveOptions& options) {
    return solve_nearest(start, {&goal, 1}, options);
}

std::optional<Route> Solver::solve_nearest(Point start, std::span<const Point> goals,
                                           const SolveOptions& options) {
    WalkerView view(memory_->space_for(options), options);
    Workspace& space = view.space;
    memory_->check_start(start, options.body);
    check_goals(grid(), goals, options.nearest);
    const std::vector<Point> other_ends = options.nearest ? view.targets(start, goals)
                                          : options.body > 1
                                              ? goals_that_fit(grid(), goals, options.body)
                                              : std::vector<Point>{};
    Query query{space,
                start,
                other_ends.empty() ? goals : other_ends,
                view.options(),
                Pacer(options.control, area(grid()) / 2),
                &view.ground};

    // Once searches have gone through the whole grid in vain, regions repay their cost.
    if (space.work_in_vain > 2 * area(grid())) space.regions_for(options);
    std::optional<Regions>& regions = space.known_regions(options);
    if (regions && !options.observer && promises_shortest(options.algorithm) &&
        std::ranges::none_of(query.goals,
                             [&](Point goal) { return regions->joins(start, goal); })) {
        check_search(options);
        return std::nullopt;
    }
    std::optional<Route> route = run_search(query);
    route ? view.finish(*route, goals) : void(space.work_in_vain += query.pacer.done());
    return route;
}

bool Solver::reaches(Point start, Point goal, const SolveOptions& options) {
    return memory_->space_for(options).regions_for(options).joins(start, goal);
}

bool Solver::would_cut(Point tile, Point start, Point goal, const SolveOptions& options) {
    Workspace& space = memory_->space_for(options);
    Regions& regions = space.regions_for(options);
    if (grid().is_wall(tile) || !regions.joins(start, goal)) return false;
    for_each_place_over(tile, options.body, [&](Point place) { regions.close(place); });
    const bool is_cut = !regions.joins(start, goal);
    for_each_place_over(tile, options.body, [&](Point place) {
        if (space.grid.is_floor(place)) regions.open(place);
    });
    if (regions.is_a_burden()) space.known_regions(options).reset();
    return is_cut;
}

}  // namespace ratrun
