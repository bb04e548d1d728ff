#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ratrun/control.hpp"
#include "ratrun/costs.hpp"
#include "ratrun/error.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

struct SolveOptions {
    std::string algorithm = "auto";  ///< One of `solver_names()`.
    Observer observer{};
    Control control{};

    // `auto` and `astar` serve all of these, and `dijkstra` all but the heuristic and its weight.
    // Other methods refuse them.

    int moves = 4;  ///< With 8, a diagonal is √2 long and needs floor on both tiles beside it.
    const Costs* costs = nullptr;  ///< They may change between queries.
    std::string heuristic{};  ///< One of `heuristic_names()`; if empty, the best for the moves.
    double weight = 1;        ///< Multiplies it.
    /// Which of equally good tiles is taken first: "nearest" the goal, "newest" or "oldest".
    std::string ties{};

    // Every method serves these, on square tiles.

    /// How many of the two tiles beside a diagonal may be wall: "never" none, "one", or "always"
    /// both.
    std::string corners = "never";
    /// The walker's side, in tiles. Its place is its top left tile, and is floor where it fits.
    int body = 1;
    /// If no goal can be reached, even one on a wall, the route ends as near to one as it can in a
    /// straight line; of such places, at the cheapest.
    bool nearest = false;
    /// Gives the route its `waypoints`. A straight line stands for a stretch only if it is clear,
    /// and no dearer even at the cost of the dearest tile that it touches.
    bool smooth = false;
    /// The same query on the same ground always gets the same route, as a lockstep game needs.
    /// No index is used or built.
    bool repeatable = false;
};

/// A method that can miss a route, such as `wall-follower`, found none. One may still exist.
class GaveUp : public Error {
public:
    using Error::Error;
};

/// A route to a goal, or nothing where no route exists. Which of several equally short routes is
/// returned may differ between algorithms and releases.
/// Throws Error for an unknown algorithm, or an end that is on a wall or outside the grid; and
/// GaveUp from a method that can miss a route.
[[nodiscard]] std::optional<Route> solve(const Maze& maze, const SolveOptions& options = {});

[[nodiscard]] std::vector<std::string> solver_names();

/// Whether its route is always a shortest one to the nearest goal.
[[nodiscard]] bool promises_shortest(std::string_view algorithm);

/// Whether a route found with these options always costs the least.
[[nodiscard]] bool promises_cheapest(const SolveOptions& options);

[[nodiscard]] std::vector<std::string> heuristic_names();

/// Whether a body can slide straight from one place to the other and overlap no wall.
[[nodiscard]] bool has_line_of_sight(const Grid& grid, Point from, Point to, int body = 1);

/// A place, what the cheapest way to it costs, and the place before it on that way.
struct ReachedPlace {
    Point at;
    double cost = 0;
    Point from;
};

/// Answers many queries on one grid, reusing its memory. Each thread needs its own: a copy shares
/// the indexes that were built so far.
class Solver {
public:
    explicit Solver(Grid grid);
    Solver(const Solver& other);
    Solver& operator=(const Solver& other);
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    [[nodiscard]] std::optional<Route> solve(Point start, Point goal,
                                             const SolveOptions& options = {});
    [[nodiscard]] std::optional<Route> solve_nearest(Point start, std::span<const Point> goals,
                                                     const SolveOptions& options = {});

    /// At once, from regions that are kept up to date. False if an end is no floor.
    [[nodiscard]] bool reaches(Point start, Point goal, const SolveOptions& options = {});
    /// Whether there is a way now, and would be none with a wall on that tile.
    [[nodiscard]] bool would_cut(Point tile, Point start, Point goal,
                                 const SolveOptions& options = {});
    /// Every place that costs no more than `budget` to reach, the cheapest first.
    [[nodiscard]] std::vector<ReachedPlace> within(Point start, double budget,
                                                   const SolveOptions& options = {});

    [[nodiscard]] const Grid& grid() const;
    /// Later queries see the change, and the indexes are kept or mended.
    /// Throws Error if the tile is outside the grid.
    void set_wall(Point tile, bool wall = true);

    /// `auto` builds an index by itself once the queries would repay it. This builds it now, say
    /// while a game loads. It serves queries that have one goal and no costs. Returns its size in
    /// bytes, or 0 where the grid is better searched without.
    std::size_t build_index(int moves = 4, const Control& control = {});

    /// Builds now all that queries with these options could come to build, for costs and changing
    /// walls too. Returns its size in bytes.
    std::size_t prepare(const SolveOptions& options = {});

private:
    friend class SlicedSearch;
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

/// A query that is worked on a little at a time, such as once a frame. Many may run on one Solver;
/// `prepare` it, or the first slice has to find its regions. Any costs must outlive them. If the
/// ground changes meanwhile, the route is still one that can be walked, though perhaps no longer
/// the cheapest.
class SlicedSearch {
public:
    /// It is always A*. Throws Error as `solve` does.
    SlicedSearch(Solver& solver, Point start, Point goal, const SolveOptions& options = {});
    SlicedSearch(SlicedSearch&&) noexcept;
    SlicedSearch& operator=(SlicedSearch&&) noexcept;
    ~SlicedSearch();

    /// Expands at most so many tiles, and returns whether it has its answer. Throws Error once the
    /// Solver has been assigned to or destroyed.
    bool advance(std::size_t tiles);
    /// Nothing until then, or where there is no route.
    [[nodiscard]] const std::optional<Route>& route() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace ratrun
