#pragma once

#include "files/settings.hpp"
#include "game/game.hpp"

namespace ratrun {

/// Does what an action means to the game. Pausing and settings are for the front end.
inline void apply(Action action, Game& game) {
    if (action <= Action::wait) game.step(static_cast<Move>(action));
    if (action == Action::undo) game.undo();
    if (action == Action::restart) game.restart();
    if (action == Action::hint) game.toggle_hint();
    if (action == Action::auto_walk)
        game.auto_walking() ? game.stop_auto_walk() : game.start_auto_walk();
}

}  // namespace ratrun
