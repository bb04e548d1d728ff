#include "search/index/tile_landmarks.hpp"

#include <bit>
#include <deque>

#include "maze/grid_bits.hpp"
#include "search/tuned/buckets.hpp"

namespace ratrun {
namespace {

/// A float holds every whole number up to twice this. Anything farther counts as this far, which
/// only weakens the bound.
constexpr std::uint32_t horizon = 1 << 23;

double dearest_of(const Costs* costs) {
    return costs != nullptr ? costs->upper_bound() : 1;
}

}  // namespace

bool TileLandmarks::suit(const Grid& grid, const SolveOptions& options) {
    constexpr std::size_t most_tiles = 2050 * 2050;
    return area(grid) <= most_tiles &&
           (options.costs == nullptr ||
            options.costs->upper_bound() <= 1000 * options.costs->lower_bound());
}

TileLandmarks::Share TileLandmarks::share_of(Point tile, const Costs* costs) const {
    const double quanta =
        std::min<double>((costs != nullptr ? costs->at(tile) : 1) / quantum_, horizon);
    return {static_cast<std::uint32_t>(quanta / 2),
            static_cast<std::uint32_t>(quanta * (std::numbers::sqrt2 - 1))};
}

TileLandmarks::TileLandmarks(const Grid& grid, const SolveOptions& options, Point seed,
                             Pacer& pacer)
    : width_(grid.width()), rows_(area(grid)) {
    const GroundRules rules(grid, options);
    // A power of two, so that whole costs are not rounded. Even a maze's ways are seldom longer
    // than this.
    quantum_ = std::exp2(std::ceil(
        std::log2(4.0 * (grid.width() + grid.height()) * dearest_of(options.costs) / horizon)));
    struct SweptTile {
        Share share;
        std::uint32_t ways;
        std::uint32_t distance;
    };
    std::vector<SweptTile> tiles(area(grid));
    std::uint32_t shortest = horizon;
    std::uint32_t longest = 1;
    GridBits::for_each(grid, [&](Point place) {
        SweptTile& tile = tiles[index_of(grid, place)];
        tile.share = share_of(place, options.costs);
        shortest = std::min(shortest, length(tile.share, tile.share, 0));
        longest = std::max(longest, length(tile.share, tile.share, 4));
        rules.for_each_move(place, [&](int way, Point /*next*/) { tile.ways |= 1U << way; });
    });

    // Dijkstra's algorithm, with buckets no wider than the shortest move.
    const int shift = static_cast<int>(std::bit_width(shortest | 1)) - 1;
    Buckets<std::pair<std::uint32_t, std::uint32_t>> frontier;
    std::array<std::uint32_t, 8> steps{};
    for (int way = 0; way < 8; ++way)
        steps.at(way) = eight_ways.at(way).y * grid.width() + eight_ways.at(way).x;
    const auto sweep_from = [&](std::uint32_t source) {
        for (SweptTile& tile : tiles) tile.distance = horizon;
        tiles[source].distance = 0;
        frontier.restart(0, (longest >> shift) + 1);
        for (frontier.push(0, {source, 0}); !frontier.empty();) {
            const auto [at, distance] = frontier.pop();
            const SweptTile here = tiles[at];
            if (distance != here.distance) continue;
            pacer.idle(8);
            for (std::uint32_t ways = here.ways; ways != 0; ways &= ways - 1) {
                const int way = std::countr_zero(ways);
                SweptTile& next = tiles[at + steps[way]];
                const std::uint32_t further = distance + length(here.share, next.share, way);
                if (further >= next.distance) continue;
                next.distance = further;
                frontier.push(further >> shift, {at + steps[way], further});
            }
        }
    };
    // Each is the tile farthest from those before it, and the first the farthest from the seed.
    sweep_from(static_cast<std::uint32_t>(index_of(grid, seed)));
    std::vector<std::uint32_t> to_nearest(tiles.size());
    for (std::size_t i = 0; i < tiles.size(); ++i)
        to_nearest[i] = tiles[i].distance == horizon ? 0 : tiles[i].distance + 1;
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
        sweep_from(
            static_cast<std::uint32_t>(std::ranges::max_element(to_nearest) - to_nearest.begin()));
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            rows_[i].from.at(landmark) = static_cast<float>(tiles[i].distance);
            if (to_nearest[i] > 0)
                to_nearest[i] =
                    std::min(landmark == 0 ? horizon : to_nearest[i], tiles[i].distance + 1);
        }
    }
}

std::size_t TileLandmarks::mend(const Grid& grid, const SolveOptions& options,
                                std::span<const Point> changed, std::size_t most_work) {
    const GroundRules rules(grid, options);
    // Lowers a tile's row to what a neighbour's allows, and says whether that changed it.
    const auto lower = [&](Point tile, Point neighbour, int way) {
        const auto move = static_cast<float>(
            length(share_of(tile, options.costs), share_of(neighbour, options.costs), way));
        const Row before = row(tile);
        const Row& theirs = row(neighbour);
        Row after{};
        for (std::size_t i = 0; i < count; ++i)
            after.from[i] = std::min(before.from[i], theirs.from[i] + move);
        rows_[index_of(grid, tile)] = after;
        return before.from != after.from;
    };
    std::deque<Point> queue;
    for (const Point tile : changed) {
        if (grid.is_wall(tile)) continue;
        // What it held while it was a wall may be too low, and would drag its neighbours down.
        rows_[index_of(grid, tile)].from.fill(horizon);
        rules.for_each_move(tile, [&](int way, Point next) {
            lower(tile, next, way);
            queue.push_back(next);
        });
        queue.push_back(tile);
    }
    std::size_t work = 0;
    for (; !queue.empty() && work <= most_work; queue.pop_front()) {
        const Point tile = queue.front();
        work += 4 * options.moves;
        rules.for_each_move(tile, [&](int way, Point next) {
            if (lower(next, tile, way)) queue.push_back(next);
        });
    }
    return work;
}

}  // namespace ratrun
