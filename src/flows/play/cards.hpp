#pragma once

#include "flows/app.hpp"

/// The panels that appear over the maze. The button that each one suggests is "go-on".
namespace ratrun {

using Perform = std::function<void(Action)>;

Element pause_card(App& app, const Perform& perform);
Element caught_card(App& app, const Perform& perform);
Element result_card(App& app, const Perform& perform);

// The parts that a game on any grid shares.
struct ResultWords {
    Score score;
    std::string heading;
    ui::Texts remarks;
};
Element pause_card(App& app, const Stage& stage, const Perform& perform, ui::Elements more);
Element result_card(App& app, const ResultWords& outcome, Element go_on, ui::Elements others);
ui::Texts remarks_on(const Score& score, bool is_new_best);
Element action_button(const char* id, App& app, Action action, const Perform& perform);

/// Such as "Undo (Z)".
std::string keyed_label(App& app, Action action);

}  // namespace ratrun
