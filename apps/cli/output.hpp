#pragma once

#include <functional>
#include <iosfwd>

#include "cli/arguments.hpp"
#include "open/open_maze.hpp"
#include "views/picture.hpp"

namespace ratrun::cli {

/// Runs `write` on the -o file, atomically, or on standard output.
void write_output(const Arguments& arguments, const std::function<void(std::ostream&)>& write);
void write_document(const Arguments& arguments, const Document& document, const std::string& format,
                    const Control& control = {});

/// Throws Error, before any work, unless the -o file can take output in this format.
void check_output(const Arguments& arguments, const std::string& format);

/// Where a maze goes and in what form. Made before the work, so that a bad option fails at once.
class MazeOutput {
public:
    explicit MazeOutput(const Arguments& arguments);

    /// Throws Error if a generated maze on this grid is too large for it.
    void check_size(const CellGrid& grid) const;

    /// Returns about how many bytes of text that was.
    std::int64_t write(const OpenedMaze& opened, const Route& route = {});

    /// Whether a program may be reading the maze from standard output, which then gets nothing
    /// else.
    [[nodiscard]] bool is_piped() const;
    [[nodiscard]] bool is_picture_file() const;

private:
    void draw(const OpenedMaze& opened, const Route& route);
    void write_as_graph(const OpenedMaze& opened, Route route);

    const Arguments& arguments_;
    PictureOptions options_;
};

}  // namespace ratrun::cli
