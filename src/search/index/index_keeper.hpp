#pragma once

#include "search/index/route_index.hpp"
#include "search/solvers.hpp"

namespace ratrun {

/// Decides, for one kind of moves, whether a grid has an index. It builds one when searching has
/// cost as much as that would, and keeps it if it wins a trial. It counts work and not time, so
/// that the same queries always get the same routes.
class IndexKeeper {
public:
    explicit IndexKeeper(int moves) : moves_(moves) {}

    /// From the index if there is one, or else by `search`.
    std::optional<Route> answer(Query& query, Solve search);
    /// Returns its bytes, or 0 if `search` does better.
    std::size_t build(Workspace& space, Solve search, const Control& control);
    void forget() { *this = IndexKeeper(moves_); }

private:
    static constexpr std::size_t trial_queries = 8;

    bool would_repay(const Grid& grid);
    bool wins_trial(RouteIndex& index, Workspace& space, Solve search, const Control& control);

    int moves_;
    std::unique_ptr<RouteIndex> index_;
    bool was_tried_ = false;
    // Work and price are counted in the time that a four-way search takes for one tile.
    std::uint64_t work_ = 0;
    std::optional<std::uint64_t> price_;
    std::vector<std::pair<Point, Point>> recent_;  ///< The ends of the latest queries.
};

}  // namespace ratrun
