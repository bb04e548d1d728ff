#pragma once

#include <string>
#include <vector>

namespace ratrun {

struct Pupil {
    std::string given;  ///< The whole name, unless the list has a column for each part.
    std::string family{};

    [[nodiscard]] std::string whole() const {
        return family.empty() ? given : given + ' ' + family;
    }
};

/// Names as people type them, or save them from a spreadsheet: with a title, headings, numbers or
/// other columns. Throws Error if there are none, or if it cannot tell which column has them.
std::vector<Pupil> read_class_list(std::string_view text);

}  // namespace ratrun
