#pragma once

#include <span>

#include "formats/terrain.hpp"
#include "lab/contender.hpp"

namespace ratrun {

/// A maze that makes one point, with the searches that show it.
struct Lesson {
    std::string_view name;  ///< In links, so it never changes.
    Message title;
    Message text;
    std::string_view map;                 ///< A table of costs.
    std::vector<Contender> contenders{};  ///< None where it is about every route.

    [[nodiscard]] std::pair<Maze, Terrain> ground() const;
};

std::span<const Lesson> lessons();
/// Throws Error if there is none.
const Lesson& lesson_named(std::string_view name);

}  // namespace ratrun
