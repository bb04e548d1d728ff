#include "search/walkers/regions.hpp"

#include <algorithm>
#include <utility>

#include "maze/grid_bits.hpp"
#include "maze/watch.hpp"
#include "search/ground_rules.hpp"

namespace ratrun {

Regions::Regions(const Grid& places, bool joins_diagonals)
    : size_{places.width(), places.height()},
      stride_(size_.x + 2),
      joins_diagonals_(joins_diagonals),
      labels_(stride_ * (size_.y + 2)) {
    for (std::size_t way = 0; way < steps_.size(); ++way)
        steps_.at(way) =
            eight_ways.at(way).y * static_cast<std::ptrdiff_t>(stride_) + eight_ways.at(way).x;
    GridBits::for_each(places, [this](Point place) { open(place); });
}

Regions::Label Regions::new_label() {
    parents_.push_back(static_cast<Label>(parents_.size()));
    return parents_.back();
}

Regions::Label Regions::root(Label label) {
    while (parents_[label] != label) label = parents_[label] = parents_[parents_[label]];
    return label;
}

Regions::Label Regions::region_of(Point place) {
    const bool is_inside = place.x >= 0 && place.y >= 0 && place.x < size_.x && place.y < size_.y;
    return is_inside ? root(labels_[index_of(place)]) : 0;
}

bool Regions::joins(Point a, Point b) {
    upkeep_ = 0;
    return region_of(a) != 0 && region_of(a) == region_of(b);
}

void Regions::open(Point place) {
    Label* const here = &labels_[index_of(place)];
    Label mine = 0;
    for (const std::ptrdiff_t step : steps()) {
        if (here[step] == 0 || here[step] == mine) continue;
        const Label theirs = root(here[step]);
        mine = mine == 0 ? theirs : parents_[std::max(mine, theirs)] = std::min(mine, theirs);
    }
    *here = mine != 0 ? mine : new_label();
}

// A flood starts from each neighbour, with a new label, and they take turns. Floods that meet are
// merged. Once at most one is still spreading, that one is the old region, and the others are cut
// off.
void Regions::close(Point place) {
    const std::size_t closed = index_of(place);
    const Label old = root(std::exchange(labels_[closed], 0));
    if (old == 0) return;
    const auto first = static_cast<Label>(parents_.size());
    std::vector<std::size_t> queue;
    std::array<std::size_t, 8> waiting{};  // in the queue, for each flood
    for (const std::ptrdiff_t step : steps()) {
        if (labels_[closed + step] == 0) continue;
        waiting.at(queue.size()) = 1;
        labels_[closed + step] = new_label();
        queue.push_back(closed + step);
    }
    std::size_t spreading = queue.size();
    for (std::size_t next = 0; spreading > 1; ++next) {
        const std::size_t at = queue[next];
        const Label flood = root(labels_[at]);
        for (const std::ptrdiff_t step : steps()) {
            Label& label = labels_[at + step];
            if (label != 0 && label < first) {
                label = flood;
                queue.push_back(at + step);
                ++waiting[flood - first];
            } else if (label != 0 && root(label) != flood) {
                waiting[flood - first] += std::exchange(waiting[root(label) - first], 0);
                parents_[root(label)] = flood;
                --spreading;
            }
        }
        if (--waiting[flood - first] == 0) --spreading;
    }
    for (Label flood = first; flood < parents_.size(); ++flood) {
        if (waiting[flood - first] > 0) parents_[flood] = old;
    }
    upkeep_ += queue.size();
}

std::vector<Point> Regions::nearest_to(std::span<const Point> goals, Point start,
                                       const Control& control) {
    upkeep_ = 0;
    const Label region = region_of(start);
    std::vector<Point> nearest;
    std::int64_t least = INT64_MAX;
    const auto offer = [&](Point goal, Point place) {
        const std::int64_t distance = 1LL * (place.x - goal.x) * (place.x - goal.x) +
                                      1LL * (place.y - goal.y) * (place.y - goal.y);
        if (distance > least || region_of(place) != region) return;
        if (distance < std::exchange(least, distance)) nearest.clear();
        nearest.push_back(place);
    };
    for (const Point goal : goals) offer(goal, start);
    // In square rings round all the goals, as long as one could hold anything as near.
    Pacer pacer(control, 0);
    for (int ring = 0; 1LL * ring * ring <= least; ++ring) {
        for (const Point goal : goals) {
            pacer.idle(8 * ring);
            for (int x = std::max(0, goal.x - ring); x <= std::min(size_.x - 1, goal.x + ring);
                 ++x) {
                for (const int y : {goal.y - ring, goal.y + ring}) offer(goal, {x, y});
            }
            for (int y = std::max(0, goal.y - ring); y <= std::min(size_.y - 1, goal.y + ring);
                 ++y) {
                for (const int x : {goal.x - ring, goal.x + ring}) offer(goal, {x, y});
            }
        }
    }
    std::ranges::sort(nearest);
    nearest.erase(std::unique(nearest.begin(), nearest.end()), nearest.end());
    return nearest;
}

}  // namespace ratrun
