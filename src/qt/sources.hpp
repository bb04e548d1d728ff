#pragma once

#include "open/open_maze.hpp"
#include "views/theme.hpp"

/// Mazes and themes on disk.
namespace ratrun {

/// "-" is standard input. It is read only when it is opened.
MazeSource file_source(const std::string& path);
MazeSource source_of_data_url(const std::string& name, const std::string& url);
/// A code, unless there is a file of that name.
MazeSource source_named(const std::string& name);

inline OpenedMaze open_maze(const std::string& name, const ReadOptions& options = {},
                            const Control& control = {}) {
    return open_source(source_named(name), options, control);
}

const ThemeStore& theme_folders();
Theme load_theme(const std::string& id = Theme::usual);

}  // namespace ratrun
