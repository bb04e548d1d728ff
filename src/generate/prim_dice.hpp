#pragma once

#include "maze/random.hpp"

namespace ratrun {

/// The random choices of Prim's algorithm. Maze codes depend on exactly these.
///
/// Picks are drawn in batches, below a bound that the list cannot outgrow in one, and those past
/// its end are skipped. That is still uniform, and lets the tuned form draw without waiting for the
/// list.
class PrimDice {
public:
    /// Divisible by 1, 2, 3, 4 and 6, so one die picks fairly among so many neighbours.
    static constexpr std::uint32_t faces = 12;

    struct Roll {
        std::uint32_t pick;  ///< A place in the list.
        std::uint32_t die;
    };

    struct Batch {
        explicit Batch(std::uint32_t listed) : rolls(listed / 32 + 1), bound(listed + rolls - 1) {}

        [[nodiscard]] Roll roll(std::uint64_t bits) const {
            return {scale_down(bits >> 32, bound), scale_down(bits, faces)};
        }

        std::uint32_t rolls;
        std::uint32_t bound;
    };

    explicit PrimDice(Random& random) : random_(random) {}

    Roll roll(std::size_t listed) {
        while (true) {
            if (batch_.rolls == 0) batch_ = Batch(listed);
            --batch_.rolls;
            if (const Roll drawn = batch_.roll(random_.next()); drawn.pick < listed) return drawn;
        }
    }

    std::uint32_t one_of(std::uint32_t count, std::uint32_t die) {
        return count == 5 ? random_.below(5) : die % count;
    }

private:
    Random& random_;
    Batch batch_{1};
};

}  // namespace ratrun
