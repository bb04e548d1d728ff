#pragma once

#include "search/index/corners.hpp"

namespace ratrun {

/// Twice the number of a shortcut, and one more if it is walked backwards. 0 is a plain link.
using Way = std::uint32_t;

struct Shortcut {
    Point middle;
    Way before;
    Way after;
};

/// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008) that stops while the
/// work is still cheap. Corners are taken out of the graph one by one, and shortcuts keep the
/// distances between the rest. Those never taken out are the core.
struct Hierarchy {
    /// For each corner, its links to those that outlasted it; in the core, to the core.
    LinkTable upward;
    std::vector<Way> ways;  ///< Beside the links; empty if there are no shortcuts.
    std::vector<Shortcut> shortcuts{{}};
    std::vector<CornerId> core;
    std::vector<CornerId> parts;  ///< The same for corners that can reach each other.

    /// Of the link from a corner to one above it.
    [[nodiscard]] Way way_up(CornerId from, CornerId to) const;
    [[nodiscard]] std::size_t bytes() const;
};

/// Leaves it all in the core where the work would take more than about `most_bytes`.
Hierarchy contract(const Corners& corners, LinkTable graph, std::size_t most_bytes, Pacer& pacer);

}  // namespace ratrun
