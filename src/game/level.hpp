#pragma once

#include <vector>

#include "ratrun/maze.hpp"

namespace ratrun {

// These keep a whole position within the one word that the prover stores.
inline constexpr int most_hunters = 2;
inline constexpr int most_cheeses = 8;
inline constexpr int most_phases = 256;
inline constexpr int puzzle_side = 255;

/// The tile that a patrolling cat is on in each turn, repeated for ever.
using Beat = std::vector<Point>;

struct Level {
    Maze maze;  ///< Sleeping cats are walls here.
    std::vector<Point> sleepers{};
    std::vector<Beat> patrols{};
    std::vector<Point> hunters{};
    bool gather_all = false;  ///< Every goal must be collected; otherwise any one wins.

    [[nodiscard]] bool has_moving_cats() const { return !patrols.empty() || !hunters.empty(); }
    /// Whether winning takes more than a route through the maze.
    [[nodiscard]] bool is_puzzle() const {
        return has_moving_cats() || (gather_all && maze.goals.size() > 1);
    }
    /// The number of turns after which all patrols repeat.
    [[nodiscard]] int phases() const;
    /// The walls alone, with floor under the sleeping cats.
    [[nodiscard]] Grid terrain() const;

    friend bool operator==(const Level&, const Level&) = default;
};

/// Throws Error unless the rules can be applied to it.
void check_level(const Level& level);

}  // namespace ratrun
