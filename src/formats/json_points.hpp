#pragma once

#include <charconv>
#include <span>
#include <string>

#include "maze/geometry.hpp"

/// Routes and traces may have millions of points, so those are spelled straight into text instead
/// of being built as a JSON tree. `bench/run json` shows the difference.
namespace ratrun {

/// Appends "[x,y]".
inline void append_point(std::string& text, Point p) {
    std::array<char, 32> digits{'['};
    char* end = std::to_chars(&digits[1], &digits[12], p.x).ptr;
    *end++ = ',';
    end = std::to_chars(end, end + 12, p.y).ptr;
    *end++ = ']';
    text.append(digits.data(), end - digits.data());
}

/// A route's tiles, in the unit that people see.
inline std::string json_points(Unit unit, std::span<const Point> tiles) {
    std::string text = "[";
    for (std::size_t i = 0; i < tiles.size(); i += tiles_a_step(unit)) {
        if (i > 0) text += ',';
        append_point(text, shown(unit, tiles[i]));
    }
    return text += ']';
}

}  // namespace ratrun
