#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ratrun/control.hpp"
#include "ratrun/costs.hpp"

namespace ratrun {

class CellMaze;

struct DistanceOptions {
    int moves = 4;                 ///< As in SolveOptions.
    const Costs* costs = nullptr;  ///< Likewise.
    Control control{};
    std::string corners = "never";
    int body = 1;
};

/// The cheapest way from every tile to its nearest goal, found in one sweep. Use it where many
/// units head for the same place.
class DistanceMap {
public:
    /// Throws Error for a goal that is on a wall or outside the grid.
    DistanceMap(const Grid& grid, std::span<const Point> goals,
                const DistanceOptions& options = {});
    DistanceMap(const Grid& grid, Point goal, const DistanceOptions& options = {});
    /// To its goal. Places are then cells, and there are no diagonals.
    explicit DistanceMap(const CellMaze& maze, const DistanceOptions& options = {});

    /// Nothing where no goal can be reached.
    [[nodiscard]] std::optional<double> distance(Point from) const;
    /// Likewise. From a goal it is that goal.
    [[nodiscard]] std::optional<Point> next(Point from) const;

    /// Mends it after that tile's wall or cost has changed, in time for the places that it affects;
    /// all of them, if the costs now have more or fewer decimals. `grid` is as it is now, and any
    /// costs that it was made with must still exist. Throws Error for a map of cells.
    void update(const Grid& grid, Point changed);

private:
    class Sweep;

    DistanceOptions options_;
    bool is_of_cells_ = false;
    std::vector<Point> goals_;
    Grid places_;
    std::optional<Costs> under_body_;
    double scale_ = 1;
    std::vector<std::array<double, 2>> parts_;  // of each cost: straight, and diagonal
    std::vector<std::uint32_t> next_;
};

}  // namespace ratrun
