// Dijkstra's algorithm, backwards from all the goals at once. After a change it forgets the places
// whose way led through it, and spreads into them again from their neighbours.

#include "ratrun/distances.hpp"

#include <queue>

#include "maze/cell_bits.hpp"
#include "maze/cost_history.hpp"
#include "maze/say.hpp"
#include "search/textbook/graph.hpp"
#include "search/walkers/body.hpp"

namespace ratrun {
namespace {

constexpr std::uint32_t cut_off = UINT32_MAX;

}  // namespace

class DistanceMap::Sweep {
public:
    explicit Sweep(DistanceMap& map)
        : map_(map),
          rules_(map.places_, map.options_.moves,
                 map.under_body_ ? &*map.under_body_ : map.options_.costs, map.options_.corners) {}

    void start_afresh(const CellMaze* cells, const Control& control) {
        map_.scale_ = rules_.scale();
        map_.parts_.resize(area(map_.places_));
        map_.next_.assign(area(map_.places_), cut_off);
        for (const Point goal : map_.goals_) resume_from(goal);
        spread(cells, control);
    }

    /// `changed` has every place whose moves may be different now.
    void mend(std::vector<Point> changed) {
        if (rules_.scale() != map_.scale_) return start_afresh(nullptr, {});
        for (std::size_t i = 0, count = changed.size(); i < count; ++i) {
            if (has_lost_its_way(changed[i])) forget(changed[i], changed);
        }
        for (const Point place : changed) {
            if (map_.places_.is_wall(place)) continue;
            rules_.for_each_move(place, [&](int way, Point next) {
                if (is_known(next)) offer(place, next, cost_at(next) + rules_.cost(way, next));
            });
            if (std::ranges::binary_search(map_.goals_, place)) resume_from(place);
        }
        spread(nullptr, {});
    }

private:
    struct Reached {
        ExactCost cost;
        Point tile;

        bool operator>(const Reached& other) const {
            return cost == other.cost ? in_reading_order(other.tile, tile) : cost > other.cost;
        }
    };

    [[nodiscard]] std::size_t index(Point place) const { return index_of(map_.places_, place); }
    [[nodiscard]] bool is_known(Point place) const { return map_.next_[index(place)] != cut_off; }
    [[nodiscard]] ExactCost cost_at(Point place) const {
        return {map_.parts_[index(place)][0], map_.parts_[index(place)][1]};
    }

    void offer(Point place, Point next, ExactCost cost) {
        if (is_known(place) && cost_at(place) <= cost) return;
        map_.parts_[index(place)] = {cost.straight, cost.diagonal};
        map_.next_[index(place)] = static_cast<std::uint32_t>(index(next));
        frontier_.push({cost, place});
    }

    void resume_from(Point goal) {
        if (map_.places_.is_floor(goal)) offer(goal, goal, {});
    }

    void spread(const CellMaze* cells, const Control& control) {
        Pacer pacer(control, area(map_.places_));
        while (!frontier_.empty()) {
            const Reached current = frontier_.top();
            frontier_.pop();
            if (current.cost != cost_at(current.tile)) continue;
            pacer.tick();
            const auto reach = [&](int way, Point before) {
                offer(before, current.tile, current.cost + rules_.cost(way, current.tile));
            };
            cells != nullptr
                ? cells->for_each_way(current.tile, [&](Point before) { reach(0, before); })
                : rules_.for_each_move(current.tile, reach);
        }
    }

    [[nodiscard]] bool has_lost_its_way(Point place) const {
        const std::optional<Point> next = map_.next(place);
        if (!next || !rules_.allows(place, *next)) return next.has_value();
        return *next != place &&
               cost_at(place) <
                   cost_at(*next) + rules_.cost(manhattan(place, *next) == 1 ? 0 : 4, *next);
    }

    /// With every place whose way leads through it. They are added to `forgotten`.
    void forget(Point first, std::vector<Point>& forgotten) {
        std::size_t next = forgotten.size();
        map_.next_[index(first)] = cut_off;
        for (forgotten.push_back(first); next < forgotten.size(); ++next) {
            const Point place = forgotten[next];
            for (const Point step : eight_ways) {
                if (!map_.places_.contains(place + step) ||
                    map_.next_[index(place + step)] != index(place))
                    continue;
                map_.next_[index(place + step)] = cut_off;
                forgotten.push_back(place + step);
            }
        }
    }

    DistanceMap& map_;
    GroundRules rules_;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier_;
};

DistanceMap::DistanceMap(const Grid& grid, Point goal, const DistanceOptions& options)
    : DistanceMap(grid, std::span(&goal, 1), options) {}

DistanceMap::DistanceMap(const Grid& grid, std::span<const Point> goals,
                         const DistanceOptions& options)
    : options_(options), goals_(goals.begin(), goals.end()) {
    check_body(options.body);
    check_costs(grid, options.costs);
    if (!goals.empty()) goals_that_fit(grid, goals, options.body);
    std::ranges::sort(goals_);
    places_ = places_for(grid, options.body);
    if (options.body > 1 && options.costs != nullptr)
        under_body_ = costs_under(*options.costs, options.body);
    Sweep(*this).start_afresh(nullptr, std::exchange(options_.control, {}));
}

DistanceMap::DistanceMap(const CellMaze& maze, const DistanceOptions& options)
    : options_(options), is_of_cells_(true), goals_{maze.goal}, places_(frame_of(maze).grid) {
    check_moves(options.moves, &maze);
    if (options.body != 1) fail("only square tiles take a body, the nearest place or smoothing");
    goals_that_fit(places_, goals_, 1);
    Sweep(*this).start_afresh(&maze, std::exchange(options_.control, {}));
}

void DistanceMap::update(const Grid& grid, Point changed) {
    if (is_of_cells_ || grid.width() != places_.width() || grid.height() != places_.height() ||
        !grid.contains(changed))
        fail("a distance map is updated by a tile of the grid that it was made for");
    const int body = options_.body;
    for_each_place_over(changed, body, [&](Point place) {
        places_.set_wall(place, !fits(grid, place, body));
        if (under_body_) under_body_->set(place, dearest_under(*options_.costs, place, body));
    });
    std::vector<Point> around;
    for_each_place_over(changed + Point{1, 1}, body + 2, [&](Point place) {
        if (places_.contains(place)) around.push_back(place);
    });
    Sweep(*this).mend(std::move(around));
}

std::optional<Point> DistanceMap::next(Point from) const {
    const std::uint32_t index = places_.contains(from) ? next_[index_of(places_, from)] : cut_off;
    if (index == cut_off) return std::nullopt;
    return Point{static_cast<int>(index % places_.width()),
                 static_cast<int>(index / places_.width())};
}

std::optional<double> DistanceMap::distance(Point from) const {
    if (!next(from)) return std::nullopt;
    const auto [straight, diagonal] = parts_[index_of(places_, from)];
    return ExactCost{straight / scale_, diagonal / scale_}.value();
}

}  // namespace ratrun
