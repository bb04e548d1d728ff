#include "flows/play/cards.hpp"

#include "flows/editor/drafts.hpp"
#include "flows/links.hpp"
#include "flows/play/captions.hpp"
#include "flows/play/launch.hpp"
#include "flows/play/tutor.hpp"
#include "game/stages.hpp"
#include "maze/limits.hpp"
#include "views/card_pictures.hpp"
#include "views/celebration.hpp"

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
                                           : phrase("Home"),
                       page, "stacked")
        .with_icon(page == "campaign" ? "map"
                   : page == "title"  ? "home"
                                      : "back");
}

Element edit_button(App& app) {
    const AnyMaze& maze = app.game().level().maze;
    const bool fits = !maze.cells &&
                      std::max(maze.grid.width(), maze.grid.height()) <= limits::editor_side &&
                      menu_for_game(app) != "editor";
    return stacked_button("edit", "edit", phrase("Edit a copy"),
                          [&app] { edit_level(app, file_of(app.game().stage())); })
        .shown_if(fits && app.host().abilities().draws);
}

Element sharing_button(App& app) {
    const Stage& stage = app.game().stage();
    const auto copy_replay = [&app] {
        LevelFile file = file_of(app.game().stage());
        file.replay = app.game().attempt().moves();
        share_level(app, file);
    };
    if (app.game().has_replayed())
        return stacked_button("watch", "play", phrase("Watch again"),
                              [&app] { app.play(app.game().stage()); });
    return (stage.mode == Mode::daily
                ? stacked_button("copy-result", "share", phrase("Share"),
                                 [&app, day = stage.number] { share_daily_result(app, day); })
                : stacked_button("copy-replay", "share", phrase("Share"), copy_replay))
        .shown_if(app.host().abilities().draws && !stage.level->maze.cells);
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

Element action_button(const char* id, App& app, Action action, const Perform& perform) {
    return stacked_button(
        id, action_id(action),
        app.keyed(translated(action_label(action)), app.settings().key_name(action)),
        [perform, action] { perform(action); });
}

Element pause_card(App& app, const Perform& perform,
                   const std::function<void(const Piece&)>& explain) {
    const Stage& stage = app.game().stage();
    const Abilities can = app.host().abilities();
    Elements kinds{gap()};
    for (const Piece* piece : pieces_in(*stage.level)) {
        const auto picture = [&app, piece](Canvas& onto, Vec size) {
            draw_piece_picture(onto, size, *piece, app.theme());
        };
        kinds.push_back(button(
                            spell("about-") + piece->name, translated(piece->title),
                            [explain, piece] { explain(*piece); }, "swatch")
                            .pictured(picture));
    }
    kinds.push_back(gap());
    const Elements ways{action_button("again", app, Action::restart, perform),
                        stacked_button("settings", "settings", phrase("Settings"),
                                       [&app] { app.go_to("settings"); })
                            .shown_if(can.draws),
                        leave_button(app)};
    const int unless_under_the_board = can.has_keys ? Element::when_narrow : 0;
    const Elements extras{action_button("walk", app, Action::auto_walk, perform)
                              .with(unless_under_the_board)
                              .shown_if(can.draws),
                          action_button("study", app, Action::lab, perform)
                              .with(unless_under_the_board)
                              .shown_if(can.draws),
                          share_button(app, "stacked"), edit_button(app)};
    const bool has_pieces = kinds.size() > 2;
    Elements parts{
        centred_label(phrase("Paused"), "banner"),
        primary_button("go-on", "play", phrase("Continue"), [perform] { perform(Action::pause); }),
        even_row(ways, 6),
        even_row(extras, 6),
        button("start-over", phrase("Start Classic over"), [&app] { app.play(classic_stage(1)); })
            .shown_if(stage.mode == Mode::classic),
        row(std::move(kinds), 4).shown_if(can.draws && has_pieces),
        centred_label(can.draws ? stage_title(stage) : printable(stage.name), "small")};
    return card(column(std::move(parts), 8), 18).called("paused").wide(340);
}

Element caught_card(App& app, const Perform& perform) {
    const std::vector<State>& states = app.game().attempt().states();
    const std::optional<CatStep> cat = catcher(app.game().level(), states.end()[-2], states.back());
    const Elements ways{action_button("go-on", app, Action::undo, perform),
                        action_button("go-back", app, Action::rewind, perform),
                        action_button("again", app, Action::restart, perform)};
    return card(column({centred_label(phrase("Caught!"), "section"),
                        paragraph(cat ? rule_of(cat->piece()) : "", "small")
                            .with(Element::centred)
                            .shown_if(app.host().abilities().draws),
                        even_row(ways, 6)},
                       4),
                14)
        .called("caught")
        .wide(340, 380);
}

Element result_card(App& app, const Perform& perform, const char* hat, std::uint64_t key,
                    const std::function<double()>& seconds) {
    const Game& game = app.game();
    const Score score = game.score();
    const auto trophy = [&app, score, hat, seconds](Canvas& onto, Vec size) {
        draw_trophy(onto, size, score, hat != nullptr ? hat : sprites::goal, seconds(),
                    app.theme());
    };
    const auto race = [&app, seconds, key](Canvas& onto, Vec size) {
        draw_race(onto, size, app.game(), seconds(), key, app.theme());
    };
    const auto figure = [](const std::string& name, const std::string& value) {
        return column({centred_label(value, "section"), centred_label(name, "small")}, 0)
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
    Elements parts{
        centred_label(hat != nullptr ? phrase("A hat for you!") : result_heading(game), "banner"),
        canvas("trophy", trophy).wide(400).high(90),
        canvas("race", race).wide(400).high(is_quick_to_draw(game.level().maze) ? 150 : 44),
        label(stars_text(score)).with(Element::unseen),
        std::move(figures).as("figures"),
        centred_label(joined(remarks_on(game), " · "), "small"),
        primary_button("go-on", "next", next, [&app] { move_on(app); }),
        even_row({action_button("again", app, Action::restart, perform), sharing_button(app),
                  leave_button(app)},
                 6)};
    return card(column(std::move(parts), 6), 18).called("result");
}

}  // namespace ratrun
