#pragma once

#include "flows/app.hpp"

/// The panels that appear over the maze. The button that each one suggests is "go-on".
namespace ratrun {

using Perform = std::function<void(Action)>;

Element pause_card(App& app, const Perform& perform);
Element caught_card(App& app, const Perform& perform);
Element result_card(App& app, const Perform& perform);

/// Such as "Undo (Z)".
std::string keyed_label(App& app, Action action);
/// To the menu that the stage was chosen from.
void leave_game(App& app);
/// Where a win leads: the next stage if there is one, or else that menu.
void move_on(App& app);

}  // namespace ratrun
