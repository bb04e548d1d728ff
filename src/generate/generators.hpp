#pragma once

#include <span>
#include <string_view>

#include "ratrun/generate.hpp"

namespace ratrun {

struct Site;

struct Generator {
    std::string_view name;
    void (*run)(Site&);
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

void prim(Site& site);
void prim_frontier(Site& site);
void backtracker(Site& site);
void kruskal(Site& site);
void wilson(Site& site);
void eller(Site& site);
void hunt_and_kill(Site& site);
void division(Site& site);
void sidewinder(Site& site);

/// Opens `share` in 10,000 of the inner walls that a perfect maze leaves standing.
void open_loops(Site& site, int share);

}  // namespace ratrun
