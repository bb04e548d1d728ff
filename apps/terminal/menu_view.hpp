#pragma once

#include "flows/app.hpp"
#include "terminal/display.hpp"

namespace ratrun::terminal {

/// Shows an Element as text, with one of its controls chosen, and works that by keys.
class MenuView {
public:
    explicit MenuView(App& app) : app_(app) {}

    /// One control to a line, filling the terminal.
    void draw(Display& display, const Element& root);
    /// All of it on one line, with the chosen control in brackets.
    [[nodiscard]] std::string as_line(const Element& root);
    /// Returns whether the key was one of its own.
    bool press(const Element& root, const Typed& key);

private:
    /// Null if there is no control.
    const Element* chosen_among(const std::vector<const Element*>& parts);
    bool edit(const Element& control, const Typed& key);

    App& app_;
    std::string chosen_;
    int focus_number_ = -1;
    bool untouched_ = true;  // typing replaces what a field suggests
};

}  // namespace ratrun::terminal
