#pragma once

#include <cmath>

namespace ratrun {

/// The least of `scale`, ten times it, and so on, that makes the number whole: 100 for 0.25.
/// Infinity if that takes more than nine decimal places.
inline double decimal_scale(double number, double scale = 1) {
    for (; scale <= 1e9; scale *= 10) {
        if (std::floor(number * scale + 0.5) / scale == number) return scale;
    }
    return INFINITY;
}

}  // namespace ratrun
