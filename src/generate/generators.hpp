#pragma once

#include <span>
#include <string_view>

#include "ratrun/generate.hpp"

namespace ratrun {

struct MazeBuilder;

struct Generator {
    std::string_view name;
    void (*run)(MazeBuilder&);
};

/// The one table behind the commands, menus, tests and benchmarks.
std::span<const Generator> generators();

/// Throws Error unless `generate` can do what the options ask.
void check_options(const GenerateOptions& options);

/// The grids that generators begin with: `division` adds walls, and all others open them.
Grid walled_cells(int width, int height);
Grid bare_posts(int width, int height);

/// Hundredths of a percent: the precision that a code keeps.
int loop_share(double percent);

void prim(MazeBuilder& builder);
void prim_tuned(MazeBuilder& builder);
void prim_frontier(MazeBuilder& builder);
void backtracker(MazeBuilder& builder);
void kruskal(MazeBuilder& builder);
void wilson(MazeBuilder& builder);
void eller(MazeBuilder& builder);
void hunt_and_kill(MazeBuilder& builder);
void division(MazeBuilder& builder);
void sidewinder(MazeBuilder& builder);

/// Opens `share` in 10,000 of the inner walls that a perfect maze leaves standing.
void open_loops(MazeBuilder& builder, int share);

}  // namespace ratrun
