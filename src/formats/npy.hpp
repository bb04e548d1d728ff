#pragma once

#include <string>
#include <string_view>

namespace ratrun {

bool is_npy(std::string_view bytes);

/// A two-dimensional array from `numpy.save`, as rows of numbers for the text reader.
std::string npy_as_text(std::string_view bytes);

}  // namespace ratrun
