#pragma once

// A state says how the pieces of a half-built route meet the frontier. Each frontier vertex has a
// slot of five bits: unused, passed through, or the end of a piece, with the slot of its other end.
// A make-believe link from the exit back to the entry turns a route into the one closed ring.

#include <functional>

#include "maze/compiler.hpp"
#include "routes/count/budget.hpp"
#include "routes/count/order.hpp"

namespace ratrun {

using Key = Uint128;

namespace slots {

inline constexpr unsigned unused = 0;
inline constexpr unsigned passed = 31;

inline constexpr Key low_bits = [] {
    Key bits = 0;
    for (std::size_t slot = 0; slot < most_slots; ++slot) bits |= Key{1} << 5 * slot;
    return bits;
}();

/// Slot 0 is the entry and slot 1 the exit, each the other's mate.
inline constexpr Key beginning = 2 | 1 << 5;
inline constexpr Key finished = Key{1} << 126;
/// Whether the length is odd. It rarely splits a state, and halves the lengths to keep for each.
inline constexpr Key odd = Key{1} << 127;

inline unsigned get(Key key, unsigned slot) {
    return static_cast<unsigned>(key >> 5 * slot) & 31;
}

inline Key with(Key key, unsigned slot, unsigned value) {
    return (key & ~(Key{31} << 5 * slot)) | Key{value} << 5 * slot;
}

/// One low bit for each slot that is not unused.
inline Key in_use(Key key) {
    return (key | key >> 1 | key >> 2 | key >> 3 | key >> 4) & low_bits;
}

inline Key passed_through(Key key) {
    return key & key >> 1 & key >> 2 & key >> 3 & key >> 4 & low_bits;
}

}  // namespace slots

/// One vertex's turn: it decides its links to the vertices that still wait, and frees its slot.
struct Turn {
    struct Join {
        unsigned a;
        unsigned b;
        std::uint32_t length;
    };

    unsigned slot = 0;
    std::vector<Join> extensions;  ///< For a piece that ends at the vertex.
    std::vector<Join> crossings;   ///< For an unused vertex: in by one link and out by another.
    Key touched = 0;               ///< The low bits of the slots named above.
    double width = 0;

    /// Calls `emit(key, added_length)` for each state that can follow.
    void follow(Key key, const auto& emit) const {
        const unsigned own = slots::get(key, slot);
        const Key kept = ~(Key{31} << 5 * slot);
        if (own == slots::unused || own == slots::passed) emit(key & kept, 0);
        if (own == slots::passed || (key & slots::finished) != 0) return;
        for (const auto [a, b, length] : own == slots::unused ? crossings : extensions) {
            const unsigned at_a = slots::get(key, a);
            const unsigned at_b = slots::get(key, b);
            if (at_a == slots::passed || at_b == slots::passed) continue;
            const Key joined = key | Key{slots::passed} << 5 * a | Key{slots::passed} << 5 * b;
            if (at_a != b + 1) {
                const unsigned end_a = at_a == slots::unused ? a : at_a - 1;
                const unsigned end_b = at_b == slots::unused ? b : at_b - 1;
                emit(slots::with(slots::with(joined, end_a, end_b + 1), end_b, end_a + 1) & kept,
                     length);
            } else if (slots::in_use(joined) == slots::passed_through(joined)) {
                emit(slots::finished | (key & slots::odd), length);
            }
        }
    }
};

/// A number's words, lowest first.
using Limbs = std::vector<std::uint64_t>;

/// Plays the turns from the first state to the last, and gives the number of routes of each length.
/// `report` gets the estimated work of what was just done, and may throw to stop.
std::vector<Limbs> count_through(std::span<const Turn> turns, Budget& budget,
                                 const std::function<void(double)>& report);

/// The sum of what `count_through` will report.
double work_in(std::span<const Turn> turns);

}  // namespace ratrun
