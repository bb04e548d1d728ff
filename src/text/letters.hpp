#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ratrun {

/// Whatever is not UTF-8 becomes U+FFFD.
std::u32string letters_of(std::string_view text);
std::string to_utf8(std::u32string_view letters);

/// Text with its control characters spelled out, so that it cannot steer a terminal or spoil XML.
std::string printable(std::string_view text);

/// Printable, with single spaces, and no longer than a page could show.
std::string one_line(std::string_view text);

/// The text, cut wherever a line may end. Each line break is a piece of its own.
std::vector<std::string> unbreakable_pieces(std::string_view text);

std::string joined(std::span<const std::string> parts, std::string_view separator);
std::string replaced(std::string text, std::string_view old, std::string_view with);

}  // namespace ratrun
