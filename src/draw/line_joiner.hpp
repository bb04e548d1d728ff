#pragma once

#include <vector>

#include "draw/canvas.hpp"
#include "draw/cell_shapes.hpp"

namespace ratrun {

/// Joins loose edges into long lines with whole numbers, which gives clean corners and a small PDF.
class LineJoiner {
public:
    /// Arcs go round `hub`. Edges are placed to the nearest 1/`fineness` of a unit.
    LineJoiner(Vec hub, int fineness) : hub_(hub), fineness_(fineness) {}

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

    void follow(Point from, Path& path);
    [[nodiscard]] bool continues(const Link& run, const Link& next) const;

    Vec hub_;
    int fineness_;
    std::vector<Link> links_;
    std::vector<bool> is_drawn_;
};

}  // namespace ratrun
