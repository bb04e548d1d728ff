#pragma once

#include <array>
#include <vector>

#include "ratrun/maze.hpp"

namespace ratrun {

// These keep a position small enough for the prover to store millions.
inline constexpr int most_chasers = 12;  ///< Moving cats other than patrols.
inline constexpr int most_boxes = 12;
inline constexpr int most_cheeses = 16;
inline constexpr int most_phases = 256;
inline constexpr int most_fixtures = 256;  ///< Of each kind: patrols, plates, gates and holes.
inline constexpr int puzzle_side = 255;

/// The tile that a patrolling cat is on in each turn, repeated for ever.
using Beat = std::vector<Point>;

struct Level {
    Maze maze;  ///< Sleeping cats are walls here, and all other pieces stand on floor.
    std::vector<Point> sleepers{};
    std::vector<Beat> patrols{};
    std::vector<Point> hunters{};
    bool gather_all = false;  ///< Every goal must be collected; otherwise any one wins.
    std::vector<Point> fast_cats{};
    std::vector<Point> pouncers{};
    std::vector<Point> copycats{};
    std::vector<Point> boxes{};
    std::vector<Point> plates{};
    std::vector<Point> gates{};
    std::vector<Point> holes{};

    [[nodiscard]] std::size_t chasers() const {
        return hunters.size() + fast_cats.size() + pouncers.size() + copycats.size();
    }
    [[nodiscard]] bool has_moving_cats() const { return !patrols.empty() || chasers() > 0; }
    /// Whether the ways that are open can change.
    [[nodiscard]] bool has_moving_parts() const {
        return has_moving_cats() || !boxes.empty() || !gates.empty();
    }
    /// Whether winning takes more than a route through the maze.
    [[nodiscard]] bool is_puzzle() const {
        return has_moving_parts() || (gather_all && maze.goals.size() > 1);
    }
    /// Whether the maze alone is all of it.
    [[nodiscard]] bool is_plain() const {
        return !gather_all && !has_moving_parts() && sleepers.empty();
    }
    /// The number of turns after which all patrols repeat.
    [[nodiscard]] int phases() const;
    /// The walls alone, with floor under the sleeping cats.
    [[nodiscard]] Grid terrain() const;

    /// What a level file has on this tile.
    [[nodiscard]] char symbol_at(Point tile) const;
    /// In place of what was there, and of any patrol that it would block. The start only moves.
    void put(Point tile, char symbol);

    friend bool operator==(const Level&, const Level&) = default;
};

/// Something that has a tile to itself when a level begins.
struct Piece {
    char symbol;
    const char* name;  ///< In a save.
    std::vector<Point> Level::* places;
};

/// Codes hold them in this order, so a new one goes at the end.
inline constexpr std::array<Piece, 9> pieces{{{'z', "sleepers", &Level::sleepers},
                                              {'H', "hunters", &Level::hunters},
                                              {'F', "fast_cats", &Level::fast_cats},
                                              {'P', "pouncers", &Level::pouncers},
                                              {'C', "copycats", &Level::copycats},
                                              {'B', "boxes", &Level::boxes},
                                              {'_', "plates", &Level::plates},
                                              {'=', "gates", &Level::gates},
                                              {'O', "holes", &Level::holes}}};

inline bool is_among(const std::vector<Point>& places, Point tile) {
    for (const Point place : places) {
        if (place == tile) return true;
    }
    return false;
}

/// A patrol that walks this path there and back.
Beat to_and_fro(std::vector<Point> path);

/// Throws Error unless the rules can be applied to it.
void check_level(const Level& level);

}  // namespace ratrun
