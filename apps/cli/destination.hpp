#pragma once

#include <functional>
#include <iosfwd>

#include "draw/graphics.hpp"
#include "ratrun/control.hpp"

namespace ratrun::cli {

/// The -o file, or else standard output.
struct Destination {
    std::string path;

    [[nodiscard]] bool is_file() const { return !path.empty() && path != "-"; }
    [[nodiscard]] bool is_terminal() const;
    /// Throws Error, before any work, unless it can take output in this format.
    void check(const std::string& format) const;

    /// A file is written whole or not at all.
    void write(const std::function<void(std::ostream&)>& content) const;
    void write(const Document& document, const std::string& format,
               const Control& control = {}) const;
};

}  // namespace ratrun::cli
