#include "flows/play/cards.hpp"

#include "flows/editor/drafts.hpp"
#include "flows/links.hpp"
#include "flows/play/captions.hpp"
#include "flows/play/launch.hpp"
#include "game/stages.hpp"
#include "maze/limits.hpp"
#include "views/emblems.hpp"

namespace ratrun {
namespace {

using namespace ui;

Element centred(std::string text, const char* role) {
    return label(std::move(text), role).with(Element::centred);
}

Element leave_button(App& app) {
    const Page page = menu_for_game(app);
    return button("leave",
                  page == Page::level_map ? phrase("Level map")
                  : page == Page::editor  ? phrase("Editor")
                  : page == Page::puzzles ? phrase("Puzzles")
                                          : phrase("Main menu"),
                  [&app, page] { app.go_to(page); });
}

Element edit_button(App& app) {
    const Grid& grid = app.game().level().maze.grid;
    const bool fits = std::max(grid.width(), grid.height()) <= limits::editor_side &&
                      menu_for_game(app) != Page::editor;
    return button("edit", phrase("Edit a copy"),
                  [&app] { edit_level(app, file_of(app.game().stage())); })
        .shown_if(fits && app.host().abilities().draws);
}

Element sharing_button(App& app) {
    const Stage& stage = app.game().stage();
    const auto copy_replay = [&app] {
        LevelFile file = file_of(app.game().stage());
        file.replay = app.game().attempt().moves();
        copy_level(app, file);
    };
    if (app.game().has_replayed())
        return button("watch", phrase("Watch again"), [&app] { app.play(app.game().stage()); });
    return (stage.mode == Mode::daily
                ? button("copy-result", phrase("Copy result"),
                         [&app, day = stage.number] { copy_daily_result(app, day); })
                : button("copy-replay", phrase("Copy replay"), copy_replay))
        .shown_if(app.host().abilities().draws);
}

}  // namespace

Element action_button(const char* id, App& app, Action action, const Perform& perform) {
    return button(id, keyed_label(app, action), [perform, action] { perform(action); });
}

std::string keyed_label(App& app, Action action) {
    return app.keyed(translated(action_label(action)), app.settings().key_name(action));
}

Element pause_card(App& app, const Stage& stage, const Perform& perform, Elements more) {
    more.insert(
        more.begin(),
        {centred(phrase("Paused"), "banner"),
         button(
             "go-on", phrase("Continue"), [perform] { perform(Action::pause); }, "large"),
         action_button("again", app, Action::restart, perform),
         button("start-over", phrase("Start Classic over"), [&app] { app.play(classic_stage(1)); })
             .shown_if(stage.mode == Mode::classic),
         button("settings", phrase("Settings"), [&app] {
             app.go_to(Page::settings);
         }).shown_if(app.host().abilities().draws)});
    more.push_back(centred(printable(excerpt(stage.name)), "small"));
    return card(column(std::move(more), 8), 22).called("paused").wide(320);
}

Element pause_card(App& app, const Perform& perform) {
    return pause_card(
        app, app.game().stage(), perform,
        {row({share_button(app, ""), edit_button(app)}).as("even"), leave_button(app)});
}

Element caught_card(App& app, const Perform& perform) {
    return card(row({label(phrase("Caught!"), "banner"),
                     action_button("go-on", app, Action::undo, perform),
                     action_button("go-back", app, Action::rewind, perform),
                     action_button("again", app, Action::restart, perform)},
                    14),
                22)
        .called("caught");
}

Texts remarks_on(const Score& score, bool is_new_best) {
    Texts remarks{help_text(score.help)};
    if (is_new_best) remarks.push_back(phrase("A new best!"));
    if (score.stars() < 3)
        remarks.push_back(score.stars() == 0 ? phrase("Stars are for your own wins")
                                             : phrase("Three stars at par"));
    return remarks;
}

Element result_card(App& app, const ResultWords& outcome, Element go_on, Elements others) {
    const Score& score = outcome.score;
    const auto trophy = [&app, score](Canvas& onto, Vec size) {
        draw_trophy(onto, size, score, app.theme());
    };
    const auto figure = [](const std::string& name, const std::string& value) {
        return column({centred(value, "banner"), centred(name, "small")}, 0).as("figure").grown();
    };
    return card(column({centred(outcome.heading, "banner"),
                        canvas("trophy", trophy).wide(400).high(100),
                        label(stars_text(score)).with(Element::unseen),
                        row({figure(phrase("Steps"), spell(score.steps)),
                             figure(phrase("Par"), spell(score.par)),
                             figure(phrase("Time"), clock_text(score.time))})
                            .as("figures"),
                        centred(joined(outcome.remarks, "  ·  "), "small"), std::move(go_on),
                        row(std::move(others)).as("even")},
                       8),
                22)
        .called("result");
}

Element result_card(App& app, const Perform& perform) {
    const Game& game = app.game();
    const Texts remarks = game.has_replayed() ? Texts{phrase("Restart to try it yourself")}
                                              : remarks_on(game.score(), game.beat_old_best());
    const std::string next = game.completed_campaign()           ? phrase("To the feast")
                             : game.stage().mode == Mode::puzzle ? phrase("Another puzzle")
                             : !has_stage_after(game.stage())    ? phrase("Done")
                             : game.stage().mode == Mode::custom ? phrase("Another maze")
                                                                 : phrase("Next level");
    return result_card(app, {game.score(), result_heading(game), remarks},
                       button(
                           "go-on", next, [&app] { move_on(app); }, "large"),
                       {action_button("again", app, Action::restart, perform), sharing_button(app),
                        leave_button(app)});
}

}  // namespace ratrun
