#pragma once

#include <unordered_set>

#include "design/difficulty.hpp"
#include "design/inlay.hpp"
#include "design/silhouette.hpp"
#include "game/level.hpp"

namespace ratrun {

/// A band, or every band in turn through a book.
struct Challenge {
    Band band = Band::medium;
    bool rising = false;

    /// Throws Error for an unknown name.
    static Challenge named(std::string_view name);
    /// The wasted steps to aim for in one of several mazes.
    [[nodiscard]] std::size_t waste(std::size_t number, std::size_t count) const;
};

/// What kind of maze is wanted.
struct MazeRequest {
    GenerateOptions recipe;
    bool size_is_fixed = true;
    bool generator_is_fixed = true;
    std::optional<Silhouette> shape{};
    /// How many cells fit across and down with room for a pencil. It gives the proportions, and is
    /// exceeded only where the band cannot be reached within it.
    Vec room{160, 120};
    /// Whether an easy maze too should have a long route, as one that is to fill a shape should.
    bool must_wind = false;
    /// It takes all the room, and the waste is only an aim.
    bool fills_room = false;
    /// For a page, where a drawn shape keeps its outline and details, and time is shared by many.
    bool is_for_page = false;
    /// The rows above and below the room that are kept for figures. A drawn shape may reach into
    /// them.
    double band = 0;
    bool keeps_to_room = false;  ///< Even if the band is missed.
    bool is_in_a_mix = false;    ///< Then a shape that does not fit gives way.
};

struct Puzzle {
    std::optional<CellMaze> cells{};  ///< For a maze that is drawn in lines,
    Level level{};                    ///< and for any other.
    std::string code{};               ///< Empty for a shaped maze.
    Route route{};
    Difficulty difficulty{};
    Band band = Band::easy;
    std::optional<Inlay> inlay{};
    /// So many rows of its cells make a name or a picture's shape; any below only join letters.
    int cut_out_rows = 0;
    bool is_turned = false;
    std::size_t errand = 0;  ///< In `errands()`.
};

/// The candidate nearest to the waste, preferring its band, and none that is among the fingerprints
/// `made`, to which it is added. Throws Error once the different mazes of a fixed size run out.
Puzzle pick_maze(const MazeRequest& request, std::optional<std::size_t> waste,
                 std::unordered_set<std::uint64_t>& made);

}  // namespace ratrun
