#include "flows/menus/menu_bar.hpp"

#include "flows/app.hpp"

namespace ratrun {

std::vector<Menu> menu_bar(App& app) {
    const auto to = [&app](Page page) { return [&app, page] { app.go_to(page); }; };
    const auto paste = [&app] {
        app.host().paste([&app](MazeSource source) {
            app.guarded([&] { app.files().offer(std::move(source)); });
        });
    };
    const auto copy = [&app] {
        const std::string text = app.flow().text_to_copy();
        if (!text.empty()) app.host().copy(text);
        app.tell(text.empty() ? phrase("There is no maze here to copy.") : phrase("Copied."));
    };
    return {
        {phrase("&File"),
         {{phrase("Open…"), 'O', true, [&app] { app.files().choose_and_open(); }},
          {phrase("Paste a maze or code"), 'V', true, paste},
          {phrase("Copy this maze's code"), 'C', true, copy},
          {phrase("Print…"), 'P', true, to("print")},
          {},
          {phrase("Quit"), 'Q', true, [&app] { app.quit(); }}}},
        {phrase("&View"),
         {{phrase("Main menu"), 'M', true, to("title")},
          {phrase("Lab"), 'L', true, to("lab")},
          {phrase("Settings"), ',', true, to("settings")},
          {phrase("Full screen"), keys::f11, false, [&app] { app.host().toggle_full_screen(); }}}}};
}

}  // namespace ratrun
