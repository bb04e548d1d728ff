#include "search/index/index_keeper.hpp"

#include "maze/random.hpp"
#include "search/tuned/query.hpp"

namespace ratrun {

bool IndexKeeper::would_repay(const Grid& grid) {
    // Even the price takes a look at the whole grid.
    if (was_tried_ || recent_.size() < 2 || work_ < area(grid)) return false;
    if (!price_) price_ = RouteIndex::price(grid, solver_suited_to(grid).tuned == bidirectional);
    return work_ >= *price_;
}

/// On the latest queries or, if there were none, on some between corners.
bool IndexKeeper::wins_trial(RouteIndex& index, Workspace& space, Solve search,
                             const Control& control) {
    const Corners& corners = index.corners();
    Random random(1);
    const auto any_corner = [&] { return corners.place(random.below(corners.size())); };
    while (recent_.size() < trial_queries / 2 && corners.size() > 0)
        recent_.push_back({any_corner(), any_corner()});
    Pacer with(control, 0);
    for (const auto& [start, goal] : recent_) index.find(start, goal, with);
    const SolveOptions options{.moves = moves_};
    Query query{space, {}, {}, options, Pacer(control, 0)};
    for (const auto& [start, goal] : recent_) {
        if (query.pacer.done() > with.done()) break;
        space.begin_query();
        query.start = start;
        query.goals = {&goal, 1};
        search(query);
    }
    space.begin_query();
    return query.pacer.done() >= with.done();
}

std::size_t IndexKeeper::build(Workspace& space, Solve search, const Control& control) {
    if (!was_tried_) {
        Pacer pacer(control, 0);
        std::unique_ptr<RouteIndex> made = RouteIndex::build(space.grid, moves_, pacer);
        if (made && wins_trial(*made, space, search, control)) index_ = std::move(made);
        was_tried_ = true;
    }
    return index_ ? index_->bytes() : 0;
}

std::optional<Route> IndexKeeper::answer(Query& query, Solve search) {
    if (query.goals.size() > 1) return search(query);
    if (would_repay(query.space.grid)) build(query.space, search, query.options.control);
    if (index_) {
        RouteIndex::Answer answer = index_->find(query.start, query.goals[0], query.pacer);
        if (!answer.is_sure) return search(query);
        query.space.tiles.leave_unmarked();
        return std::move(answer.route);
    }
    std::optional<Route> route = search(query);
    work_ += query.pacer.done();
    if (recent_.size() == trial_queries) recent_.erase(recent_.begin());
    recent_.emplace_back(query.start, query.goals[0]);
    return route;
}

}  // namespace ratrun
