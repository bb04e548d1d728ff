#include "flows/play/launch.hpp"

#include "flows/play/captions.hpp"
#include "game/daily.hpp"
#include "game/stages.hpp"

namespace ratrun {

void play_puzzle(App& app, Grade grade) {
    app.files().make(PuzzleTask{Mode::puzzle, static_cast<int>(grade) + 1, fresh_seed()},
                     [&app](const Stage& stage) { app.play(stage); });
}

void play_daily(App& app, int day, const Act& then) {
    app.files().make(PuzzleTask{Mode::daily, day}, [&app, day, then](const Stage& stage) {
        const std::vector<Record> games = app.shelf().games();
        app.play(stage);
        if (then) then();
        const Stage last = games.empty() ? Stage() : Shelf::heading_of(games[0]);
        if (day == app.host().today() && last.mode == Mode::daily && last.number < day &&
            Shelf::steps_of(games[0]) > 0)
            app.tell(
                phrase("A new day, a new puzzle. Your game of {} waits in My things.", last.name));
    });
}

void play_classic(App& app) {
    for (const Record& game : app.shelf().games()) {
        if (Shelf::heading_of(game).mode == Mode::classic) return play_kept(app, game);
    }
    app.play(classic_stage(app.game().progress().first_uncleared(Mode::classic)));
}

void play_kept(App& app, const Record& game) {
    app.after_fetching({game}, [&app, game] {
        if (const std::optional<Stage> stage = app.shelf().stage_of(game))
            return app.play_on(*stage, game.id);
        if (!name_is_code(game.title))
            fail("this maze was too large to keep; open its file again to go on with your game");
        app.files().play({MazeSource::of_code(game.title)});
    });
}

std::optional<Stage> preview_of(App& app, const Record& record) {
    constexpr std::size_t small_bytes = 10'000;
    if (app.records().size(record) > small_bytes) return std::nullopt;
    try {
        if (record.folder == folders::games_of(app.player().id))
            return app.shelf().stage_of(record);
        if (!record.fields.contains("code")) return std::nullopt;
        return open_source(MazeSource::of_code(record.field("code")), {.need_ends = false})
            .unproved_stage();
    } catch (const Error&) {
        return std::nullopt;
    }
}

void share_daily_result(App& app, int day) {
    const Progress& progress = app.game().progress();
    const Score& best = *progress.best_of(Mode::daily, day);
    const std::string site = app.host().site();
    app.share("Ratrun " + date_of(day) + " " + stars_text(best) + "\n" +
              phrase("Steps {} · Par {}", best.steps, best.par) + " · " + help_text(best.help) +
              "\n" + phrase("Days in a row: {}", streak(progress, day)) +
              (site.empty() ? "" : "\n" + site + "#daily?date=" + date_of(day)));
}

void share_level(App& app, const LevelFile& file) {
    const std::string code = pack_level(file);
    if (code.empty()) fail("this is too large for a code");
    const std::string site = app.host().site();
    app.share(site.empty() ? code : site + '#' + code);
}

LevelFile file_of(const Stage& stage) {
    std::u32string title = letters_of(stage.mode == Mode::custom ? stage.name : stage_title(stage));
    return {*stage.level, to_utf8(title.substr(0, most_title_bytes / 4)), stage.tip};
}

Page menu_for_game(App& app) {
    const Stage& stage = app.game().stage();
    if (stage.mode == Mode::campaign) return "campaign";
    if (stage.mode == Mode::puzzle || stage.mode == Mode::daily) return "puzzles";
    if (stage.mode == Mode::custom && app.files().picture().image.width > 0 &&
        stage.name == app.files().picture().name)
        return "picture";
    return app.host().abilities().draws && *stage.level == app.workbench().draft().level
               ? Page("editor")
               : Page("title");
}

void move_on(App& app) {
    const Stage& won = app.game().stage();
    if (app.game().completed_campaign()) return app.go_to("ending");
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
