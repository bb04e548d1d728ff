#pragma once

#include <queue>
#include <tuple>

#include "search/textbook/searches.hpp"

namespace ratrun {

/// The open list of a best-first search: a heap that gives the tile with the lowest priority.
class Frontier {
public:
    Frontier(const Graph& graph, const Ranking& order) : order_(order), marks_(graph) {}

    [[nodiscard]] bool is_new(Point tile) { return marks_[tile] == Mark::unseen; }
    [[nodiscard]] bool is_open(Point tile) { return marks_[tile] == Mark::open; }

    /// A tile that is open already moves to its new place.
    void put(Point tile, ExactCost g, ExactCost h) {
        marks_[tile] = Mark::open;
        age_ += order_.ties == "oldest" ? 1 : -1;
        heap_.push(
            {order_.counts_g ? g + h : h, order_.ties == "nearest" ? h : ExactCost{}, age_, tile});
    }

    /// Nothing once it is empty.
    std::optional<Point> take() {
        // A heap cannot move an entry, so `put` leaves the old one behind. Those are skipped here.
        while (!heap_.empty() && !is_open(heap_.top().tile)) heap_.pop();
        if (heap_.empty()) return std::nullopt;
        marks_[heap_.top().tile] = Mark::taken;
        return heap_.top().tile;
    }

private:
    enum class Mark : std::uint8_t { unseen, open, taken };
    struct Entry {
        ExactCost priority;
        // These two break ties.
        ExactCost nearness;
        std::int64_t age;
        Point tile;

        friend bool operator>(const Entry& a, const Entry& b) {
            return std::tie(a.priority, a.nearness, a.age) >
                   std::tie(b.priority, b.nearness, b.age);
        }
    };

    const Ranking& order_;
    PlaceMap<Mark> marks_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
    std::int64_t age_ = 0;
};

}  // namespace ratrun
