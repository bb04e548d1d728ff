#pragma once

#include "lab/timeline.hpp"
#include "views/lab/lab_picture.hpp"

namespace ratrun {

/// Searches as a slide would show them: each maze with its numbers, pseudocode and lists.
struct LabSlide {
    std::vector<Timeline> timelines;
    LabScene look;  ///< Its pointers are not used.
    /// Where the view is zoomed in: the tiles to show.
    std::optional<TileRange> part;
    std::string language;
};

/// At the timelines' present step. `pixels_a_unit` is for a format that has pixels.
Document still_of(LabSlide slide);

/// The whole run, a page for each frame.
Document animation_of(LabSlide slide);

}  // namespace ratrun
