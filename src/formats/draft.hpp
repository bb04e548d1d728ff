#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ratrun/text.hpp"

namespace ratrun {

/// What a reader found, before the ends are settled. Points are tiles.
struct Draft {
    Grid grid;
    Unit unit = Unit::tile;
    std::string format;
    std::optional<Point> start;
    std::vector<Point> goals;
    /// Why the marks do not settle an end; an error unless an option does.
    std::optional<Message> start_doubt;
    std::optional<Message> goal_doubt;
    /// Start and goal from a header, which count only where there is no mark.
    std::vector<Point> header_ends;
    bool ones_are_walls = false;  ///< By custom alone.
    bool is_micromouse = false;   ///< By the kind of file.
    std::vector<Guess> guesses;
    std::vector<Message> notes;  ///< Remarks that are no guesses.

    void guess(const char* key, Message note) { guesses.push_back({key, std::move(note)}); }
};

/// Settles the ends by the rules in docs/formats.md.
Reading settle(Draft draft, const ReadOptions& options);

/// A finished maze with the ends that the options ask for.
Reading settle(Maze maze, std::string format, const ReadOptions& options);

}  // namespace ratrun
