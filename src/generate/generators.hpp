#pragma once

#include <span>
#include <string_view>
#include <utility>

#include "ratrun/cells.hpp"

namespace ratrun {

struct CellBuilder;
struct MazeBuilder;

struct Generator {
    std::string_view name;
    void (*run)(MazeBuilder&);
    void (*run_on_cells)(CellBuilder&) = nullptr;  ///< Null if it needs rows and columns.
};

/// The one table behind the commands, menus, tests and benchmarks.
std::span<const Generator> generators();

/// Throws Error unless `generate` can do what the options ask.
void check_options(const GenerateOptions& options);

std::vector<std::string> generators_for(GridKind kind);
CellGrid grid_of(const GenerateOptions& options);
inline bool is_square(const GenerateOptions& options) {
    return grid_of(options).kind == GridKind::square;
}

/// The cells that `options.ends` spells out, or else the usual ones.
std::pair<Point, Point> named_ends(const GenerateOptions& options);
std::string spell_ends(Point start, Point goal);

/// Where the ends are "random", with two cells in their place that depend only on the seed.
GenerateOptions with_chosen_ends(GenerateOptions options);

/// The grids that generators begin with: `division` adds walls, and all others open them.
Grid walled_cells(int width, int height);
Grid bare_posts(int width, int height);

/// Hundredths of a percent: the precision that a code keeps.
int loop_share(double percent);

void prim(MazeBuilder& builder);
void prim(CellBuilder& builder);
void prim_tuned(MazeBuilder& builder);
void prim_tuned(CellBuilder& builder);
void prim_frontier(MazeBuilder& builder);
void prim_frontier(CellBuilder& builder);
void backtracker(MazeBuilder& builder);
void backtracker(CellBuilder& builder);
void kruskal(MazeBuilder& builder);
void kruskal(CellBuilder& builder);
void wilson(MazeBuilder& builder);
void wilson(CellBuilder& builder);
void eller(MazeBuilder& builder);
void hunt_and_kill(MazeBuilder& builder);
void hunt_and_kill(CellBuilder& builder);
void division(MazeBuilder& builder);
void sidewinder(MazeBuilder& builder);

/// Opens `share` in 10,000 of the inner walls that a perfect maze leaves standing.
void open_loops(MazeBuilder& builder, int share);

}  // namespace ratrun
