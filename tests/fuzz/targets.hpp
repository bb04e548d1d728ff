#pragma once

#include <string_view>

namespace ratrun {

/// Feeds bytes to the parser that a folder of corpus/ is named after. Refusing them with Error is
/// fine; anything else that goes wrong escapes. Returns whether they were accepted.
bool fuzz(std::string_view target, std::string_view bytes);

}  // namespace ratrun
