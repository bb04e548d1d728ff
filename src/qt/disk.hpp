#pragma once

#include <functional>
#include <iosfwd>
#include <string>

/// Paths are bytes, as the system has them. QFile would change those that are not UTF-8.
namespace ratrun {

/// A whole file, or standard input for "-". Throws Error past the size limit.
std::string read_file(const std::string& path);
/// Likewise, for a file that a person gave, which `check_not_input` then knows.
std::string read_input(const std::string& path);
/// Throws Error if that is a file that `read_input` has read, by whatever name.
void check_not_input(const std::string& path);

/// Replaces the file only once all of it is written; a failure throws and leaves the old one.
void write_file(const std::string& path, const std::function<void(std::ostream&)>& write);

/// Throws Error if `write_file` would not even get started.
void check_writable(const std::string& path);

/// Decodes a text file into UTF-8.
std::string decode_text(std::string bytes);

}  // namespace ratrun
