#include "flows/play/launch.hpp"

#include "flows/play/captions.hpp"
#include "game/daily.hpp"
#include "game/stages.hpp"

namespace ratrun {

void play_puzzle(App& app, Grade grade) {
    app.files().make(PuzzleTask{Mode::puzzle, static_cast<int>(grade) + 1, fresh_seed()},
                     [&app](Stage stage) { app.play(std::move(stage)); });
}

void play_daily(App& app, int day) {
    app.files().make(PuzzleTask{Mode::daily, day},
                     [&app](Stage stage) { app.play_or_resume(std::move(stage)); });
}

void copy_daily_result(App& app, int day) {
    const Progress& progress = app.game().progress();
    const Score& best = *progress.best_of(Mode::daily, day);
    const std::string site = app.host().site();
    app.host().copy("Ratrun " + date_of(day) + " " + stars_text(best) + "\n" +
                    phrase("Steps {} · Par {}", best.steps, best.par) + " · " +
                    help_text(best.help) + "\n" +
                    phrase("Days in a row: {}", streak(progress, day)) +
                    (site.empty() ? "" : "\n" + site + "#daily?date=" + date_of(day)));
    app.tell(phrase("Copied."));
}

void copy_level(App& app, const LevelFile& file) {
    const std::string code = pack_level(file);
    if (code.empty()) fail("this is too large for a code");
    const std::string site = app.host().site();
    app.host().copy(site.empty() ? code : site + '#' + code);
    app.tell(site.empty() ? phrase("Copied.") : phrase("The link is copied."));
}

LevelFile file_of(const Stage& stage) {
    std::u32string title = letters_of(stage.mode == Mode::custom ? stage.name : stage_title(stage));
    return {*stage.level, utf8(title.substr(0, most_title_bytes / 4)), stage.tip};
}

void keep_draft(App& app) {
    app.settings().draft = pack_level(app.workbench().draft());
    app.settings_changed();
}

void edit_level(App& app, const LevelFile& file) {
    const auto replace = [&app, file] {
        app.workbench().replace(file);
        keep_draft(app);
        app.go_to(Page::editor);
    };
    if (app.workbench().is_blank() || app.workbench().draft().level == file.level) return replace();
    app.ask(
        phrase(
            "This takes the place of the level in the editor. Undo brings that back until you quit."),
        {{"replace", phrase("Go ahead"), replace}});
}

Page menu_for_game(App& app) {
    const Stage& stage = app.game().stage();
    if (stage.mode == Mode::campaign) return Page::level_map;
    if (stage.mode == Mode::puzzle || stage.mode == Mode::daily) return Page::puzzles;
    return app.host().abilities().draws && *stage.level == app.workbench().draft().level
               ? Page::editor
               : Page::title;
}

void move_on(App& app) {
    const Stage& won = app.game().stage();
    if (app.game().completed_campaign()) return app.go_to(Page::ending);
    if (!has_stage_after(won)) return app.go_to(menu_for_game(app));
    if (won.mode == Mode::campaign) return app.play(campaign_stage(won.number + 1));
    if (won.mode == Mode::puzzle) return play_puzzle(app, static_cast<Grade>(won.number - 1));
    app.files().open(MazeSource::of_code(code_after(won)),
                     [mode = won.mode, number = won.number](Stage& next) {
                         next.mode = mode;
                         if (mode == Mode::classic) next.number = number + 1;
                     });
}

}  // namespace ratrun
