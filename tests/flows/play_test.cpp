#include "flows/tab.hpp"

namespace {

using namespace ratrun::keys;
using PlayFlow = InApp;
using testing::HasSubstr;
using testing::Not;

TEST_F(PlayFlow, ALevelIsClearedSavedAndFollowedByTheNext) {
    use("play");
    press({up, down, 'S', down, right, 'D', right});
    EXPECT_EQ(host.effects, std::vector{Effect::bump});
    EXPECT_EQ(host.stored_results().campaign_stars(), 3);
    EXPECT_FALSE(app.model().card);
    wait(2);
    EXPECT_THAT(shown(), HasSubstr("Perfect!"));
    EXPECT_EQ(host.effects.back(), Effect::clear);
    use(app.model().focus);
    EXPECT_THAT(shown(), HasSubstr("Level 2"));
    wait(1);
    EXPECT_EQ(app.next_tick(), std::nullopt) << "an idle game costs nothing";
}

TEST_F(PlayFlow, AClickOnTheCheeseWalksThere) {
    open("prim:6x1:1");
    drag("board", {place_of(drawn("board"), "goal")});
    EXPECT_EQ(game.state().status, Status::won);
}

TEST_F(PlayFlow, AHintIsForThePositionAtWhichItArrives) {
    open("level:1");
    press({'H'});
    app.act("go-ahead");
    press({down});
    EXPECT_THAT(shown(), HasSubstr("Thinking"));
    wait();
    EXPECT_THAT(shown(), HasSubstr("Next: Down (↓). Steps to go: 5."));
    press({'R', 'G', '+'});
    wait(3);
    EXPECT_THAT(shown(), HasSubstr("With auto-walk"));
}

TEST_F(PlayFlow, TheClockStopsWhileTheUserIsAway) {
    use("play");
    press({down});
    wait(61);
    app.suspend();
    wait(100);
    press({down});
    EXPECT_THAT(shown(), HasSubstr("1:01"));
    EXPECT_EQ(game.score().steps, 1);
    use("settings");
    press({escape});
    EXPECT_EQ(app.page(), Page("play"));
}

TEST_F(PlayFlow, ASlowMazeCanBeGivenUp) {
    app.files().open(MazeSource::of_code("prim:9x9:1"));
    host.time += std::chrono::seconds(1);
    app.tick();
    EXPECT_THAT(shown(), HasSubstr("Opening"));
    use("cancel-work");
    EXPECT_EQ(app.page(), Page("title"));
    EXPECT_THAT(shown(), Not(HasSubstr("Opening")));
}

TEST_F(PlayFlow, WithoutPicturesCardsComeAtOnceAndTipsNeedNoMouse) {
    host.can.draws = false;
    open("prim:2x1:1");
    EXPECT_THAT(shown(), Not(HasSubstr("click")));
    press({'L', right, right});
    EXPECT_THAT(shown(), HasSubstr("★★★"));
}

}  // namespace
