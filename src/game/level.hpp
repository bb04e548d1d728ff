#pragma once

#include <array>
#include <vector>

#include "any/any_maze.hpp"
#include "maze/say.hpp"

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
    /// Sleeping cats are walls here, and all other pieces stand on floor. Only squares have pieces.
    AnyMaze maze;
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
    [[nodiscard]] bool has_moving_parts() const;
    /// Whether winning takes more than a route through the maze.
    [[nodiscard]] bool is_puzzle() const {
        return has_moving_parts() || (gather_all && maze.goals.size() > 1);
    }
    /// Whether the maze alone is all of it.
    [[nodiscard]] bool is_plain() const;
    /// The number of turns after which all patrols repeat.
    [[nodiscard]] int phases() const;
    /// The walls alone, with floor under the sleeping cats.
    [[nodiscard]] AnyMaze terrain() const;

    /// What a level file has on this tile.
    [[nodiscard]] char symbol_at(Point tile) const;
    /// In place of what was there, and of any patrol that it would block. The start only moves.
    void put(Point tile, char symbol);

    friend bool operator==(const Level&, const Level&) = default;
};

/// Something that has a tile to itself when a level begins. Files, codes, saves, the editor, the
/// board, the terminal and what is spoken all go by its row; only its rule is written in rules.cpp.
struct Piece {
    enum Trait : std::uint8_t {
        chases = 1 << 0,        ///< A cat that has a place in `State::chasers`.
        changes_ways = 1 << 1,  ///< With it, a route is not enough to win.
        blocks_patrols = 1 << 2,
        is_wall = 1 << 3,
        is_drawn_apart = 1 << 4,  ///< It moves or changes its look during a game.
    };

    char symbol;       ///< In a level file.
    const char* name;  ///< In a save.
    std::vector<Point> Level::* places;
    const char* sprite;   ///< Its picture in a theme.
    const char* letters;  ///< In a terminal.
    int traits;
    Message title;
    /// A small level that shows its rule, with / between the rows, and the moves that win it.
    const char* demo = "";
    Message rule{};  ///< In a sentence, for a tip and a printed page.

    [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
};

inline constexpr int chasing_cat = Piece::chases | Piece::changes_ways | Piece::is_drawn_apart;

/// Codes hold them in this order, so a new one goes at the end.
inline const std::array pieces{
    Piece{'z', "sleepers", &Level::sleepers, "cat-sleeping", "zZ",
          Piece::is_wall | Piece::blocks_patrols, say("Sleeping cat"), "S.z.G/#...# RDRRUR"},
    Piece{'H', "hunters", &Level::hunters, "cat-hunting", "H", chasing_cat, say("Hunter"),
          "S..#.H/...#../G..#.. RDLD", say("A hunter takes one step towards you, sideways first.")},
    Piece{'F', "fast_cats", &Level::fast_cats, "cat-fast", "F", chasing_cat, say("Fast cat"),
          "S..#..F/...#.../G..#... RDLD",
          say("A fast cat takes two steps towards you, sideways first.")},
    Piece{'P', "pouncers", &Level::pouncers, "cat-pouncing", "P", chasing_cat, say("Pouncer"),
          "S.#####/......P/#..G### RDDRR",
          say("A pouncer dashes when it sees you along a row or column.")},
    Piece{'C', "copycats", &Level::copycats, "cat-copying", "C", chasing_cat, say("Copycat"),
          "S..#..C/...#.../..G#... RRDD",
          say("A copycat makes your move, with left and right swapped.")},
    Piece{'B', "boxes", &Level::boxes, "box", "[]",
          Piece::changes_ways | Piece::blocks_patrols | Piece::is_drawn_apart, say("Box"),
          "SB..#/##.##/##..G RRDDRR", say("You can push one box at a time.")},
    Piece{'_', "plates", &Level::plates, "plate", "__", 0, say("Plate"), "SB_###/...=.G RDRRRR"},
    Piece{'=', "gates", &Level::gates, "gate-shut",
          "==", Piece::changes_ways | Piece::blocks_patrols | Piece::is_drawn_apart, say("Gate"),
          "SB_###/...=.G RDRRRR", say("Gates are open while you, a cat or a box is on a plate.")},
    Piece{'O', "holes", &Level::holes, "hole", "O ", Piece::blocks_patrols, say("Mouse hole"),
          "H.S.O.G RRRR", say("No cat can enter a mouse hole.")},
};

/// It has a beat in place of a tile, so it is not among the pieces.
inline const Piece patrol_piece{'T',
                                "patrols",
                                nullptr,
                                "cat-patrolling",
                                "T",
                                Piece::is_drawn_apart,
                                say("Patrol"),
                                "###T##/S..T.G/###T## RRWRRR",
                                say("A patrol takes one step along its track.")};

/// The kinds that a level has.
std::vector<const Piece*> pieces_in(const Level& level);

inline bool is_among(const std::vector<Point>& places, Point tile) {
    for (const Point place : places) {
        if (place == tile) return true;
    }
    return false;
}

/// Tells whether a beat has this tile.
inline auto passing(Point tile) {
    return [tile](const Beat& beat) { return is_among(beat, tile); };
}

/// A patrol that walks this path there and back.
Beat to_and_fro(std::vector<Point> path);

/// Throws Error unless the rules can be applied to it.
void check_level(const Level& level);

}  // namespace ratrun
