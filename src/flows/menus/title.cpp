#include "flows/app.hpp"
#include "flows/backups.hpp"
#include "flows/links.hpp"
#include "flows/play/captions.hpp"
#include "flows/play/launch.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "views/emblems.hpp"

namespace ratrun {
namespace {

using namespace ui;

class Title : public Flow {
public:
    explicit Title(App& app) : Flow(app) {
        look();
        app.focus("play");
    }

    void catch_up() override { look(); }

    void describe(Model& model) override {
        const Theme& theme = app_.theme();
        const Abilities can = app_.host().abilities();
        const auto to = [this](const char* id, std::string text, Page page, const char* role = "") {
            return page_button(app_, id, std::move(text), page, role);
        };
        const auto classic = [this] { play_classic(app_); };
        const auto logo = [&theme](Canvas& onto, Vec size) { draw_logo(onto, size, theme); };
        const auto poster = [&theme](Canvas& onto, Vec size) { draw_poster(onto, size, theme); };
        const std::string motto =
            phrase("Outwit the cats. Find the {}.", translated_text(theme.goal));
        const int stars = app_.game().progress().campaign_stars();
        const std::string cleared = phrase("Campaign  ★ {}/{}", stars, 3 * campaign().size());
        Element menu = column(
            {gap(), label("R A T R U N", "heading").with(Element::unseen),
             canvas("logo", logo).grown(4).high(80, 150), centred_label(motto, "light"),
             play_button(), to("campaign", cleared, "campaign", "large"),
             even_row({to("puzzles", phrase("Puzzles"), "puzzles", "large"),
                       large_button("classic", phrase("Classic"), classic),
                       to("custom", phrase("Custom"), "custom", "large")}),
             even_row({to("editor", phrase("Editor"), "editor").shown_if(can.draws),
                       to("lab", phrase("Lab"), "lab").shown_if(can.draws),
                       to("print", phrase("Print"), "print").shown_if(can.draws),
                       to("picture", phrase("Photo"), "picture").shown_if(can.draws)}),
             even_row(
                 {to("players", has_company_ ? player_name(app_.player()) : phrase("Players"),
                     "players"),
                  to("things", phrase("My things"), "things"),
                  to("settings", phrase("Settings"), "settings").shown_if(can.draws),
                  button("language", "Language / 语言", [this] { next_language(); })
                      .shown_if(!can.draws),
                  button("quit", phrase("Quit"), [this] { app_.quit(); }).shown_if(can.quits)}),
             backup_reminder(app_), gap()});
        model.body = row({gap(), std::move(menu).as("menu").grown(9), gap(),
                          canvas("poster", poster).grown(13)});
    }

private:
    void look() {
        has_company_ = all_players(app_.records()).size() > 1 || !app_.player().name.empty();
        unfinished_ = app_.shelf().games();
        if (!app_.host().abilities().draws)
            std::erase_if(unfinished_,
                          [](const Record& game) { return game.field("grid") != "square"; });
    }

    Element play_button() {
        if (!unfinished_.empty()) {
            const std::string title = excerpt(stage_title(Shelf::heading_of(unfinished_[0])));
            const Act go_on = [this, game = unfinished_[0]] { play_kept(app_, game); };
            return large_button("play", phrase("Continue: {}", title), go_on).with(Element::yields);
        }
        const int next = app_.game().progress().first_uncleared(Mode::campaign);
        return large_button("play", next == 1 ? phrase("Play") : phrase("Play level {}", next),
                            [this, next] { app_.play(campaign_stage(next)); });
    }

    void next_language() {
        const std::vector<std::string> all = languages();
        app_.settings().language =
            all[(std::ranges::find(all, current_language()) - all.begin() + 1) % all.size()];
        app_.settings_changed();
    }

    bool has_company_ = false;
    std::vector<Record> unfinished_;
};

}  // namespace

std::unique_ptr<Flow> make_title(App& app) {
    return std::make_unique<Title>(app);
}

}  // namespace ratrun
