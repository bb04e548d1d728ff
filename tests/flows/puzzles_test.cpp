#include "flows/gamepad.hpp"
#include "flows/links.hpp"
#include "flows/tab.hpp"
#include "game/campaign.hpp"
#include "game/prover.hpp"

namespace {

using namespace ratrun::keys;
using testing::HasSubstr;

class PuzzleFlow : public InApp {
protected:
    void push(std::initializer_list<PadButton> buttons) {
        for (const PadButton button : buttons) {
            pad.hold(1U << static_cast<int>(button));
            pad.hold(0);
            wait();
        }
    }

    Gamepad pad{app};
};

TEST_F(PuzzleFlow, HelpComesInStepsAndOnlyANudgeIsFree) {
    open("level:43");
    use("hint");
    EXPECT_THAT(shown(), HasSubstr("win in 17 more steps"));
    EXPECT_TRUE(game.landmark());
    win();
    EXPECT_EQ(host.stored_results().campaign_stars(), 3);
    open("level:44");
    for (const std::size_t shown_steps : {0, 1, 12}) {
        use("hint");
        if (shown_steps == 1) use("go-ahead");
        EXPECT_EQ(game.hint().steps(), shown_steps);
    }
    EXPECT_THAT(words_on(drawn("board")), testing::Contains("12"));
    win();
    EXPECT_THAT(shown(), HasSubstr("Cleared with help"));
    EXPECT_EQ(host.stored_results().campaign_stars(), 3);
    EXPECT_EQ(host.stored_results().levels_cleared(), 2);
}

TEST_F(PuzzleFlow, RewindGoesBackToBeforeTheFatalPushAndRedoReturns) {
    open("level:49");
    press({right, right, left, up, 'B'});
    wait();
    EXPECT_EQ(game.state().turn, 1);
    press({'Y', 'Y', 'H'});
    wait();
    EXPECT_EQ(game.state().turn, 3);
    EXPECT_THAT(shown(), HasSubstr("no way to win"));
}

TEST_F(PuzzleFlow, TheDailyKeepsAStreakAndItsResultSpoilsNothing) {
    use("puzzles");
    for (int day = 0; day < 2; ++day, ++host.day) {
        use("daily");
        win();
        use("copy-result");
        use("leave");
    }
    const std::string par = spell(game.stage().par);
    EXPECT_EQ(host.clipboard, "Ratrun 2027-01-05 ★★★\nSteps " + par + " · Par " + par +
                                  " · No help used\nDays in a row: 2");
}

TEST_F(PuzzleFlow, ALevelIsMadeProvedKeptPlayedAndReplayed) {
    use("editor");
    use("width", {3});
    use("height", {2});
    press({up, right, '#', down, '#'});
    wait();
    EXPECT_THAT(shown(), HasSubstr("cannot be won"));
    press({'O'});
    use("title", {.text = "level:1"});
    EXPECT_THAT(shown(), HasSubstr("Par 3"));
    EXPECT_EQ(level_text(reloaded()->app.workbench().draft()),
              "ratrun level 1\ntitle level:1\n.#G\nSO.\n");
    use("play");
    win();
    use("copy-replay");
    use("leave");
    EXPECT_EQ(app.page(), Page("editor"));
    press({escape});
    open(host.clipboard);
    EXPECT_THAT(shown(), HasSubstr("replay"));
    wait(4);
    EXPECT_EQ(game.state().status, Status::won);
    EXPECT_EQ(game.score().stars(), 0);
}

TEST_F(PuzzleFlow, ADraftOutlivesAnotherCopyADragFromOutsideAndItsOwnFile) {
    App other(host);
    use("editor");
    drawn("draft", {900, 660});
    drag("draft", {{10, 100}, {200, 100}});
    use("title", {.text = "Mine"});
    const std::string text = level_text(app.workbench().draft());
    EXPECT_EQ(std::ranges::count(text, '#'), 1);
    other.go_to("editor");
    other.press({'M', 'M'});
    EXPECT_EQ(level_text(reloaded()->app.workbench().draft()), text);
    host.file = {"level.txt", text};
    use("open");
    EXPECT_EQ(app.workbench().draft().title, "Mine");
}

TEST_F(PuzzleFlow, AGameIsResumedOnlyAsWhatItWas) {
    open(pack_level({campaign()[42].level}));
    press({down});
    const std::string link = link_to_screen(app).text();
    follow_link(app, Link::parse(link));
    wait();
    EXPECT_EQ(game.state().turn, 1);
    follow_link(app, {"level:43"});
    EXPECT_EQ(game.stage().mode, Mode::campaign);
}

TEST_F(PuzzleFlow, EachPlayerHasTheirOwnProgress) {
    use("play");
    win();
    app.go_to("players");
    use("add");
    use("name", {.text = "Mia"});
    use("player-2");
    EXPECT_THAT(shown(), testing::AllOf(HasSubstr("Mia"), testing::Not(HasSubstr("★"))));
    use("players");
    use("player-1");
    EXPECT_THAT(shown(), HasSubstr("★ 3"));
}

TEST_F(PuzzleFlow, ChaptersOpenEarlyAndTheLastWinLeadsToTheFeast) {
    Progress progress;
    for (int number = 1; number <= 100; ++number) {
        int open_and_unsolved = 0;
        for (int other = number; other <= 100; ++other)
            open_and_unsolved += progress.is_unlocked(other) ? 1 : 0;
        EXPECT_GE(open_and_unsolved, std::min(3, 101 - number));
        EXPECT_EQ(progress.is_unlocked(81), number > 17);
        if (number < 100) progress.record("level:" + spell(number), {});
    }
    game.adopt_results(progress);
    open("level:100");
    win();
    use("go-on");
    wait(20);
    EXPECT_THAT(shown(), HasSubstr("100 levels"));
    EXPECT_GT(drawn("feast").sprites().size(), 10);
}

TEST_F(PuzzleFlow, AGamepadWorksMenusGamesFieldsAndTheEditor) {
    using Pad = PadButton;
    push({Pad::down, Pad::down, Pad::south, Pad::right, Pad::left, Pad::south, Pad::right,
          Pad::east, Pad::down, Pad::down, Pad::down, Pad::right, Pad::right, Pad::right});
    wait(3);
    EXPECT_THAT(shown(), HasSubstr("Perfect!"));
    push({Pad::south, Pad::start, Pad::down, Pad::down, Pad::south, Pad::down, Pad::right});
    EXPECT_EQ(app.settings().theme, "castle");
    app.go_to("editor");
    push({Pad::up, Pad::south, Pad::select, Pad::down, Pad::south});
    EXPECT_TRUE(app.workbench().is_blank()) << "painted, and undone by its button";
    push({Pad::select, Pad::right_shoulder, Pad::right_shoulder, Pad::right_shoulder, Pad::south});
    EXPECT_EQ(app.workbench().draft().level.maze.goals.size(), 2);
}

}  // namespace
