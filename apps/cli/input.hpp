#pragma once

#include "book/silhouette.hpp"
#include "cli/arguments.hpp"
#include "qt/sources.hpp"
#include "ratrun/generate.hpp"

namespace ratrun::cli {

ReadOptions read_options(const Arguments& arguments, bool need_ends = true);

/// Opens the MAZE argument, and passes its notes on to standard error.
OpenedMaze open_input(const Arguments& arguments, bool need_ends = true);

/// The same, but it may be a traced picture.
OpenedMaze open_solvable_input(const Arguments& arguments, bool need_ends = true);

/// The same, but refuses a level with moving cats, in which a route has no fixed meaning.
OpenedMaze open_still_input(const Arguments& arguments);

/// --grid, --size, --algorithm, --seed, --loops and --ends.
GenerateOptions recipe_from(const Arguments& arguments);

/// The value of an option that counts something.
std::uint64_t positive_number(const char* option, const std::string& value,
                              std::uint64_t most = UINT64_MAX);

struct OpenedGround {
    OpenedMaze opened;
    std::unique_ptr<Costs> costs;  ///< With --weighted.
};

/// For commands that take --moves and --weighted. Without `need_ends` it prints no notes.
OpenedGround open_ground(const Arguments& arguments, bool need_ends = true,
                         bool may_be_traced = false);
int moves_from(const Arguments& arguments);

/// --mask may name a shape too, where no file has that name.
std::pair<std::string, std::string> shape_and_mask(const Arguments& arguments);

/// From --shape, --mask or --mask-text.
std::optional<Silhouette> silhouette_from(const Arguments& arguments);

}  // namespace ratrun::cli
