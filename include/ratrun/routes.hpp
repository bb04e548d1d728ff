#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ratrun/control.hpp"
#include "ratrun/error.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

// A route repeats no tile and ends at the first goal it touches.

enum class RouteOrder : std::uint8_t {
    depth_first,  ///< Trying right, down, left and up at each tile. Memory stays constant.
    length,       ///< Shortest first. Memory grows with the routes visited.
};

struct ListOptions {
    RouteOrder order = RouteOrder::depth_first;
    /// If false, depth-first search also walks branches that cannot reach a goal: the same routes,
    /// but with waits that can be exponential.
    bool prune = true;
    Observer observer{};  ///< Sees the depth-first order only.
    Control control{};
};

/// Gets a route's tiles, both ends included and valid during the call. Returns false to stop.
using RouteVisitor = std::function<bool(std::span<const Point>)>;

/// Visits every route. Returns false if the visitor stopped it.
bool list_routes(const Maze& maze, const RouteVisitor& visit, const ListOptions& options = {});

struct CountOptions {
    bool by_length = false;  ///< Takes more time and memory.
    std::size_t memory = 0;  ///< In bytes; 0 is 4 GiB, or half of a smaller machine's memory.
    Control control{};
};

/// Counts are decimal text, because they outgrow every number type.
struct RouteCount {
    struct Length {
        std::size_t steps = 0;
        std::string routes;
    };

    std::string routes;
    std::vector<Length> by_length;  ///< Rising, without the lengths that no route has.
};

/// The exact number of routes, found without listing them. The work is exponential in the maze's
/// width: throws Error where it would not fit in the memory allowed.
[[nodiscard]] RouteCount count_routes(const Maze& maze, const CountOptions& options = {});

}  // namespace ratrun
