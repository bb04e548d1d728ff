#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ratrun/control.hpp"
#include "ratrun/costs.hpp"
#include "ratrun/error.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

struct ReadOptions {
    std::optional<Point> from{};  ///< The start, in the source's own unit; overrides its marks.
    std::optional<Point> to{};    ///< The goal, likewise.
    std::string wall{};           ///< The wall symbol; every other one that is no mark is floor.
    bool need_ends = true;        ///< If false, a maze whose ends are unknown has no goals.
    bool ignore_marks = false;  ///< Only `from` and `to` count, and nothing is assumed of the ends.
    bool goal_may_be_wall = false;  ///< For `to`, where the `nearest` place will do.
};

/// Something that the source left open, and that the reader settled by itself.
struct Guess {
    std::string key;  ///< Short and stable, such as "start" or "wall". Later versions may add keys.
    Message note;
};

struct Reading {
    Maze maze;
    std::string format;            ///< The kind of source that was recognised.
    std::vector<Message> notes;    ///< What was assumed or skipped.
    std::vector<Guess> assumed{};  ///< Those of the notes that are guesses.
};

/// Reads UTF-8 text in any known format. Throws Error, with line and column, where it is ambiguous.
[[nodiscard]] Reading read_maze(std::string_view text, const ReadOptions& options = {});

struct CostReading {
    Reading reading;
    Costs costs;
};

/// Reads a table whose numbers are costs, where 0 or # is wall. Throws Error likewise.
[[nodiscard]] CostReading read_costs(std::string_view text, const ReadOptions& options = {});

struct WriteOptions {
    std::string format = "text";  ///< One of `text_format_names()`.
    Route route{};                ///< Shown over the floor.
    Control control{};
};

/// Streams the maze row by row, and returns a note for each thing that the format cannot hold.
/// Stops early if the stream fails, which the caller should check.
std::vector<Message> write_maze(std::ostream& out, const Maze& maze,
                                const WriteOptions& options = {});

[[nodiscard]] std::vector<std::string> text_format_names();

}  // namespace ratrun
