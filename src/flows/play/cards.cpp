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

Element leave_button(App& app) {
    const Page page = menu_for_game(app);
    return page_button(app, "leave",
                       page == "campaign"  ? phrase("Level map")
                       : page == "editor"  ? phrase("Editor")
                       : page == "picture" ? phrase("Picture")
                       : page == "puzzles" ? phrase("Puzzles")
                                           : phrase("Main menu"),
                       page);
}

Element edit_button(App& app) {
    const AnyMaze& maze = app.game().level().maze;
    const bool fits = !maze.cells &&
                      std::max(maze.grid.width(), maze.grid.height()) <= limits::editor_side &&
                      menu_for_game(app) != "editor";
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
        .shown_if(app.host().abilities().draws && !stage.level->maze.cells);
}

Element action_button(const char* id, App& app, Action action, const Perform& perform) {
    return button(id, keyed_label(app, action), [perform, action] { perform(action); });
}

Texts remarks_on(const Game& game) {
    if (game.has_replayed()) return {phrase("Restart to try it yourself")};
    Texts remarks{help_text(game.score().help)};
    if (game.beat_old_best()) remarks.push_back(phrase("A new best!"));
    if (const int stars = game.score().stars(); stars < 3)
        remarks.push_back(stars == 0 ? phrase("Stars are for your own wins")
                                     : phrase("Three stars at par"));
    return remarks;
}

}  // namespace

std::string keyed_label(App& app, Action action) {
    return app.keyed(translated(action_label(action)), app.settings().key_name(action));
}

Element pause_card(App& app, const Perform& perform) {
    const Stage& stage = app.game().stage();
    const Act go_on = [perform] { perform(Action::pause); };
    const Act start_over = [&app] { app.play(classic_stage(1)); };
    Elements parts{centred_label(phrase("Paused"), "banner"),
                   large_button("go-on", phrase("Continue"), go_on),
                   action_button("again", app, Action::restart, perform),
                   button("start-over", phrase("Start Classic over"), start_over)
                       .shown_if(stage.mode == Mode::classic),
                   page_button(app, "settings", phrase("Settings"), "settings")
                       .shown_if(app.host().abilities().draws),
                   even_row({share_button(app, ""), edit_button(app)}),
                   leave_button(app),
                   centred_label(stage_title(stage), "small")};
    return card(column(std::move(parts), 8), 22).called("paused").wide(320);
}

Element caught_card(App& app, const Perform& perform) {
    Elements parts{label(phrase("Caught!"), "banner"),
                   action_button("go-on", app, Action::undo, perform),
                   action_button("go-back", app, Action::rewind, perform),
                   action_button("again", app, Action::restart, perform)};
    return card(row(std::move(parts), 14), 22).called("caught");
}

Element result_card(App& app, const Perform& perform) {
    const Game& game = app.game();
    const Score score = game.score();
    const auto trophy = [&app, score](Canvas& onto, Vec size) {
        draw_trophy(onto, size, score, app.theme());
    };
    const auto figure = [](const std::string& name, const std::string& value) {
        return column({centred_label(value, "banner"), centred_label(name, "small")}, 0)
            .as("figure")
            .grown();
    };
    const std::string next = game.completed_campaign()           ? phrase("To the feast")
                             : game.stage().mode == Mode::puzzle ? phrase("Another puzzle")
                             : !has_stage_after(game.stage())    ? phrase("Done")
                             : game.stage().mode == Mode::custom ? phrase("Another maze")
                                                                 : phrase("Next level");
    Element figures =
        row({figure(phrase("Steps"), spell(score.steps)), figure(phrase("Par"), spell(score.par)),
             figure(phrase("Time"), clock_text(score.time))});
    Elements parts{centred_label(result_heading(game), "banner"),
                   canvas("trophy", trophy).wide(400).high(100),
                   label(stars_text(score)).with(Element::unseen),
                   std::move(figures).as("figures"),
                   centred_label(joined(remarks_on(game), "  ·  "), "small"),
                   large_button("go-on", next, [&app] { move_on(app); }),
                   even_row({action_button("again", app, Action::restart, perform),
                             sharing_button(app), leave_button(app)})};
    return card(column(std::move(parts), 8), 22).called("result");
}

}  // namespace ratrun
