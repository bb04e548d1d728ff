// What is pressed at the wrong moment does nothing, or says why.

#include "flows/tab.hpp"
#include "formats/codes/packed.hpp"

namespace {

using testing::HasSubstr;
using WrongTaps = InApp;

TEST_F(WrongTaps, UndoAndWaitAtTheStartChangeNothing) {
    open("level:1");
    use("undo");
    press({' '});
    EXPECT_EQ(game.state(), first_state(game.level()));
    EXPECT_EQ(game.score().steps, 0);
}

TEST_F(WrongTaps, AHintAfterAWinCostsNothingAndABetterWinIsPraised) {
    open("level:1");
    const bool goes_right = game.is_open(Move::right);
    press({goes_right ? keys::right : keys::down, goes_right ? keys::left : keys::up});
    win();
    game.toggle_hint();
    EXPECT_EQ(game.hint_step(), HintStep::none);
    use("again");
    win();
    EXPECT_THAT(shown(), HasSubstr("A new best!"));
    use("leave");
    EXPECT_EQ(app.page(), Page("campaign"));
}

TEST_F(WrongTaps, TheEditorRefusesHexagons) {
    follow("#editor");
    app.guarded([this] { app.files().offer(MazeSource::of_code("prim:4x4:1:grid=hex")); });
    wait();
    EXPECT_THAT(shown(), HasSubstr("needs a square grid"));
}

TEST(DamagedInput, IsRefusedAtItsPlace) {
    Packer packer;
    packer.number(40);
    packer.number(40);
    EXPECT_THAT(error_of([&] { unpack_maze(packer.code("maze")); }), HasSubstr("cut short"));
    EXPECT_THAT(error_of([] { maze_of("1 1 1 1\n1 0 01 1\n1 1 1 1"); }), HasSubstr("'01'"));
    EXPECT_THAT(error_of([] { maze_of("+--+--+\n|     |  |\n+--+--+"); }), HasSubstr("line 2"));
}

}  // namespace
