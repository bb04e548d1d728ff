#include "flows/app.hpp"
#include "flows/play/captions.hpp"
#include "flows/screens.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "views/emblems.hpp"

namespace ratrun {
namespace {

using namespace ui;

class Title : public Flow {
public:
    explicit Title(App& app) : Flow(app) { app.focus("play"); }

    void describe(Model& model) override {
        const Theme& theme = app_.theme();
        const Abilities can = app_.host().abilities();
        const auto to = [this](const char* id, std::string text, Page page, const char* role = "") {
            return button(id, std::move(text), [this, page] { app_.go_to(page); }, role);
        };
        const auto classic = [this] {
            app_.game().start_classic();
            app_.go_to(Page::play);
        };
        Element menu = column(
            {gap(), label("R A T R U N", "heading").with(Element::unseen),
             canvas("logo", [&theme](Canvas& onto, Vec size) { draw_logo(onto, size, theme); })
                 .grown(4)
                 .high(80, 150),
             label(phrase("Outwit the cats. Find the {}.", translated_text(theme.goal)), "light")
                 .with(Element::centred),
             play_button(),
             to("campaign",
                phrase("Campaign  ★ {}/{}", app_.game().progress().campaign_stars(),
                       3 * campaign().size()),
                Page::level_map, "large"),
             row({to("puzzles", phrase("Puzzles"), Page::puzzles, "large"),
                  button("classic", phrase("Classic"), classic, "large"),
                  to("custom", phrase("Custom"), Page::custom, "large")})
                 .as("even"),
             row({to("editor", phrase("Editor"), Page::editor).shown_if(can.draws),
                  to("lab", phrase("Lab"), Page::lab).shown_if(can.draws),
                  to("print", phrase("Print"), Page::print).shown_if(can.draws),
                  to("picture", phrase("Photo"), Page::picture).shown_if(can.draws)})
                 .as("even"),
             row({to("players",
                     app_.settings().players > 1
                         ? player_name(app_.settings(), app_.settings().player)
                         : phrase("Players"),
                     Page::profiles),
                  to("settings", phrase("Settings"), Page::settings).shown_if(can.draws),
                  button("language", "Language / 语言", [this] { next_language(); })
                      .shown_if(!can.draws),
                  button("quit", phrase("Quit"), [this] { app_.quit(); }).shown_if(can.quits)})
                 .as("even"),
             gap()});
        model.body = row({gap(), std::move(menu).as("menu").grown(9), gap(),
                          canvas("poster", [&theme](Canvas& onto, Vec size) {
                              draw_poster(onto, size, theme);
                          }).grown(13)});
    }

private:
    Element play_button() {
        const Progress& progress = app_.game().progress();
        const int next = progress.first_uncleared(Mode::campaign);
        const auto play = [this, next] {
            app_.can_resume() ? app_.resume() : app_.play(campaign_stage(next));
        };
        return button("play",
                      app_.can_resume() ? phrase("Continue")
                      : next == 1       ? phrase("Play")
                                        : phrase("Play level {}", next),
                      play, "large");
    }

    void next_language() {
        const std::vector<std::string> all = languages();
        app_.settings().language =
            all[(std::ranges::find(all, current_language()) - all.begin() + 1) % all.size()];
        app_.settings_changed();
    }
};

}  // namespace

std::unique_ptr<Flow> make_title(App& app) {
    return std::make_unique<Title>(app);
}

}  // namespace ratrun
