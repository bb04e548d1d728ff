#pragma once

#include "search/index/route_index.hpp"
#include "search/index/tile_landmarks.hpp"
#include "search/solvers.hpp"

/// A keeper builds its index when searching has cost as much as that would, and keeps it if it wins
/// a trial. Work is counted, and not time, so that the same queries always get the same routes; its
/// unit is what a four-way search takes for one tile.
namespace ratrun {

/// The latest queries, and what they cost without the index.
class Ledger {
public:
    void note(const Query& query);
    [[nodiscard]] bool would_repay(std::uint64_t price) const {
        return recent_.size() > 1 && work_ >= price * patience_;
    }
    /// An index that is built again and again must each time wait longer.
    void settle();

    /// The ends of the latest queries or, if there were few, of some at random.
    [[nodiscard]] std::vector<std::pair<Point, Point>> trials(const Grid& grid) const;

private:
    std::uint64_t work_ = 0;
    std::uint64_t patience_ = 1;
    std::vector<std::pair<Point, Point>> recent_;
};

/// For one kind of moves on ground that costs the same everywhere. The index stays as it was built.
/// While walls have only been added, its route is still a shortest one unless it meets them.
class IndexKeeper {
public:
    explicit IndexKeeper(int moves) : moves_(moves) {}

    /// From the index if it can say, or else by `search`.
    std::optional<Route> answer(Query& query, Solve search);
    /// Returns its bytes, or 0 if a plain search does better.
    std::size_t build(Workspace& space, const Control& control);
    void note_change(Point tile, bool wall);
    /// After so many changes that an index which lost its trial might win.
    void reconsider() { was_tried_ = index_.has_value(); }

private:
    bool would_repay(const Grid& grid);
    void build_on(Grid base, Workspace& space, const Control& control);

    int moves_;
    std::optional<RouteIndex> index_;
    bool was_tried_ = false;
    Ledger ledger_;
    std::optional<std::uint64_t> price_;
    // Against the index's own grid.
    int walls_added_ = 0;
    int walls_removed_ = 0;
    std::vector<Point> newest_walls_;  // since the last query
};

/// For one kind of moves on one set of costs.
class LandmarkKeeper {
public:
    /// With the landmarks if there are any, or else by `plain`.
    std::optional<Route> answer(Query& query, Solve plain);
    /// Returns their bytes, or 0 if `plain` does better.
    std::size_t build(Workspace& space, const SolveOptions& options, Solve plain);
    /// Where a wall has gone or a cost has changed or, with no tile, where a wall has come.
    void note_change(std::optional<Point> tile);
    void share() const;

private:
    void catch_up(const Query& query);

    std::shared_ptr<TileLandmarks> landmarks_;
    bool was_tried_ = false;
    bool is_worn_ = false;  // by changes, so that new ones would be tighter
    Ledger ledger_;
    std::vector<Point> changed_;
    std::int64_t plain_work_ = 0;  // for a query
    std::int64_t savings_ = 0;     // which pay for mending
};

}  // namespace ratrun
