#pragma once

#include "design/maze_picker.hpp"

namespace ratrun {

/// The lengths of what is drawn at a maze's ends, in points.
struct EndSizes {
    double arrow = 0;
    double figure = 0;

    /// The room above and below the maze that they need.
    [[nodiscard]] double band() const { return std::max(1.15 * arrow, 1.12 * figure); }
};

/// How far a bold outline and its shadow reach beyond the cells, in cells.
inline constexpr double cut_out_margin = 0.5;

/// Where a maze in lines, and the arrow and the figure at each end, go in a frame on a page.
struct PuzzleLayout {
    PuzzleLayout(const Puzzle& puzzle, const Rect& frame, EndSizes sizes);

    struct End {
        std::optional<Gate> gate;  ///< Without one the figure is in the cell.
        Vec door;
        Vec out;  ///< From there to the far end of the arrow.
        Rect figure;
    };

    // In the maze's units.
    std::array<End, 2> ends;
    Rect box;
    double cell = 0;  ///< In the frame's units.
};

/// Where a maze of tiles goes and, for a cat puzzle, the key to its pieces or its answer.
struct BoardLayout {
    BoardLayout(const Puzzle& puzzle, const Rect& frame, bool is_answer = false);

    struct Rule {
        const char* figure;  ///< Null where it has none.
        std::string words;
    };

    std::vector<Rule> rules;
    Rect board;
    Rect key;
    double type = 0;  ///< Or the size of an answer's arrows.
    double tile = 0;
};

}  // namespace ratrun
