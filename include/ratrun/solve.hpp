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

/// Answers many queries on one grid, reusing its memory. Use one for each thread.
class Solver {
public:
    explicit Solver(Grid grid);
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    [[nodiscard]] std::optional<Route> solve(Point start, Point goal,
                                             const SolveOptions& options = {});
    [[nodiscard]] std::optional<Route> solve_nearest(Point start, std::span<const Point> goals,
                                                     const SolveOptions& options = {});

    [[nodiscard]] const Grid& grid() const;
    /// Later queries see the change. It costs next to nothing, but ends any index.
    /// Throws Error if the tile is outside the grid.
    void set_wall(Point tile, bool wall = true);

    /// `auto` builds an index by itself once the queries would repay it. This builds it now, say
    /// while a game loads. It serves queries that have one goal and no costs. Returns its size in
    /// bytes, or 0 where the grid is better searched without.
    std::size_t build_index(int moves = 4, const Control& control = {});

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

}  // namespace ratrun
