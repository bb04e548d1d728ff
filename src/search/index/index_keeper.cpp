#include "search/index/index_keeper.hpp"

#include "maze/random.hpp"
#include "search/tuned/query.hpp"

namespace ratrun {
namespace {

constexpr std::size_t trial_queries = 8;

using Trials = std::vector<std::pair<Point, Point>>;

/// It stops once it is past `most`.
std::size_t work_of(Solve search, const Trials& trials, Query query, std::size_t most = SIZE_MAX) {
    std::size_t work = 0;
    for (const auto& [start, goal] : trials) {
        if (work > most) break;
        query.space.begin_query();
        query.start = start;
        query.goals = {&goal, 1};
        // A search changes its ways as its own work mounts up, so each begins at none.
        query.pacer = Pacer(query.options.control, 0);
        search(query);
        work += query.pacer.done();
    }
    query.space.begin_query();
    return work;
}

std::int64_t price_of_landmarks(const Grid& grid, int moves) {
    return static_cast<std::int64_t>(area(grid) * TileLandmarks::count) * moves;
}

}  // namespace

void Ledger::note(const Query& query) {
    work_ += query.pacer.done();
    if (recent_.size() == trial_queries) recent_.erase(recent_.begin());
    recent_.emplace_back(query.start, query.goals[0]);
}

void Ledger::settle() {
    work_ = 0;
    patience_ = std::min<std::uint64_t>(4 * patience_, 16);
}

Trials Ledger::trials(const Grid& grid) const {
    Trials trials = recent_;
    Random random(1);
    const auto anywhere = [&] {
        return Point{static_cast<int>(random.below(grid.width())),
                     static_cast<int>(random.below(grid.height()))};
    };
    const auto is_walled = [&](const std::pair<Point, Point>& ends) {
        return grid.is_wall(ends.first) || grid.is_wall(ends.second);
    };
    std::erase_if(trials, is_walled);
    if (trials.size() >= trial_queries / 2) return trials;
    for (int tries = 0; tries < 5000 && trials.size() < 2 * trial_queries; ++tries) {
        if (const std::pair<Point, Point> ends = {anywhere(), anywhere()}; !is_walled(ends))
            trials.push_back(ends);
    }
    return trials;
}

bool IndexKeeper::would_repay(const Grid& grid) {
    // Even the price takes a look at the whole grid.
    if ((was_tried_ && walls_added_ + walls_removed_ == 0) || !ledger_.would_repay(area(grid)))
        return false;
    if (!price_) price_ = RouteIndex::price(grid, solver_suited_to(grid).tuned == bidirectional);
    return ledger_.would_repay(*price_);
}

void IndexKeeper::build_on(Grid base, Workspace& space, const Control& control) {
    Pacer pacer(control, 0);
    std::optional<RouteIndex> made = RouteIndex::build(std::move(base), moves_, pacer);
    const Trials trials = ledger_.trials(space.grid);
    for (const auto& [start, goal] : made ? trials : Trials{}) made->find(start, goal, pacer);
    const SolveOptions options{.moves = moves_};
    if (work_of(unindexed_search(space, moves_), trials,
                {space, {}, {}, options, Pacer(control, 0)}, pacer.done()) < pacer.done())
        made.reset();
    index_ = std::move(made);
    ledger_.settle();
    was_tried_ = true;
    walls_removed_ = 0;
    walls_added_ = index_ ? static_cast<int>(newest_walls_.size()) : 0;
    price_.reset();
}

std::size_t IndexKeeper::build(Workspace& space, const Control& control) {
    newest_walls_.clear();
    if (!was_tried_ || walls_added_ + walls_removed_ > 0) build_on(space.grid, space, control);
    return index_ ? index_->bytes() : 0;
}

void IndexKeeper::note_change(Point tile, bool wall) {
    constexpr std::size_t most_new = 16;
    std::erase(newest_walls_, tile);
    if (wall && newest_walls_.size() < most_new) newest_walls_.push_back(tile);
    if (!index_) return;
    index_->grid().is_wall(tile) ? walls_removed_ += wall ? -1 : 1 : walls_added_ += wall ? 1 : -1;
}

std::optional<Route> IndexKeeper::answer(Query& query, Solve search) {
    if (query.goals.size() > 1) return search(query);
    const Grid& grid = query.space.grid;
    if (would_repay(grid)) {
        // A wall that has only just come may soon go again, which would end the index.
        Grid base = grid;
        for (const Point tile : newest_walls_) base.set_wall(tile, false);
        build_on(std::move(base), query.space, query.options.control);
    }
    newest_walls_.clear();
    if (index_ && walls_removed_ == 0) {
        RouteIndex::Answer answer = index_->find(query.start, query.goals[0], query.pacer);
        if (answer.is_sure && (walls_added_ == 0 || !answer.route ||
                               GroundRules(grid, query.options).allows(*answer.route))) {
            query.space.tiles.leave_unmarked();
            return std::move(answer.route);
        }
    }
    std::optional<Route> route = search(query);
    ledger_.note(query);
    return route;
}

std::size_t LandmarkKeeper::build(Workspace& space, const SolveOptions& options, Solve plain) {
    if (was_tried_ && !is_worn_) return landmarks_ ? landmarks_->bytes() : 0;
    landmarks_.reset();
    changed_.clear();
    if (const Trials trials = ledger_.trials(space.grid);
        !trials.empty() && TileLandmarks::suit(space.grid, options)) {
        Query query{space, {}, {}, options, Pacer(options.control, 0)};
        const std::size_t without = work_of(plain, trials, query);
        Regions& regions = space.regions_for(options);
        const auto seed = std::ranges::max(trials, {}, [&](const auto& ends) {
            return std::ranges::count_if(trials, [&](const auto& others) {
                return regions.joins(ends.first, others.second);
            });
        });
        auto made = std::make_shared<TileLandmarks>(space.grid, options, seed.first, query.pacer);
        query.landmarks = made.get();
        if (work_of(weighted_astar, trials, query, without) < without) landmarks_ = std::move(made);
        plain_work_ = static_cast<std::int64_t>(without / trials.size());
        savings_ = price_of_landmarks(space.grid, options.moves) / 4;
    }
    ledger_.settle();
    was_tried_ = true;
    is_worn_ = false;
    return landmarks_ ? landmarks_->bytes() : 0;
}

void LandmarkKeeper::note_change(std::optional<Point> tile) {
    is_worn_ = true;
    if (!landmarks_ || !tile) return;
    changed_.push_back(*tile);
    if (changed_.size() > landmarks_->bytes() / sizeof(TileLandmarks::Row)) landmarks_.reset();
}

void LandmarkKeeper::share() const {
    if (landmarks_) landmarks_->is_shared = true;
}

void LandmarkKeeper::catch_up(const Query& query) {
    if (landmarks_ && !changed_.empty()) {
        if (landmarks_->is_shared) landmarks_ = std::make_shared<TileLandmarks>(*landmarks_);
        savings_ -= static_cast<std::int64_t>(
            landmarks_->mend(query.space.grid, query.options, changed_, savings_));
        if (savings_ < 0) landmarks_.reset();
    }
    changed_.clear();
}

std::optional<Route> LandmarkKeeper::answer(Query& query, Solve plain) {
    if (query.goals.size() > 1) return plain(query);
    const std::int64_t price = price_of_landmarks(query.space.grid, query.options.moves);
    catch_up(query);
    if ((!was_tried_ || is_worn_) && ledger_.would_repay(price))
        build(query.space, query.options, plain);
    query.landmarks = landmarks_.get();
    std::optional<Route> route = landmarks_ ? weighted_astar(query) : plain(query);
    savings_ = std::clamp<std::int64_t>(
        savings_ + plain_work_ - static_cast<std::int64_t>(query.pacer.done()), 0, price);
    ledger_.note(query);
    return route;
}

}  // namespace ratrun
