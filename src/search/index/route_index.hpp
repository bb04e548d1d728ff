#pragma once

#include <memory>
#include <optional>

#include "search/index/landmarks.hpp"

namespace ratrun {

/// Answers queries on ground that costs the same everywhere, from a graph of its corners.
class RouteIndex {
public:
    struct Answer {
        std::optional<Route> route{};
        bool is_sure = true;  ///< False where the route is too long for `Metric`.
    };

    /// Nothing if it would not fit its budget of memory.
    static std::optional<RouteIndex> build(Grid grid, int moves, Pacer& pacer);
    /// About how many tiles could be searched in the time that takes.
    static std::size_t price(const Grid& grid, bool is_corridors);

    Answer find(Point start, Point goal, Pacer& pacer);
    [[nodiscard]] const Grid& grid() const { return tables_->grid; }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// These never change, so copies share them.
    struct Tables {
        Tables(Grid tiles, int moves) : grid(std::move(tiles)), corners(grid, moves) {}

        Grid grid;
        Corners corners;
        Hierarchy hierarchy;
        std::optional<Landmarks> landmarks;
    };
    RouteIndex(std::shared_ptr<const Tables> tables, int moves);

    /// What a search from one end knows about the corners.
    struct Side {
        explicit Side(std::size_t corners);
        void reset();

        std::vector<CornerLink> in_sight;
        std::vector<Length> lengths;
        std::vector<CornerId> parents;  ///< A corner in sight of the end is its own.
        std::vector<CornerId> reached;
    };

    Landmarks::Bearings climb_from_goal();
    std::optional<CornerId> search_from_start(Point goal, Pacer& pacer);
    Route route_through(CornerId meeting, Point start, Point goal);

    std::shared_ptr<const Tables> tables_;
    int moves_;
    const Corners* corners_ = &tables_->corners;
    const Hierarchy* hierarchy_ = &tables_->hierarchy;
    const Landmarks* landmarks_ = &tables_->landmarks.value();
    Side from_start_{corners_->size()};
    Side from_goal_{corners_->size()};
    std::vector<CornerLink> better_;
    std::vector<std::uint64_t> heap_;
    std::vector<CornerId> stack_;
    std::vector<bool> is_closed_;
};

}  // namespace ratrun
