#pragma once

#include "flows/app.hpp"

/// The panels that appear over the maze. The button that each one suggests is "go-on".
namespace ratrun {

using Perform = std::function<void(Action)>;

Element pause_card(App& app, const Perform& perform,
                   const std::function<void(const Piece&)>& explain);
Element caught_card(App& app, const Perform& perform);
/// `hat` is the one that was just won, or null, and `key` is new for each card. `seconds` tells how
/// long the card has been up.
Element result_card(App& app, const Perform& perform, const char* hat, std::uint64_t key,
                    const std::function<double()>& seconds);

/// Its icon over a name such as "Undo (Z)".
Element action_button(const char* id, App& app, Action action, const Perform& perform);

}  // namespace ratrun
