// What a child meets: the ghost finger, the cards of the pieces, the price of help, and the hats.
#include "flows/play/play.hpp"
#include "flows/tab.hpp"
#include "game/rooms.hpp"

namespace {

using namespace ratrun::keys;
using testing::HasSubstr;
using testing::Not;

class FirstSteps : public InApp {
protected:
    void tap(Point tile) {
        drawn("board");
        drag("board", {dynamic_cast<Play&>(app.flow()).board().position_of(centre(tile))},
             Pointer::Held::finger);
    }
};

TEST_F(FirstSteps, EachPiecesDemoIsWon) {
    for (const Piece& piece : pieces)
        EXPECT_EQ(PieceDemo(piece).states().back().status, Status::won) << piece.name;
    EXPECT_EQ(PieceDemo(patrol_piece).states().back().status, Status::won);
}

TEST_F(FirstSteps, TheFirstMovesAreTaughtWithNoText) {
    use("play");
    EXPECT_EQ(app.find("guidance")->text, "");
    press({down, down, down});
    EXPECT_THAT(shown(), HasSubstr("Reach the cheese"));
}

TEST_F(FirstSteps, APieceIsExplainedOnceAndAgainForATap) {
    follow("level:73");
    EXPECT_THAT(shown(), HasSubstr("A cross marks a step"));
    press({right});
    EXPECT_EQ(game.score().steps, 1);
    EXPECT_EQ(app.find("piece"), nullptr);
    EXPECT_NE(all_players(app.records())[0].met.find('C'), std::string::npos);
    follow("level:74");
    EXPECT_EQ(app.find("piece"), nullptr);
    tap(game.level().copycats[0]);
    EXPECT_NE(app.find("piece"), nullptr);
    EXPECT_EQ(game.score().steps, 0);
}

TEST_F(FirstSteps, NoTapOrSlipCostsTheStarsOrWinsAMaze) {
    for (int seed = 1; seed <= 20; ++seed) {
        open("prim:5x4:" + spell(seed) + ":ends=farthest");
        tap(game.level().maze.goals[0]);
        EXPECT_EQ(game.state().status, Status::playing) << seed;
        for (const char* help : {"hint", "auto_walk"}) {
            use(help);
            EXPECT_THAT(shown(), HasSubstr("earns no stars"));
            use("cancel");
        }
        EXPECT_EQ(game.score().help, Help::none);
    }
    use("hint");
    use("go-ahead");
    EXPECT_EQ(game.score().help, Help::hint);
}

TEST_F(FirstSteps, ACatchNamesTheRuleOfTheCatThatMadeIt) {
    follow("level:5");
    press({right, right, down, down, right, right, right});
    wait(1);
    ASSERT_NE(app.find("caught"), nullptr);
    EXPECT_THAT(shown(), HasSubstr("A patrol takes one step"));
}

TEST_F(FirstSteps, ARoomsHatIsWonWornAndKept) {
    follow("level:10");
    win();
    EXPECT_THAT(shown(), HasSubstr("A hat for you!"));
    use("again");
    win();
    EXPECT_THAT(shown(), Not(HasSubstr("A hat for you!")));
    use("leave");
    EXPECT_EQ(reloaded()->app.theme().hat, rooms[0].hat);
    use("hat");
    EXPECT_EQ(app.player().hat, "");
}

TEST_F(FirstSteps, TheSecondHalfOfADoubleTapDoesNotFallThrough) {
    ASSERT_TRUE(app.lets_through({100, 100}));
    use("campaign");
    EXPECT_FALSE(app.lets_through({104, 98}));
    EXPECT_TRUE(app.lets_through({104, 98})) << "the screen is the same now";
    use("back");
    wait(0.5);
    EXPECT_TRUE(app.lets_through({104, 98}));
}

}  // namespace
