#pragma once

#include <chrono>
#include <cstdint>

namespace ratrun {

using Time = std::chrono::steady_clock::time_point;

/// The strongest help that was used.
enum class Help : std::uint8_t { none, nudge, hint, auto_walk };

constexpr bool costs_stars(Help help) {
    return help > Help::nudge;
}

struct Score {
    int steps = 0;
    int par = 0;
    std::chrono::milliseconds time{};
    Help help = Help::none;
    bool keeps_stars = false;  ///< It is from version 1 of the save, when help cost no stars.

    /// Three at par, two within a third more, one for any win; none with more help than a nudge.
    [[nodiscard]] int stars() const {
        if (costs_stars(help) && !keeps_stars) return 0;
        return steps <= par ? 3 : steps - par <= (par + 2) / 3 ? 2 : 1;
    }

    /// More stars, then less help, then fewer steps, then less time.
    [[nodiscard]] bool beats(const Score& other) const {
        if (stars() != other.stars()) return stars() > other.stars();
        if (help != other.help) return help < other.help;
        return steps != other.steps ? steps < other.steps : time < other.time;
    }

    friend bool operator==(const Score&, const Score&) = default;
};

}  // namespace ratrun
