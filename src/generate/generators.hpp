#pragma once

#include <utility>
#include <variant>

#include "ratrun/cells.hpp"

namespace ratrun {

struct CellBuilder;
struct MazeBuilder;
using AnyBuilder = std::variant<MazeBuilder*, CellBuilder*>;

/// Throws Error unless `generate` can do what the options ask.
void check_options(const GenerateOptions& options);

/// The grounds too.
std::vector<std::string> generators_for(GridKind kind);
bool is_ground(const GenerateOptions& options);
Maze generate_ground(const GenerateOptions& options);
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

// These work on every grid.
void prim(AnyBuilder any);
void prim_frontier(AnyBuilder any);
void backtracker(AnyBuilder any);
void kruskal(AnyBuilder any);
void wilson(AnyBuilder any);
void hunt_and_kill(AnyBuilder any);

// These need the rows and columns of a square grid.
void eller(MazeBuilder& builder);
void division(MazeBuilder& builder);
void sidewinder(MazeBuilder& builder);

void prim_tuned(MazeBuilder& builder);
void prim_tuned(CellBuilder& builder);

/// Opens `share` in 10,000 of the inner walls that a perfect maze leaves standing.
void open_loops(MazeBuilder& builder, int share);
/// A weave's bridges keep their sides.
void open_loops(CellBuilder& builder, int share);

/// The cell that breadth-first search reaches last. Doing it twice gives the two ends of a perfect
/// maze's longest route. Codes depend on the order of the search.
Point farthest_cell(Grid unseen, Point from, const Control& control);
Point farthest_cell(const CellMaze& maze, Point from, const Control& control);

}  // namespace ratrun
