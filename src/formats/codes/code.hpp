#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ratrun/generate.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

/// In lower case, without the wide punctuation that Chinese keyboards type.
std::string with_plain_punctuation(std::string_view text);

/// Whether `text` is meant as a maze code, well formed or not.
bool looks_like_code(std::string_view text);

/// Nothing unless a maze's name is a generator's code.
std::optional<GenerateOptions> recipe_named(std::string_view name);

// Each of these throws Error with an example of the right form.
Point parse_size(std::string_view text);
Point parse_point(std::string_view text);
std::uint64_t parse_seed(std::string_view text);
double parse_percent(std::string_view text);

}  // namespace ratrun
