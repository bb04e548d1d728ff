#pragma once

#include "cli/options.hpp"
#include "design/class_list.hpp"
#include "design/silhouette.hpp"
#include "formats/codes/recipe.hpp"
#include "qt/sources.hpp"

/// The groups of options that say what a command works on. Each declares its options when it is
/// made.
namespace ratrun::cli {

constexpr Point in_order(Point place, bool rows_first) {
    return rows_first ? Point{place.y, place.x} : place;
}

/// How to read a maze.
struct ReadFlags {
    explicit ReadFlags(Options& command) : options(command) {}
    [[nodiscard]] ReadOptions get(bool need_ends = true) const;
    [[nodiscard]] bool has_rows_first() const;

    Options& options;
    const Given& from = options.add("--from", "X,Y", say("The start; 0,0 is the top left"));
    const Given& to = options.add("--to", "X,Y", say("The goal; 0,0 is the top left"));
    const std::string& wall = options.text(
        "--wall", "SYMBOL", say("The symbol that means wall; all others are then floor"));
    const Given* places = nullptr;  ///< Where a command takes them either way round.
    bool goal_may_be_wall = false;
};

/// MAZE, and how to read it.
struct MazeInput {
    explicit MazeInput(Options& options, bool is_required = true);

    /// Its notes go to standard error.
    [[nodiscard]] OpenedMaze open(bool need_ends = true) const;
    /// The same, but it may be a traced picture.
    [[nodiscard]] OpenedMaze open_solvable(bool need_ends = true) const;
    /// The same, but refuses a level with moving cats, in which a route has no fixed meaning.
    [[nodiscard]] OpenedMaze open_still() const;
    [[nodiscard]] MazeSource source() const;

    const std::string& name;
    const Given& grid;
    ReadFlags reading;
    std::optional<MazeSource::Content> content;  ///< If it has been read already.
    bool counts_pixels = false;
    const Given* weighted = nullptr;  ///< Where a command takes costs.
};

/// What a move is, and what it costs.
struct GroundFlags {
    GroundFlags(Options& command, MazeInput& input) : options(command) {
        input.weighted = &weighted;
    }

    [[nodiscard]] int moves() const;
    [[nodiscard]] int body() const;
    /// Null without --weighted. Throws Error if the maze has no such moves.
    [[nodiscard]] const Costs* costs_in(const OpenedMaze& opened) const;

    Options& options;
    const Given& move_count = options.add(
        "--moves", "4|8", say("Move in 4 directions (default), or in 8 with the diagonals"));
    const Given& corners =
        options.add("--corners", "RULE",
                    say("When a diagonal may pass a wall: never (default), one, or always"));
    const Given& body_side = options.add(
        "--body", "N", say("Move a walker of NxN tiles, whose place is its top left tile"));
    const Given& weighted =
        options.flag("--weighted", say("The file's numbers are costs, and 0 or # is wall"));
};

/// What new mazes are to be like.
struct RecipeFlags {
    RecipeFlags(Options& options, bool is_for_book);

    /// Those that were given, by the names that a book's file has for them.
    [[nodiscard]] std::map<std::string, std::string> typed() const;
    [[nodiscard]] std::optional<Silhouette> silhouette(const GenerateOptions& recipe) const;

    std::map<std::string, const Given*> values;
};

/// Notes how many names it found, and the first and the last.
std::vector<Pupil> class_list_in(const std::string& path);

inline const Given& places_option(Options& options) {
    return options.add("--places", "ORDER",
                       say("How a place is written: x,y (default) or row,column"));
}

inline const Given& json_flag(Options& options) {
    return options.flag("--json", say("Answer in JSON"));
}

}  // namespace ratrun::cli
