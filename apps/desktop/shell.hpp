#pragma once

#include <QIODevice>
#include <functional>

#include "files/open_maze.hpp"
#include "files/settings.hpp"
#include "game/game.hpp"
#include "lab/sketch.hpp"
#include "paint/theme.hpp"
#include "ratrun/control.hpp"

namespace ratrun::desktop {

class Sound;

enum class Page : std::uint8_t { title, level_map, custom, settings, play, lab, print };

/// What the window offers its screens.
class Shell {
public:
    virtual ~Shell() = default;

    virtual Game& game() = 0;
    virtual Settings& settings() = 0;
    [[nodiscard]] virtual const Theme& theme() const = 0;
    virtual Sound& sound() = 0;
    /// The Lab's maze, which outlives its screen.
    virtual Sketch& sketch() = 0;

    /// Replaces the screen. The old one lives until control returns to the event loop.
    virtual void go_to(Page page) = 0;
    /// To the game if the Lab or Print was opened from it, and otherwise to the title.
    virtual void go_back() = 0;
    /// Makes the stage off the UI thread, since a huge maze takes seconds, and then plays it.
    virtual void play(std::function<Stage(const Control&)> make) = 0;
    using Opener = std::function<OpenedMaze(const ReadOptions&, const Control&)>;
    /// Likewise; in the Lab the maze goes there instead. Passes on its notes or its error.
    virtual void open(Opener opener) = 0;
    /// Writes a file off the UI thread and says how it went, whichever screen is showing by then.
    virtual void write(const QString& path, std::function<void(QIODevice&)> content) = 0;
    virtual void open_dialog() = 0;
    /// Saves the settings and puts them into effect.
    virtual void settings_changed() = 0;
    /// Shows a message for a while, over any screen.
    virtual void tell(const QString& message) = 0;
};

}  // namespace ratrun::desktop
