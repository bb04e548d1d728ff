#include "flows/play/cards.hpp"

#include "flows/links.hpp"
#include "flows/play/captions.hpp"
#include "game/stages.hpp"
#include "views/emblems.hpp"

namespace ratrun {
namespace {

using namespace ui;

Element centred(std::string text, const char* role) {
    return label(std::move(text), role).with(Element::centred);
}

Element leave_button(App& app) {
    return button(
        "leave",
        app.game().stage().mode == Mode::campaign ? phrase("Level map") : phrase("Main menu"),
        [&app] { leave_game(app); });
}

Element action_button(const char* id, App& app, Action action, const Perform& perform) {
    return button(id, keyed_label(app, action), [perform, action] { perform(action); });
}

}  // namespace

std::string keyed_label(App& app, Action action) {
    return app.keyed(translated(action_label(action)), app.settings().key_name(action));
}

void leave_game(App& app) {
    app.go_to(app.game().stage().mode == Mode::campaign ? Page::level_map : Page::title);
}

void move_on(App& app) {
    const Stage& won = app.game().stage();
    if (!has_stage_after(won)) return leave_game(app);
    if (won.mode == Mode::campaign) return app.play(campaign_stage(won.number + 1));
    app.files().open(MazeSource::of_code(code_after(won)),
                     [mode = won.mode, number = won.number](Stage& next) {
                         next.mode = mode;
                         if (mode == Mode::classic) next.number = number + 1;
                     });
}

Element pause_card(App& app, const Perform& perform) {
    const Stage& stage = app.game().stage();
    return card(
               column({centred(phrase("Paused"), "banner"),
                       button(
                           "go-on", phrase("Continue"), [perform] { perform(Action::pause); },
                           "large"),
                       action_button("again", app, Action::restart, perform),
                       button("start-over", phrase("Start Classic over"),
                              [&app] { app.play(classic_stage(1)); })
                           .shown_if(stage.mode == Mode::classic),
                       button("settings", phrase("Settings"), [&app] { app.go_to(Page::settings); })
                           .shown_if(app.host().abilities().draws),
                       share_button(app, ""), leave_button(app),
                       centred(printable(excerpt(stage.name)), "small")},
                      8),
               22)
        .called("paused")
        .wide(320);
}

Element caught_card(App& app, const Perform& perform) {
    return card(row({label(phrase("Caught!"), "banner"),
                     action_button("go-on", app, Action::undo, perform),
                     action_button("again", app, Action::restart, perform)},
                    14),
                22)
        .called("caught");
}

Element result_card(App& app, const Perform& perform) {
    const Game& game = app.game();
    const Score score = game.score();
    const auto trophy = [&app, score](Canvas& onto, Vec size) {
        draw_trophy(onto, size, score.stars(), app.theme());
    };
    const auto figure = [](const std::string& name, const std::string& value) {
        return column({centred(value, "banner"), centred(name, "small")}, 0).as("figure").grown();
    };
    Texts remarks{help_text(score.help)};
    if (game.beat_old_best()) remarks.push_back(phrase("A new best!"));
    if (score.stars() < 3) remarks.push_back(phrase("Three stars at par"));
    const std::string next = !has_stage_after(game.stage())      ? phrase("Done")
                             : game.stage().mode == Mode::custom ? phrase("Another maze")
                                                                 : phrase("Next level");
    return card(column(
                    {centred(result_heading(game), "banner"),
                     canvas("trophy", trophy).wide(400).high(100),
                     label(stars_text(score.stars())).with(Element::unseen),
                     row({figure(phrase("Steps"), spell(score.steps)),
                          figure(phrase("Par"), spell(score.par)),
                          figure(phrase("Time"), clock_text(score.time))})
                         .as("figures"),
                     centred(joined(remarks, "  ·  "), "small"),
                     button(
                         "go-on", next, [&app] { move_on(app); }, "large"),
                     row({action_button("again", app, Action::restart, perform), leave_button(app)})
                         .as("even")},
                    8),
                22)
        .called("result");
}

}  // namespace ratrun
