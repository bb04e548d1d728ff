#pragma once

#include <functional>
#include <iosfwd>

#include "cli/options.hpp"
#include "formats/file_format.hpp"
#include "open/open_maze.hpp"
#include "views/picture.hpp"

namespace ratrun::cli {

/// The -o file, or else standard output.
struct Destination {
    std::string path;

    [[nodiscard]] bool is_file() const { return !path.empty() && path != "-"; }
    [[nodiscard]] bool is_terminal() const;
    /// Throws Error, before any work, unless it can take output in this format.
    void check(const std::string& format) const;

    /// A file is written whole or not at all.
    void write(const std::function<void(std::ostream&)>& content) const;
    void write(const Document& document, const std::string& format,
               const Control& control = {}) const;
};

/// The options that say where a maze goes and how it looks.
struct OutputFlags {
    explicit OutputFlags(Options& command) : options(command) {}
    [[nodiscard]] Destination destination() const { return {path}; }

    Options& options;
    const std::string& format = options.text(
        "--format", "F",
        say("What to write: {} (default: by the file's extension)", listed(maze_format_names())));
    const std::string& path = options.text("-o,--output", "FILE", say("Write to this file"));

    Options& pictures = options.group(say("Pictures"));
    const std::string& style =
        pictures.text("--style", "NAME",
                      say("How it is drawn: lines, blocks, or a theme such as pantry or castle"));
    const Given& gaps =
        pictures.flag("--gaps", say("Open the outer wall at the ends, with arrows"));
    const Given& cell = pictures.add("--cell", "PIXELS", say("The size of a cell or a block"));
    const Given& wall_width = pictures.add("--wall-width", "PIXELS", say("The width of lines"));
    const std::string& wall_colour = pictures.text(
        "--wall-colour,--wall-color", "C", say("The colour of walls, such as navy or #203080"));
    const std::string& floor_colour =
        pictures.text("--floor-colour,--floor-color", "C",
                      say("The colour of the floor, such as ivory or #fffff0"));
    const std::string& route_colour =
        pictures.text("--route-colour,--route-color", "C",
                      say("The colour of the route, such as crimson or #dc143c"));
};

/// Made before the work, so that a bad option fails at once.
class MazeOutput {
public:
    /// `first_formats` go before the usual ones, so the first of them is the default.
    explicit MazeOutput(const OutputFlags& flags, std::string title = {},
                        std::vector<std::string> first_formats = {});

    /// Throws Error if a generated maze on this grid is too large for it.
    void check_size(const std::optional<CellGrid>& grid) const;
    /// Returns about how many bytes of text that was.
    std::int64_t write(const OpenedMaze& opened, const Route& route = {});

    /// Whether a program may be reading the maze from standard output, which then gets nothing
    /// else.
    [[nodiscard]] bool is_piped() const {
        return !destination_.is_file() && !destination_.is_terminal();
    }
    [[nodiscard]] bool is_picture_file() const;

private:
    void draw(const OpenedMaze& opened, const Route& route);
    std::int64_t write_text(const OpenedMaze& opened, const Route& route,
                            const std::string& format);

    const OutputFlags& flags_;
    Destination destination_;
    PictureOptions options_;
};

/// Draws a maze on the terminal in square-looking blocks, as large as its width allows.
void draw_blocks(const Maze& maze, const Route& route = {});

/// Runs `work` with an observer that writes each event as a line of JSON, to the -o file or to
/// standard output.
void write_trace(const OutputFlags& output,
                 const std::function<void(const Observer&, const Control&)>& work);

inline const Given& trace_flag(Options& options) {
    return options.flag("--trace", say("Write each step of the algorithm as JSON Lines instead"));
}

}  // namespace ratrun::cli
