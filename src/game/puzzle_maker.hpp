#pragma once

#include <string>

#include "game/depth.hpp"
#include "maze/random.hpp"
#include "ratrun/control.hpp"

namespace ratrun {

/// What kind of level to search for.
struct PuzzleRecipe {
    Point size;
    std::string symbols;  ///< One for each piece, the cheese included; T is a patrol.
    int least_detours = 1;
    int most_detours = 2;
    int least_par = 8;
    int most_par = 30;
    std::size_t most_positions = 2500;  ///< To search in each candidate; few keep a puzzle fair.
};

/// One climb from a random board, changing a tile at a time and keeping what is no worse. It gives
/// a level only if every piece in it matters: taking any away changes par.
std::optional<Level> climb_to_puzzle(const PuzzleRecipe& recipe, Random& random, int steps);

enum class Grade : std::uint8_t { easy, medium, hard };
inline constexpr std::array<std::string_view, 3> grade_names{"easy", "medium", "hard"};
/// Throws Error for an unknown name.
Grade grade_named(std::string_view name);

/// The same on every machine, since its effort is counted and never timed.
Level make_puzzle(Grade grade, std::uint64_t seed, const Control& control = {});

}  // namespace ratrun
