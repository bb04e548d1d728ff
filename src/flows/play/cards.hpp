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

}  // namespace ratrun
