// A* with costs or diagonals, for runs that nobody watches; textbook/best_first.cpp is the same
// search.
//
// The heap gives way to buckets, each for a narrow range of F. Within one the order is wrong, so a
// tile may be improved after it was taken, and is then taken again. Costs are still compared
// exactly, and the search goes on until no bucket can hold a better route.

#include <algorithm>
#include <utility>

#include "search/ground_rules.hpp"
#include "search/tuned/query.hpp"

namespace ratrun {
namespace {

constexpr std::uint8_t way_bits = 7;
constexpr std::uint8_t closed_bit = 8;

template <int Moves, bool HasLandmarks>
class BucketSearch {
public:
    BucketSearch(Query& query, const GroundRules& rules)
        : query_(query),
          rules_(rules),
          tiles_(query.space.tiles),
          marks_(tiles_.marks()),
          fresh_(tiles_.fresh()),
          costs_(query.space.bucket_memory.costs_for(tiles_.size())),
          open_(query.space.bucket_memory.open),
          goal_(query.goals[0]),
          buckets_a_unit_(std::min(8 / rules.cheapest(), 64 / rules.dearest())) {
        if (HasLandmarks) goal_row_ = query.landmarks->row(goal_);
    }

    /// False if so many tiles are taken twice that a heap would do better.
    bool run() {
        // F rises most on a diagonal onto the dearest tile, away from the goal.
        constexpr std::size_t most_rise = 190;
        open_.restart(bucket_of({}, query_.start), most_rise);
        reach(query_.start, tiles_.index_of(query_.start), {}, 0);
        const TileIndex goal = tiles_.index_of(goal_);
        for (std::size_t taken = 0; !open_.empty();) {
            const Point tile = open_.pop();
            const TileIndex index = tiles_.index_of(tile);
            if ((marks_[index] & closed_bit) != 0) continue;
            marks_[index] |= closed_bit;
            if (marks_[goal] >= fresh_) {
                // One bucket more allows for rounding.
                if (open_.current() > bucket_of(cost_at(goal), goal_) + 1) break;
                if (cost_at(index) + guess(tile) >= cost_at(goal)) continue;
            }
            expand(tile, index, std::make_index_sequence<Moves>());
            query_.pacer.tick(3 * Moves);
            if (++taken > 4 * opened_) return false;
        }
        return true;
    }

    [[nodiscard]] std::optional<Route> route() const {
        tiles_.confine({0, (top_ + bottom_) / 2}, (bottom_ - top_) / 2 + 2);
        if (marks_[tiles_.index_of(goal_)] < fresh_) return std::nullopt;
        Route route{{goal_}};
        for (Point at = goal_; at != query_.start; route.points.push_back(at))
            at = at - eight_ways[marks_[tiles_.index_of(at)] & way_bits];
        std::ranges::reverse(route.points);
        return route;
    }

private:
    [[nodiscard]] ExactCost cost_at(TileIndex index) const {
        return Moves == 8 ? ExactCost{costs_[2 * index], costs_[2 * index + 1]}
                          : ExactCost{costs_[index]};
    }

    [[nodiscard]] RATRUN_INLINE ExactCost guess(Point tile) const {
        const ExactCost plain = guess_by_distance(tile);
        if (!HasLandmarks) return plain;
        const double bound =
            query_.landmarks->between(query_.landmarks->row(tile), goal_row_) * rules_.scale() +
            (goal_cost_ - rules_.cost(0, tile).straight) / 2;
        return bound > plain.value() ? ExactCost{bound} : plain;
    }

    [[nodiscard]] RATRUN_INLINE ExactCost guess_by_distance(Point tile) const {
        const int across = std::abs(tile.x - goal_.x);
        const int down = std::abs(tile.y - goal_.y);
        if (Moves == 4) return {(across + down) * rules_.cheapest()};
        return {std::abs(across - down) * rules_.cheapest(),
                std::min(across, down) * rules_.cheapest()};
    }

    [[nodiscard]] RATRUN_INLINE std::uint64_t bucket_of(ExactCost cost, Point tile) const {
        return static_cast<std::int64_t>((cost + guess(tile)).value() * buckets_a_unit_);
    }

    RATRUN_INLINE void reach(Point tile, TileIndex index, ExactCost cost, int way) {
        opened_ += marks_[index] < fresh_ ? 1 : 0;
        marks_[index] = fresh_ + way;
        costs_[Moves / 4 * index] = cost.straight;
        if (Moves == 8) costs_[2 * index + 1] = cost.diagonal;
        open_.push(std::max(open_.current(), bucket_of(cost, tile)), tile);
        if (HasLandmarks) query_.landmarks->prefetch_around(tile);
    }

    template <std::size_t... Ways>
    void expand(Point tile, TileIndex index, std::index_sequence<Ways...> /*ways*/) {
        top_ = std::min(top_, tile.y);
        bottom_ = std::max(bottom_, tile.y);
        const ExactCost so_far = cost_at(index);
        const std::uint8_t* const marks = marks_ + index;
        const std::ptrdiff_t stride = tiles_.stride();
        const auto move = [&](int way) RATRUN_INLINE_LAMBDA {
            const Point step = eight_ways[way];
            const std::uint8_t mark = marks[step.y * stride + step.x];
            if (mark == TileMarks::wall) return;
            if (way >= 4 &&
                (marks[step.x] == TileMarks::wall) + (marks[step.y * stride] == TileMarks::wall) >
                    rules_.most_walls_beside())
                return;
            const TileIndex next = index + step.y * stride + step.x;
            const ExactCost cost = so_far + rules_.cost(way, tile + step);
            if (mark < fresh_ || is_lower(cost, cost_at(next))) reach(tile + step, next, cost, way);
        };
        (move(Ways), ...);
    }

    static bool is_lower(ExactCost a, ExactCost b) {
        return Moves == 8 ? a < b : a.straight < b.straight;
    }

    TileLandmarks::Row goal_row_{};
    Query& query_;
    const GroundRules rules_;
    TileMarks& tiles_;
    std::uint8_t* marks_;
    std::uint8_t fresh_;
    double* costs_;
    Buckets<Point>& open_;
    Point goal_;
    double buckets_a_unit_;
    double goal_cost_ = rules_.cost(0, goal_).straight;
    std::size_t opened_ = 0;
    int top_ = query_.start.y;
    int bottom_ = query_.start.y;
};

}  // namespace

std::optional<Route> weighted_astar(Query& query) {
    if (query.goals.size() > 1) return textbook_astar(query);
    const GroundRules rules(query.space.grid, query.options);
    const auto finish = [&](auto&& search) {
        return search.run() ? search.route() : textbook_astar(query);
    };
    if (query.landmarks != nullptr)
        return query.options.moves == 8 ? finish(BucketSearch<8, true>(query, rules))
                                        : finish(BucketSearch<4, true>(query, rules));
    return query.options.moves == 8 ? finish(BucketSearch<8, false>(query, rules))
                                    : finish(BucketSearch<4, false>(query, rules));
}

}  // namespace ratrun
