#pragma once

#include <string>
#include <vector>

namespace ratrun {

/// The silhouettes that come with the program.
std::vector<std::string> shape_names();
/// The same, translated.
std::vector<std::string> shape_titles();

}  // namespace ratrun
