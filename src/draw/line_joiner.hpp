#pragma once

#include <span>
#include <vector>

#include "draw/canvas.hpp"
#include "draw/cell_shapes.hpp"

namespace ratrun {

/// Joins loose edges into long lines with whole numbers, which gives clean corners and a small PDF.
class LineJoiner {
public:
    /// Arcs go round `hub`. Edges are placed to the nearest 1/`fineness` of a unit.
    /// Where just two straight edges meet, the corner is rounded over that length of each.
    LineJoiner(Vec hub, int fineness, double rounding = 0)
        : hub_(hub), fineness_(fineness), rounding_(rounding) {}

    void add(const CellEdge& edge);
    /// With each of the pens in turn.
    void stroke(Canvas& canvas, std::initializer_list<Pen> pens);

private:
    /// One for each end of an edge.
    struct Link {
        Point from;
        Point to;
        int radius;
        std::uint32_t edge;
    };

    [[nodiscard]] std::span<const Link> links_at(Point place) const;
    void follow(Point from, Path& path);
    [[nodiscard]] bool continues(const Link& run, const Link& next) const;

    Vec hub_;
    int fineness_;
    double rounding_;
    std::vector<Link> links_;
    std::vector<bool> is_drawn_;
};

}  // namespace ratrun
