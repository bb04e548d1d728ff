#pragma once

#include <array>
#include <memory>
#include <utility>

#include "maze/watch.hpp"
#include "ratrun/cells.hpp"
#include "search/goals.hpp"
#include "search/ground_rules.hpp"

namespace ratrun {

/// A maze as the textbook searches see it: places, the steps between them, and its ends. It hides
/// whether the places are square tiles or the cells of another grid.
class Graph {
public:
    struct Step {
        Point to;
        ExactCost cost;
    };
    struct Steps {
        std::array<Step, 8> all;
        std::size_t count = 0;

        [[nodiscard]] const Step* begin() const { return all.data(); }
        [[nodiscard]] const Step* end() const { return all.data() + count; }
    };

    /// `places` has floor for each place. `cells` says which are joined, or is null for tiles.
    Graph(const Grid& places, const CellMaze* cells, Point start, std::span<const Point> goals,
          const SolveOptions& options);

    [[nodiscard]] const Grid& places() const { return places_; }
    [[nodiscard]] Point start() const { return start_; }
    [[nodiscard]] std::span<const Point> goals() const { return goals_; }
    [[nodiscard]] bool is_goal(Point place) const { return sorted_goals_.contains(place); }

    /// On squares they are in the order right, down, left, up, and then the diagonals.
    [[nodiscard]] Steps steps_from(Point place) const;
    /// A step for each side, clockwise. One that meets a wall leads to the place itself.
    [[nodiscard]] Steps sides_of(Point place) const;
    /// H: a guess at the cost from here to the nearest goal.
    [[nodiscard]] ExactCost guess(Point place) const;
    /// As people count it.
    [[nodiscard]] double plain(ExactCost cost) const { return rules_.plain(cost); }
    [[nodiscard]] Event event(EventKind kind, Point at, Point from, ExactCost g, ExactCost h) const;

private:
    const Grid& places_;
    const CellMaze* cells_;
    Point start_;
    std::span<const Point> goals_;
    SeveralGoals sorted_goals_;
    Heuristic heuristic_;
    GroundRules rules_;
};

/// A value for each place. Memory is taken a page at a time, so a short search needs little.
template <class Value>
class PlaceMap {
public:
    explicit PlaceMap(const Graph& graph)
        : places_(graph.places()), pages_(area(places_) / page_size + 1) {}

    Value& operator[](Point place) {
        const std::size_t index = index_of(places_, place);
        std::unique_ptr<Page>& page = pages_[index / page_size];
        if (!page) page = std::make_unique<Page>();
        return (*page)[index % page_size];
    }

private:
    static constexpr std::size_t page_size = 1024;
    using Page = std::array<Value, page_size>;

    const Grid& places_;
    std::vector<std::unique_ptr<Page>> pages_;
};

/// Tells each step of a search to whoever watches it, and throws Stopped when asked to.
struct Watch {
    const Observer& observer;
    Pacer pacer;

    void operator()(const Event& event) {
        pacer.tick();
        if (observer) observer(event);
    }
};

}  // namespace ratrun
