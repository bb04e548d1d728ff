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

struct Brief {
    /// Unless the size is fixed, it gives only the proportions and, with a shape, the usual size.
    GenerateOptions recipe;
    bool size_is_fixed = true;
    /// The cells to fill, within a size.
    std::function<Grid(Point size)> shape{};
    /// More cells than this are used only where the band cannot be reached without.
    double roomy_cells = 1e9;
};

struct Design {
    Maze maze;
    std::string code;  ///< Empty for a shaped maze.
    Route route;
    Difficulty difficulty;
};

/// Makes mazes to a brief, never the same one twice.
class Designer {
public:
    explicit Designer(Brief brief);

    /// The candidate nearest to the score, preferring its band. Throws Error once the different
    /// mazes of a fixed size run out.
    Design next(std::optional<std::size_t> score);

private:
    Design candidate();

    Brief brief_;
    Random seeds_;
    GenerateOptions recipe_;
    double cells_;
    std::unordered_set<std::uint64_t> made_;
};

}  // namespace ratrun
