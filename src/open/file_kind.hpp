#pragma once

#include <cstdint>
#include <string_view>

namespace ratrun {

/// How a platform must decode a file.
enum class Encoding : std::uint8_t { text, bytes, picture, svg };

inline constexpr std::size_t telling_bytes = 4096;

/// By the first `telling_bytes` of its content. Throws Error for a kind that holds no maze to read.
Encoding encoding_of(std::string_view bytes);

/// Throws Error if decoding has left signs that it was in another encoding.
void check_decoded(std::string_view text);

/// For a picture that the platform has no decoder for.
[[noreturn]] void refuse_picture();

/// An SVG has no pixels of its own, so a small one is drawn this many times its size.
int svg_enlargement(double width, double height);

}  // namespace ratrun
