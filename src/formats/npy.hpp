#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace ratrun {

bool is_npy(std::string_view bytes);

/// A two-dimensional array from `numpy.save`, as rows of numbers for the text reader.
std::string npy_as_text(std::string_view bytes);

/// As an array of float64 with rows of that width.
void write_npy(std::ostream& out, std::span<const double> values, int width);

}  // namespace ratrun
