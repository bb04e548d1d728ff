#pragma once

#include "lab/recording.hpp"

namespace ratrun {

/// Records `Experiment::theirs` up to the first step that no right run of the algorithm could take,
/// however it breaks its ties.
Recording review(const Experiment& experiment);

/// Whether pasted places are meant as a search of this maze, and are not a maze of their own.
bool looks_like_a_search(const Maze& maze, std::span<const Point> places);

}  // namespace ratrun
