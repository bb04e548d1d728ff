#pragma once

#include <charconv>
#include <span>
#include <string>

#include "maze/geometry.hpp"
#include "ratrun/text.hpp"

/// Results hold only numbers and fixed words, and may have millions of points, so they are
/// spelled straight into text instead of being built as a JSON tree.
namespace ratrun::cli {

/// Appends "[x,y]".
inline void append_point(std::string& text, Point p) {
    std::array<char, 32> digits{'['};
    char* end = std::to_chars(&digits[1], &digits[12], p.x).ptr;
    *end++ = ',';
    end = std::to_chars(end, end + 12, p.y).ptr;
    *end++ = ']';
    text.append(digits.data(), end - digits.data());
}

inline std::string json_point(Unit unit, Point tile) {
    std::string text;
    append_point(text, shown(unit, tile));
    return text;
}

/// Every `stride`th point.
inline std::string json_points(Unit unit, std::span<const Point> tiles, std::size_t stride) {
    std::string text = "[";
    for (std::size_t i = 0; i < tiles.size(); i += stride) {
        if (i > 0) text += ',';
        append_point(text, shown(unit, tiles[i]));
    }
    return text += ']';
}

/// The last field of an answer, with the comma before it.
inline std::string json_assumed(const std::vector<Guess>& guesses) {
    std::string keys;
    for (const Guess& guess : guesses) keys += (keys.empty() ? "\"" : ",\"") + guess.key + '"';
    return R"(,"assumed":[)" + keys + ']';
}

inline const char* unit_name(Unit unit) {
    return unit == Unit::cell ? "cell" : "tile";
}

}  // namespace ratrun::cli
