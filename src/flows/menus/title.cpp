#include "flows/app.hpp"
#include "flows/backups.hpp"
#include "flows/links.hpp"
#include "flows/play/captions.hpp"
#include "flows/play/launch.hpp"
#include "game/stages.hpp"
#include "views/card_pictures.hpp"
#include "views/emblems.hpp"
#include "views/scene.hpp"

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
        const auto tile = [&theme](Element button, CardPicture picture) {
            return std::move(button)
                .as("tile")
                .pictured([&theme, picture](Canvas& onto, Vec size) {
                    draw_card_picture(onto, size, picture, theme);
                })
                .grown();
        };
        const auto to = [this](const char* id, std::string text, Page page) {
            return page_button(app_, id, std::move(text), page);
        };
        const int stars = app_.game().progress().campaign_stars();
        const Elements games{
            tile(to("campaign", phrase("Levels"), "campaign")
                     .hinted(stars > 0 ? "★ " + spell(stars) : ""),
                 CardPicture::map),
            tile(to("puzzles", phrase("Puzzles"), "puzzles"), CardPicture::puzzles),
            tile(button("classic", phrase("Classic"), [this] { play_classic(app_); }),
                 CardPicture::classic),
            tile(to("custom", phrase("Custom"), "custom"), CardPicture::custom)};
        const Elements tools{tile(to("editor", phrase("Editor"), "editor"), CardPicture::editor),
                             tile(to("lab", phrase("Lab"), "lab"), CardPicture::lab),
                             tile(to("print", phrase("Print"), "print"), CardPicture::page),
                             tile(to("picture", phrase("Photo"), "picture"), CardPicture::photo)};
        const Elements own{
            to("players", has_company_ ? player_name(app_.player()) : phrase("Players"), "players")
                .as("stacked")
                .with_icon("player"),
            to("things", phrase("My things"), "things").as("stacked").with_icon("things"),
            to("settings", phrase("Settings"), "settings")
                .as("stacked")
                .with_icon("settings")
                .shown_if(can.draws),
            button("language", "Language / 语言", [this] { next_language(); }).shown_if(!can.draws),
            stacked_button("quit", "quit", phrase("Quit"), [this] {
                app_.quit();
            }).shown_if(can.quits)};
        const auto logo = [&theme](Canvas& onto, Vec size) { draw_logo(onto, size, theme); };
        Element first = column({label("R A T R U N", "heading").with(Element::unseen),
                                canvas("logo", logo).high(40, 110), play_button().grown(5)},
                               8);
        Element rest = column({daily_button().high(56, 110).grown(2), even_row(games, 8).grown(3),
                               even_row(tools, 8).grown(3).shown_if(can.draws), even_row(own, 8),
                               backup_reminder(app_)},
                              8);
        model.body = row({std::move(first).grown(), std::move(rest).grown()}, 16).as("home");
    }

private:
    void look() {
        has_company_ = all_players(app_.records()).size() > 1 || !app_.player().name.empty();
        std::vector<Record> games = app_.shelf().games();
        if (!app_.host().abilities().draws)
            std::erase_if(games, [](const Record& game) { return game.field("grid") != "square"; });
        unfinished_ = games.empty() ? std::nullopt : std::optional(games[0]);
        next_ = unfinished_
                    ? preview_of(app_, *unfinished_).value_or(Shelf::heading_of(*unfinished_))
                    : campaign_stage(app_.game().progress().first_uncleared(Mode::campaign));
    }

    Element play_button() {
        const Act play = [this] { unfinished_ ? play_kept(app_, *unfinished_) : app_.play(next_); };
        const auto picture = [this](Canvas& onto, Vec size) {
            if (next_.level && is_quick_to_draw(next_.level->maze))
                return draw_level(onto, *next_.level, Rect::at({}, size), app_.theme());
            draw_card_picture(onto, size, CardPicture::classic, app_.theme());
        };
        return button("play", unfinished_ ? phrase("Continue") : phrase("Play"), play, "feature")
            .with_icon("play")
            .hinted(excerpt(stage_title(next_)))
            .pictured(picture);
    }

    Element daily_button() {
        const Progress& progress = app_.game().progress();
        const int day = app_.host().today();
        const int days = streak(progress, day);
        const Score* best = progress.best_of(Mode::daily, day);
        Texts state{best != nullptr ? stars_text(*best) : grade_label(grade_on(day))};
        if (days > 0) state.push_back(phrase("Days in a row: {}", days));
        const auto picture = [this, day, days](Canvas& onto, Vec size) {
            draw_daily_picture(onto, size, date_of(day).substr(8), days, app_.theme());
        };
        // Once it is solved, its result is what there is to see.
        const Act open = [this, day, best] {
            best != nullptr ? app_.go_to("puzzles") : play_daily(app_, day);
        };
        return button("today", phrase("Daily puzzle"), open, "strip")
            .hinted(joined(state, " · "))
            .pictured(picture);
    }

    void next_language() {
        const std::vector<std::string> all = languages();
        app_.settings().language =
            all[(std::ranges::find(all, current_language()) - all.begin() + 1) % all.size()];
        app_.settings_changed();
    }

    bool has_company_ = false;
    std::optional<Record> unfinished_;
    Stage next_;
};

}  // namespace

std::unique_ptr<Flow> make_title(App& app) {
    return std::make_unique<Title>(app);
}

}  // namespace ratrun
