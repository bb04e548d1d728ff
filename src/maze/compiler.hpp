#pragma once

#include <algorithm>
#include <array>

/// All that the engine asks of a compiler beyond standard C++. With RATRUN_STANDARD_CXX it asks
/// nothing, as with Microsoft's.

#if defined(__GNUC__) && !defined(RATRUN_STANDARD_CXX)

#define RATRUN_INLINE [[gnu::always_inline]]
#define RATRUN_INLINE_LAMBDA __attribute__((always_inline))
#define RATRUN_NO_INLINE [[gnu::noinline]]

namespace ratrun {
__extension__ using Uint128 = unsigned __int128;

inline void prefetch(const void* address) {
    __builtin_prefetch(address);
}

/// The greatest difference between two rows of numbers, four at a time.
template <std::size_t Count>
RATRUN_INLINE inline float widest_gap(const std::array<float, Count>& a,
                                      const std::array<float, Count>& b) {
    using Four = float __attribute__((vector_size(16)));
    Four most{};
    for (std::size_t i = 0; i < Count; i += 4) {
        const Four gap =
            Four{a[i], a[i + 1], a[i + 2], a[i + 3]} - Four{b[i], b[i + 1], b[i + 2], b[i + 3]};
        const Four size = gap > -gap ? gap : -gap;
        most = most > size ? most : size;
    }
    return std::max(std::max(most[0], most[1]), std::max(most[2], most[3]));
}
}  // namespace ratrun

#else

#include <boost/multiprecision/cpp_int.hpp>

#define RATRUN_INLINE
#define RATRUN_INLINE_LAMBDA
#define RATRUN_NO_INLINE

namespace ratrun {
using Uint128 = boost::multiprecision::uint128_t;

inline void prefetch(const void* /*address*/) {}

template <std::size_t Count>
float widest_gap(const std::array<float, Count>& a, const std::array<float, Count>& b) {
    float most = 0;
    for (std::size_t i = 0; i < Count; ++i) most = std::max({most, a[i] - b[i], b[i] - a[i]});
    return most;
}
}  // namespace ratrun

#endif
