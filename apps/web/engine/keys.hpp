#pragma once

#include <string>

#include "flows/key.hpp"

namespace ratrun::web {

/// From a KeyboardEvent's `key` and `code`. Its symbol and place are 0 for Shift and its like.
Key key_of(const std::string& name, const std::string& code);

}  // namespace ratrun::web
