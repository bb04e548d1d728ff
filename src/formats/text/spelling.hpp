#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ratrun {

/// The text with its numbers written plainly: 1.0 for a decimal comma's 1,0, and 0 for NumPy's
/// np.int64(0). Every character keeps its place. Nothing if there was nothing to change.
std::optional<std::string> with_plain_numbers(std::string_view text);

}  // namespace ratrun
