#include "flows/flow.hpp"

#include "flows/app.hpp"

namespace ratrun {

using namespace ui;

Element Flow::back_button() const {
    return round_button("back", "back", app_.keyed(phrase("Back"), "Esc"),
                        [this] { app_.go_back(); })
        .with(Element::tool);
}

Element Flow::header(std::string title, Elements more) const {
    more.insert(more.begin(), {back_button(), label(std::move(title), "heading"), gap()});
    return row(std::move(more), 14).as("header");
}

}  // namespace ratrun
