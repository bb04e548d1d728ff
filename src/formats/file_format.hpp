#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ratrun {

std::vector<std::string> picture_format_names();
bool is_picture_format(std::string_view format);
/// Text formats, then pictures.
std::vector<std::string> maze_format_names();

/// Decides every save: the format that the path's extension names, which must be one of `offered`.
/// Where it names none, that is `requested`, or else the first on offer. A request also overrules
/// an extension if both are kinds of text. Throws Error where name and content would not agree.
std::string format_to_write(std::string_view path, std::span<const std::string> offered,
                            std::string_view requested = {});

}  // namespace ratrun
