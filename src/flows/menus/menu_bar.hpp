#pragma once

#include "flows/element.hpp"

namespace ratrun {

class App;

/// What can be done from any screen.
struct Command {
    std::string text;  ///< Empty for a line between groups.
    int key = 0;
    bool control = true;
    Act act{};
};

struct Menu {
    std::string title;
    std::vector<Command> commands;
};

std::vector<Menu> menu_bar(App& app);

}  // namespace ratrun
