#include "flows/flow.hpp"

#include "flows/app.hpp"

namespace ratrun {

using namespace ui;

Element Flow::back_button(const char* role) const {
    return tool_button(
        "back", app_.keyed(phrase("‹ Back"), "Esc"), [this] { app_.go_back(); }, role);
}

Element Flow::header(std::string title, Elements more) const {
    more.insert(more.begin(), {back_button(""), label(std::move(title), "heading"), gap()});
    return row(std::move(more), 14).as("header");
}

}  // namespace ratrun
