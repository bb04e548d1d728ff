#pragma once

#include <string>
#include <vector>

#include "open/open_maze.hpp"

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

std::vector<Pupil> class_list_of(const MazeSource& file);

}  // namespace ratrun
