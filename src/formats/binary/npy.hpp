#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ratrun {

bool is_npy(std::string_view bytes);

/// A two-dimensional array from `numpy.save`, as rows of numbers for the text reader.
std::string npy_as_text(std::string_view bytes);

/// What precedes the values of an array whose type is such as "i4".
std::string npy_header(std::string_view type, const std::vector<std::size_t>& shape);

/// As an array of float64 with rows of that width.
void write_npy(std::ostream& out, std::span<const double> values, int width);

}  // namespace ratrun
