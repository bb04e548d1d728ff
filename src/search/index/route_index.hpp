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

    /// Nothing if it would not fit its budget of memory. The grid must outlive it, unchanged.
    static std::unique_ptr<RouteIndex> build(const Grid& grid, int moves, Pacer& pacer);
    /// About how many tiles could be searched in the time that takes.
    static std::size_t price(const Grid& grid, bool is_corridors);

    RouteIndex(const Grid& grid, int moves, Corners corners, Hierarchy hierarchy, Pacer& pacer);

    Answer find(Point start, Point goal, Pacer& pacer);
    [[nodiscard]] const Corners& corners() const { return corners_; }
    [[nodiscard]] std::size_t bytes() const;

private:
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

    const Grid& grid_;
    int moves_;
    Corners corners_;
    Hierarchy hierarchy_;
    Side from_start_;
    Side from_goal_;
    Landmarks landmarks_;
    std::vector<CornerLink> better_;
    std::vector<std::uint64_t> heap_;
    std::vector<CornerId> stack_;
    std::vector<bool> is_closed_;
};

}  // namespace ratrun
