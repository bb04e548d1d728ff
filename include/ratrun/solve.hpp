#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ratrun/control.hpp"
#include "ratrun/error.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

struct SolveOptions {
    std::string algorithm = "auto";  ///< One of `solver_names()`.
    Observer observer{};
    Control control{};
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

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

}  // namespace ratrun
