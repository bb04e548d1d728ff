#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ratrun/control.hpp"
#include "ratrun/costs.hpp"

namespace ratrun {

class CellMaze;

struct DistanceOptions {
    int moves = 4;                 ///< As in SolveOptions.
    const Costs* costs = nullptr;  ///< Likewise.
    Control control{};
};

/// The cheapest way from every tile to its nearest goal, found in one sweep. Use it where many
/// units head for the same place.
class DistanceMap {
public:
    /// Throws Error for a goal that is on a wall or outside the grid.
    DistanceMap(const Grid& grid, std::span<const Point> goals,
                const DistanceOptions& options = {});
    /// To its goal. Places are then cells, and there are no diagonals.
    explicit DistanceMap(const CellMaze& maze, const DistanceOptions& options = {});

    /// Nothing where no goal can be reached.
    [[nodiscard]] std::optional<double> distance(Point from) const;
    /// Likewise. From a goal it is that goal.
    [[nodiscard]] std::optional<Point> next(Point from) const;

private:
    DistanceMap(const Grid& grid, const CellMaze* cells, std::span<const Point> goals,
                const DistanceOptions& options);

    int width_;
    int height_;
    std::vector<double> distances_;
    std::vector<std::uint32_t> next_;
};

}  // namespace ratrun
