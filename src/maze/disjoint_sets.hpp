#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace ratrun {

/// Union-find over 0..count-1. A set goes by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { reset(); }

    void reset() { std::iota(parents_.begin(), parents_.end(), 0U); }

    std::uint32_t find(std::uint32_t item) {
        while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
        return item;
    }

    /// Returns false if they were in one set already.
    bool join(std::uint32_t a, std::uint32_t b) {
        a = find(a);
        b = find(b);
        (a < b ? parents_[b] : parents_[a]) = a < b ? a : b;
        return a != b;
    }

private:
    std::vector<std::uint32_t> parents_;
};

}  // namespace ratrun
