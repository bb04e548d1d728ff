#pragma once

#include <variant>

#include "formats/terrain.hpp"
#include "game/level_file.hpp"
#include "game/progress.hpp"
#include "open/open_picture.hpp"
#include "ratrun/control.hpp"
#include "ratrun/solve.hpp"
#include "ratrun/text.hpp"

namespace ratrun {

/// A Reading, on any grid.
struct AnyReading {
    AnyReading(AnyMaze found = {}) : maze(std::move(found)) {}
    AnyReading(Reading read)
        : maze(std::move(read.maze)),
          format(std::move(read.format)),
          notes(std::move(read.notes)),
          assumed(std::move(read.assumed)) {}

    AnyMaze maze;
    std::string format;
    std::vector<Message> notes;
    std::vector<Guess> assumed;
};

struct OpenedMaze : AnyReading {
    std::string name{};      ///< Its code, or its file's name.
    int campaign_level = 0;  ///< The N of `level:N`.
    std::optional<SourcePicture> picture{};
    LevelFile extras{};  ///< All but the maze, where the source is a level.
    bool ends_moved = false;
    std::optional<Costs> costs{};  ///< Of a file that has them, or is said to.

    /// Whether it is a picture of which only the route is known, in pixels.
    [[nodiscard]] bool is_traced() const { return picture && picture->tracing; }
    [[nodiscard]] bool counts_cells() const { return maze.cells || maze.unit == Unit::cell; }

    /// With its cats, if it has any.
    [[nodiscard]] Level level() const;
    /// Throws Error for costs that the Lab cannot paint.
    [[nodiscard]] Terrain terrain() const { return costs ? Terrain::of(*costs) : Terrain{}; }
    [[nodiscard]] Stage stage(const Control& control = {}) const;
    /// Without its par, which takes a search.
    [[nodiscard]] Stage unproved_stage() const;
    /// Its title, or else its name, altered if a code no longer gives this maze because an end was
    /// moved.
    [[nodiscard]] std::string label() const;
    /// A note if a level file states another par than this, the true one.
    [[nodiscard]] std::optional<Message> par_mismatch(int par) const;
    /// For a level that takes more than a route to win, a note that only its maze is used.
    [[nodiscard]] std::optional<Message> rules_left_out() const;
};

/// Where a maze comes from. Reading files and decoding them is the platform's part.
struct MazeSource {
    struct Code {
        std::string text;
    };
    /// Text is UTF-8, or a NumPy or micromouse file.
    using Content = std::variant<Code, std::string, Bitmap, AnyMaze>;

    std::string name;  ///< Errors begin with it.
    Content content{};
    /// If set, it gives the content, and may be slow.
    std::function<Content()> load{};
    /// If set, it gives the file itself, which is far smaller than a photograph's pixels.
    std::function<std::string()> data_url{};
    bool has_costs = false;      ///< Its numbers are costs.
    bool counts_pixels = false;  ///< It is a picture, and its ends and its route are in pixels.
    GridKind grid = GridKind::square;  ///< What the tiles of a map stand for.

    static MazeSource of_code(std::string code) { return {{}, Code{std::move(code)}}; }
    /// A code, or a maze as text.
    static MazeSource pasted(std::string text);
    static MazeSource pasted(Bitmap picture);

    /// The cells that a generator's code would open, so that limits can be checked first.
    [[nodiscard]] std::optional<CellGrid> grid_ahead() const;
};

OpenedMaze open_source(const MazeSource& source, const ReadOptions& options = {},
                       const Control& control = {});

/// The same, but the result may be a traced picture.
OpenedMaze open_to_solve(const MazeSource& source, const ReadOptions& options = {},
                         const Control& control = {});

/// The shortest route or, in a level with cats or several cheeses, the moves that make par.
std::optional<Route> best_route(const OpenedMaze& opened, const SolveOptions& options);

/// Whether opening this name as a code gives a maze. A title or a file may have any name.
bool name_is_code(const std::string& name);

/// For the clipboard: `name` if that is a code, and otherwise the maze as text.
std::string code_or_text(const std::string& name, const AnyMaze& maze, const Terrain& terrain = {});

}  // namespace ratrun
