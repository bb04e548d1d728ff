#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "ratrun/maze.hpp"

namespace ratrun {

/// Lets a caller stop long work and follow it.
struct Control {
    std::stop_token stop{};
    /// Called now and then, on the calling thread, with an estimate from 0 to 1.
    std::function<void(double)> progress{};
};

/// One vocabulary for all algorithms. Later versions may add kinds.
enum class EventKind : std::uint8_t {
    open,     ///< `at` joins the list of tiles to look at, reached from `from`.
    improve,  ///< `at` was listed already, and `from` is a better parent.
    take,     ///< `at` is picked from the list.
    drop,     ///< `at` leaves the list.
    carve,    ///< The wall between the cells `from` and `at` is opened.
    build,    ///< The tiles from `from` to `at`, in a line, become wall.
    advance,  ///< A walk steps from `from` to `at`.
    retreat,  ///< A walk gives up its last tile, `at`.
    prune,    ///< `at` is ruled out without being entered.
    found,    ///< A route is complete at `at`, after `g` steps.
    trace,    ///< `at` is on the route that is returned.
};

/// One step of an algorithm. Points are tiles.
struct Event {
    EventKind kind = EventKind::open;
    Point at{};
    Point from{};
    int g = 0;              ///< Steps so far.
    int h = 0;              ///< Estimate of the steps left.
    bool backward = false;  ///< The step belongs to a search from the goal.

    /// With diagonals or costs, `g` and `h` are these, rounded.
    double exact_g = g;
    double exact_h = h;

    friend bool operator==(const Event& a, const Event& b) {
        return a.kind == b.kind && a.at == b.at && a.from == b.from && a.g == b.g && a.h == b.h &&
               a.backward == b.backward;
    }
};

/// Sees every step. Where none is given, the algorithms run at full speed.
using Observer = std::function<void(const Event&)>;

}  // namespace ratrun
