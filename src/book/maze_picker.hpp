#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <unordered_set>

#include "maze/random.hpp"
#include "ratrun/generate.hpp"
#include "search/difficulty.hpp"

namespace ratrun {

/// A band, or every band in turn through a book.
struct Challenge {
    Band band = Band::medium;
    bool rising = false;

    /// Throws Error for an unknown name.
    static Challenge named(std::string_view name);
    /// The score to aim for in one of several mazes.
    [[nodiscard]] std::size_t score(std::size_t number, std::size_t count) const;
};

/// What kind of maze is wanted.
struct MazeRequest {
    /// Unless the size is fixed, it gives only the proportions and, with a shape, the usual size.
    GenerateOptions recipe;
    bool size_is_fixed = true;
    /// The cells to fill, within a size.
    std::function<Grid(Point size)> shape{};
    /// More cells than this are used only where the band cannot be reached without.
    double roomy_cells = 1e9;
};

struct Puzzle {
    Maze maze;
    std::string code;  ///< Empty for a shaped maze.
    Route route;
    Difficulty difficulty;
};

/// Makes mazes on request, never the same one twice.
class MazePicker {
public:
    explicit MazePicker(MazeRequest request);

    /// The candidate nearest to the score, preferring its band. Throws Error once the different
    /// mazes of a fixed size run out.
    Puzzle next(std::optional<std::size_t> score);

private:
    Puzzle candidate();

    MazeRequest request_;
    Random seeds_;
    GenerateOptions recipe_;
    double cells_;
    std::unordered_set<std::uint64_t> made_;
};

}  // namespace ratrun
