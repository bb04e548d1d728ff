#pragma once

#include "cli/destination.hpp"
#include "cli/options.hpp"
#include "open/open_maze.hpp"
#include "views/picture.hpp"

namespace ratrun::cli {

/// The options that say where a maze goes and how it looks.
struct OutputFlags {
    explicit OutputFlags(Options& options);
    [[nodiscard]] Destination destination() const { return {path.value_or("")}; }

    const Given& format;
    const Given& path;
    const Given& style;
    const Given& cell;
    const Given& wall_width;
    const Given& wall_colour;
    const Given& floor_colour;
    const Given& route_colour;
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

}  // namespace ratrun::cli
