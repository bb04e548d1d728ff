#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "ratrun/maze.hpp"
#include "search/buckets.hpp"
#include "search/exact_cost.hpp"

namespace ratrun {

/// What a search with costs knows about each tile. Stamps spare it from being cleared between
/// queries.
struct Arrivals {
    struct Arrival {
        ExactCost cost_so_far;
        std::uint32_t stamp = 0;
        std::uint8_t way = 0;  ///< Of the move that led here.
        bool is_closed = false;
    };

    void begin_query(std::size_t count) {
        if (++stamp == 0 || tiles.size() != count) {
            tiles.assign(count, {});
            stamp = 1;
        }
    }

    std::vector<Arrival> tiles;
    std::uint32_t stamp = 0;
};

/// The same for `best_first_tuned`, whose stamps are in the TileMarks.
struct BucketMemory {
    /// Room for two numbers a tile. It is never cleared, so a short search touches little of it.
    double* costs_for(std::size_t tiles) {
        if (!costs) costs = std::make_unique_for_overwrite<Numbers>(2 * tiles);
        return costs.get();
    }

    using Numbers = double[];  // NOLINT(*-avoid-c-arrays): a vector would clear them
    std::unique_ptr<Numbers> costs;
    Buckets<Point> open;
};

}  // namespace ratrun
