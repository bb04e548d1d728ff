#pragma once

#include <optional>
#include <vector>

#include "maze/watch.hpp"
#include "search/index/links.hpp"

namespace ratrun {

/// The floor tiles just outside the corners of walls. Some shortest route between any two tiles
/// bends only at these: they are the subgoals of Uras, Koenig and Hernández, "Subgoal Graphs for
/// Optimal Pathfinding in Eight-Neighbor Grids" (2013).
class Corners {
public:
    /// The grid must outlive this, unchanged.
    Corners(const Grid& grid, int moves);

    static std::size_t count_in(const Grid& grid);

    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] Point place(CornerId corner) const { return places_[corner]; }
    [[nodiscard]] std::size_t bytes() const;

    /// Adds a link to each corner in sight: one that every direct way from `from` reaches without
    /// meeting a wall or another corner.
    void look_around(Point from, std::vector<CornerLink>& links) const;
    /// Likewise, but a corner is linked just to itself.
    void attach(Point end, std::vector<CornerLink>& links) const;
    /// Of every corner; nothing if there are more than `most`.
    [[nodiscard]] std::optional<LinkTable> all_links(std::size_t most, Pacer& pacer) const;

private:
    /// How many tiles in a line after `from` are neither wall nor corner.
    [[nodiscard]] int clear_run(Point from, int direction) const;
    [[nodiscard]] CornerId id_of(Point corner) const;

    const Grid& grid_;
    int moves_;
    Grid corners_;
    Grid clear_rows_;
    Grid clear_columns_;                 ///< The same, transposed.
    std::vector<CornerId> before_word_;  ///< How many corners precede each word of `corners_`.
    std::vector<Point> places_;
};

}  // namespace ratrun
