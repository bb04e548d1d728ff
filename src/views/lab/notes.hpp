#pragma once

#include "lab/timeline.hpp"
#include "views/lab/palette.hpp"

namespace ratrun {

/// What stands beside the maze at one step: the pseudocode, and the lists that the algorithm keeps.
struct StepNotes {
    struct Section {
        std::string heading;
        std::string text{};
    };

    std::vector<std::string> script;
    std::size_t lit = 0;  ///< Past the script before the first step.
    std::array<Section, 2> sections;
};

StepNotes notes_on(const Timeline& timeline);

/// What does not fit is cut off.
void draw_notes(Canvas& canvas, const Rect& area, const StepNotes& notes,
                const LabPalette& palette);

/// Such as "A*, 8 moves".
std::string title_of(const Recording& recording);

}  // namespace ratrun
