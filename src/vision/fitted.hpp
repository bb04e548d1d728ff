#pragma once

#include "vision/scan.hpp"
#include "vision/warp.hpp"

/// Reading a lattice that was fitted to a picture's edges. Each reader gives nothing unless the
/// lattice explains the ink, and every wall is plainly there or plainly absent.
namespace ratrun {

struct Fit {
    const Scan& scan;
    const Warp& warp;
    int level;  ///< The strength from which a pixel is ink.

    [[nodiscard]] Point pixel_at(Spot place) const { return warp.pictured(place).pixel(); }

    /// Visits the pixels at up to 12 by 12 places, within `reach` either way.
    void for_each_near(Spot place, Spot reach, const auto& visit) const {
        const Spot middle = warp.pictured(place);
        const Spot right = warp.pictured(place + Spot{reach.x, 0}) - middle;
        const Spot down = warp.pictured(place + Spot{0, reach.y}) - middle;
        const int columns = std::clamp(static_cast<int>(2 * right.length()), 1, 12);
        const int rows = std::clamp(static_cast<int>(2 * down.length()), 1, 12);
        Box{0, 0, columns, rows}.for_each([&](Point i) {
            visit((middle + right * ((2 * i.x + 1.0) / columns - 1) +
                   down * ((2 * i.y + 1.0) / rows - 1))
                      .pixel());
        });
    }

    /// What is in the middle of a cell or a tile.
    struct Filling {
        double inked = 0;                ///< A share.
        int strength = 0;                ///< The median.
        int blackness = 0;               ///< In the middle.
        std::array<float, 13> tinted{};  ///< The share of each Tint.

        [[nodiscard]] Tint tint() const {
            return std::ranges::max_element(tinted) - tinted.begin();
        }
    };

    [[nodiscard]] Filling filling(Spot place, Spot reach) const;

    /// The lines along the picture's own sides, if the lattice ends there.
    [[nodiscard]] std::optional<Box> lines_at_sides() const;

    /// With tile 0,0 at `origin`, and tiles `pitch` apart.
    [[nodiscard]] Placement placement(const Grid& grid, Spot origin, double pitch) const;
};

struct FittedMaze {
    PictureDraft picture;
    bool is_walled = false;
    double wall_share = 0.5;  ///< Of the way from one cell to the next.
};

/// Cells between walls of any thickness.
std::optional<FittedMaze> read_fitted_cells(const Fit& fit);

/// Tiles that are filled or not, with or without lines between them.
std::optional<FittedMaze> read_fitted_tiles(const Fit& fit);

/// Tries the lattices that a scan's figures suggest. A walled maze is preferred.
std::optional<FittedMaze> read_fitted(const Scan& scan);

}  // namespace ratrun
