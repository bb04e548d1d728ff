#pragma once

#include "design/shape_map.hpp"
#include "draw/cell_shapes.hpp"

/// A maze within a drawn shape. Its cells are those that lie wholly on the shape's floor, so no
/// passage is cut narrow. The rim that is left over is shared out among them, and their walls run
/// on across it to the outline.
namespace ratrun {

/// Which shape, and where it lies among the cells.
struct Inlay {
    int shape = 0;
    double scale = 1;
    Vec origin{};

    [[nodiscard]] Transform to_cells() const { return {{scale, 0}, {0, scale}, origin}; }
    [[nodiscard]] Vec in_art(Vec place) const { return (place - origin) * (1 / scale); }
};

struct ShapedGrid {
    /// As large as fits in room for so many cells, and shifted so that it holds the most. Throws
    /// Error if they are too few for a maze. Gates keep `band` from the room's top and bottom if
    /// they can, for the figures.
    ShapedGrid(int shape, GridKind kind, Vec room, double band);

    [[nodiscard]] CellMaze maze(GenerateOptions recipe) const;

    Inlay inlay;
    CellGrid grid;
    std::vector<bool> has;
    /// The cells with the neatest gates in its upper half, and in its lower.
    std::array<std::vector<Point>, 2> ends;

private:
    void find_ends(const ShapeMap& map, double reach_from_middle);
};

/// A short, straight way from the cell to the open page, in that direction or else sideways.
std::optional<Gate> gate_through(const ShapeMap& map, const Inlay& inlay, const CellMaze& maze,
                                 Point cell, Vec towards);

/// All but the outline.
std::vector<CellEdge> walls_within(const Inlay& inlay, const CellMaze& maze,
                                   std::span<const Gate> gates);

}  // namespace ratrun
