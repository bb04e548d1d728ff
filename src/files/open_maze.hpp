#pragma once

#include <QString>

#include "files/open_picture.hpp"
#include "game/progress.hpp"
#include "ratrun/control.hpp"
#include "ratrun/solve.hpp"
#include "ratrun/text.hpp"

namespace ratrun {

struct OpenedMaze : Reading {
    std::string name;        ///< Its code, or its file's name.
    int campaign_level = 0;  ///< The N of `level:N`.
    std::optional<SourcePicture> picture{};

    /// With its cats, if it has any.
    [[nodiscard]] Level level() const;
    [[nodiscard]] Stage stage(const Control& control = {}) const;
    /// Its name, altered if a code no longer gives this maze because an end was moved.
    [[nodiscard]] std::string label() const;
    /// For a level that takes more than a route to win, a note that only its maze is used.
    [[nodiscard]] std::optional<Message> rules_left_out() const;
};

/// Opens a file, "-" for standard input, or a code. Errors begin with the name.
OpenedMaze open_maze(const std::string& name, const ReadOptions& options = {},
                     const Control& control = {});
OpenedMaze open_maze(const std::same_as<QString> auto& name, const ReadOptions& options = {},
                     const Control& control = {}) {
    return open_maze(name.toStdString(), options, control);
}

/// The size in tiles of what a generator's code would open, so that limits can be checked first.
std::optional<Point> tiles_ahead(const std::string& name);

/// The shortest route or, in a level with cats or several cheeses, the moves that make par.
std::optional<Route> best_route(const OpenedMaze& opened, const SolveOptions& options);

OpenedMaze open_pasted(const QImage& image, const ReadOptions& options);
/// Opens a code, or a maze as text.
OpenedMaze open_pasted(const QString& text, const ReadOptions& options,
                       const Control& control = {});

}  // namespace ratrun
