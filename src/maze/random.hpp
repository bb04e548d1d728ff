#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace ratrun {

/// The SplitMix64 finaliser: a cheap hash in which every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// Maps 32 random bits onto 0..bound-1, with a bias below bound / 2^32.
constexpr std::uint32_t scale_down(std::uint32_t bits, std::uint32_t bound) {
    return static_cast<std::uint32_t>(std::uint64_t{bits} * bound >> 32);
}

/// Maze codes depend on every bit of this, which is why the standard distributions are not used.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

    /// Exactly uniform over 0..bound-1.
    std::uint32_t below(std::size_t bound) {
        const auto size = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t product = (next() >> 32) * size;
            const auto rest = static_cast<std::uint32_t>(product);
            if (rest >= size || rest >= (0U - size) % size) return product >> 32;
        }
    }

    bool coin() { return next() >> 63 != 0; }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

/// An unpredictable seed, short enough to type.
std::uint64_t fresh_seed();

}  // namespace ratrun
