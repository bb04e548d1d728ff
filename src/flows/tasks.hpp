#pragma once

#include <any>
#include <variant>

#include "book/book.hpp"
#include "game/prover.hpp"
#include "game/stages.hpp"
#include "lab/timeline.hpp"
#include "maze/limits.hpp"
#include "open/open_maze.hpp"
#include "ratrun/routes.hpp"

/// The slow work that flows ask for. It is plain data, so that a Host can send it to a thread or,
/// in a browser, to a worker that shares no memory.
namespace ratrun {

struct OpenTask {
    MazeSource source;
    ReadOptions options{};
    bool to_play = true;
    /// A picture is then only decoded, and a file that is in doubt is no failure.
    bool is_offered = false;

    struct Result {
        Stage stage;  ///< Its par is worked out only to play.
        std::vector<Message> notes;
        Terrain terrain{};
        std::optional<Bitmap> picture{};
        /// Why it cannot be used yet. The stage, if it has a level, then shows what could be read.
        std::optional<Message> doubt{};
    };
    Result operator()(const Control& control) const;
};

struct PictureTask {
    Bitmap image;
    PictureEdits edits{};

    struct Result {
        SourcePicture source;  ///< With a tracing, and without the image.
        std::vector<Message> notes{};
    };
    Result operator()(const Control& control) const;
};

struct AdviceTask {
    std::shared_ptr<const Level> level;
    State state;

    using Result = std::optional<std::vector<Move>>;
    Result operator()(const Control& control) const { return best_moves(*level, state, control); }
};

/// How many moves to keep, to be back where the level can still be won.
struct RewindTask {
    std::shared_ptr<const Level> level;
    std::vector<Move> moves;

    using Result = std::size_t;
    Result operator()(const Control& control) const {
        return moves_still_winning(*level, moves, control);
    }
};

/// As for `puzzle_stage`.
struct PuzzleTask {
    Mode mode = Mode::puzzle;
    int number = 1;
    std::uint64_t seed = 0;

    using Result = Stage;
    Result operator()(const Control& control) const {
        return puzzle_stage(mode, number, seed, control);
    }
};

struct RecordTask {
    std::vector<Experiment> experiments;

    using Result = std::vector<Timeline>;
    Result operator()(const Control& control) const;
};

struct CountTask {
    AnyMaze maze;
    bool by_length = false;

    using Result = RouteCount;
    Result operator()(const Control& control) const {
        return count_routes(maze, {by_length, limits::lab_count_bytes, control});
    }
};

/// The shortest routes.
struct RankTask {
    AnyMaze maze;
    std::size_t most = 100;

    using Result = std::vector<Route>;
    Result operator()(const Control& control) const;
};

struct BookTask {
    BookOptions options;

    using Result = Book;
    Result operator()(const Control& control) const { return make_book(options, control); }
};

using Task = std::variant<OpenTask, AdviceTask, RewindTask, PuzzleTask, RecordTask, CountTask,
                          RankTask, BookTask, PictureTask>;

/// Gives the task's `Result`.
std::any perform(const Task& task, const Control& control);

}  // namespace ratrun
