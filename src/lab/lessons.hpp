#pragma once

#include <span>

#include "formats/terrain.hpp"
#include "lab/timeline.hpp"

namespace ratrun {

/// A maze that makes one point, the searches that show it, and what a student is to do with them.
struct Lesson {
    /// Those on show, in the order of `contenders`.
    using Runs = std::span<const Timeline>;

    struct Step {
        Message task;
        bool (*is_done)(Runs runs);
        Message finding;
    };

    std::string_view name;  ///< In links, so it never changes.
    Message title;
    std::string_view map;               ///< A table of costs.
    std::vector<Contender> contenders;  ///< None where it is about every route.
    std::vector<Step> steps;

    [[nodiscard]] std::pair<Maze, Terrain> ground() const;
};

std::span<const Lesson> lessons();
/// Throws Error if there is none.
const Lesson& lesson_named(std::string_view name);

/// What the Lab opens on: each of the usual searches goes about it in its own way.
std::pair<Maze, Terrain> first_ground();

}  // namespace ratrun
