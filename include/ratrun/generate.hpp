#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ratrun/control.hpp"
#include "ratrun/error.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

struct GenerateOptions {
    int width = 20;   ///< In cells: the grid has 2 * width + 1 tiles across.
    int height = 15;  ///< In cells.
    std::uint64_t seed = 0;
    std::string algorithm = "prim";  ///< One of `generator_names()` or `ground_names()`.
    double loops = 0;  ///< Percentage of the remaining inner walls to open, to two decimals.
    Observer observer{};
    Control control{};
    /// Or "farthest", two cells that lie as far apart as any; or two cells, as in "3,0-7,14".
    std::string ends = "corners";
    std::string grid = "square";  ///< The others in `grid_names()` take `generate_cells`.
    double density = 30;          ///< For `scatter`: the percentage of tiles that are wall.
};

/// With the usual ends, a maze from the top left cell to the bottom right one. The same options
/// give the same maze on every machine and in every release. Throws Error for impossible options.
[[nodiscard]] Maze generate(const GenerateOptions& options);

[[nodiscard]] std::vector<std::string> generator_names();

/// These make open ground that is no maze: sizes and ends count tiles, and the ends are joined.
[[nodiscard]] std::vector<std::string> ground_names();

/// The options as a code, such as `prim:20x15:42` or `wilson:9x9:5:loops=25:grid=hex`.
[[nodiscard]] std::string to_code(const GenerateOptions& options);

/// Throws Error if `code` is malformed.
[[nodiscard]] GenerateOptions parse_code(std::string_view code);

}  // namespace ratrun
