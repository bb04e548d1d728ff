#pragma once

#include <array>

#include "vision/edges.hpp"

namespace ratrun {

/// Undoes the tilt and the perspective that two families of edges show.
class Perspective {
public:
    Perspective(const Edges& upright, const Edges& flat, Spot middle);

    [[nodiscard]] Spot flattened(Spot pixel) const;
    [[nodiscard]] Spot pictured(Spot flat) const;

private:
    using Matrix = std::array<std::array<double, 3>, 3>;

    Spot middle_;
    Matrix to_picture_;
    Matrix to_flat_{};
};

/// How edges repeat along one axis of the flattened picture.
struct Rhythm {
    double period = 1;
    double rising = 0;     ///< Where in a period the ink begins, from 0 to 1.
    double ink = 0;        ///< How much of a period it fills.
    double coherence = 0;  ///< 1 if every edge keeps to it.
};

/// Those worth trying, longest first.
std::vector<Rhythm> rhythms_of(const Edges& edges, const Perspective& perspective, bool upright);

/// Where a lattice lies in a picture: its lines are at whole numbers.
class Warp {
public:
    /// The lines run along the middle of the ink or, for tiles, along its edges. They follow the
    /// edges where a page is bent.
    Warp(const Perspective& perspective, const std::array<Edges, 2>& edges,
         const std::array<Rhythm, 2>& rhythms, bool of_tiles);

    [[nodiscard]] Spot pictured(Spot place) const;
    /// As if the page were flat.
    [[nodiscard]] Spot place_of(Spot pixel) const;

    Spot period;            ///< In pixels.
    Spot ink;               ///< Of lines, as a share of the period.
    Box lines;              ///< Those that the edges reach.
    double on_lattice = 0;  ///< The share of the edges.

private:
    [[nodiscard]] Spot bend_at(Spot place) const;
    void follow(const std::vector<std::pair<Spot, double>>& misses, double Spot::* axis);

    Perspective perspective_;
    Spot phase_;
    Plane<Spot> bends_;
};

}  // namespace ratrun
