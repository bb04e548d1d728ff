#pragma once

#include "search/textbook/searches.hpp"

namespace ratrun {

/// Whether a goal can still be reached without crossing the route so far. It floods from the tile,
/// and remembers the way that it found, so that walking that way takes no more floods.
class Lookahead {
public:
    Lookahead(const Graph& graph, PlaceMap<bool>& is_marked, Pacer& pacer)
        : graph_(graph), is_marked_(is_marked), pacer_(pacer), came_from_(graph), flooded_(graph) {}

    /// If so, the caller steps there.
    bool reaches_goal(Point tile) {
        if ((way_.empty() || way_.back() != tile) && !flood_from(tile)) return false;
        way_.pop_back();
        return true;
    }

private:
    bool flood_from(Point first) {
        came_from_[first] = first;
        flooded_[first] = ++floods_;
        for (std::vector<Point> waiting{first}; !waiting.empty(); pacer_.tick()) {
            const Point tile = waiting.back();
            waiting.pop_back();
            if (graph_.is_goal(tile)) {
                way_ = trace_back(came_from_, tile).points;
                std::ranges::reverse(way_);
                return true;
            }
            for (const auto [next, cost] : graph_.steps_from(tile)) {
                if (is_marked_[next] || std::exchange(flooded_[next], floods_) == floods_) continue;
                came_from_[next] = tile;
                waiting.push_back(next);
            }
        }
        return false;
    }

    const Graph& graph_;
    PlaceMap<bool>& is_marked_;
    Pacer& pacer_;
    PlaceMap<Point> came_from_;
    PlaceMap<std::uint64_t> flooded_;  // by which flood
    std::uint64_t floods_ = 0;
    std::vector<Point> way_;  // from a goal back to the tile that is next
};

}  // namespace ratrun
