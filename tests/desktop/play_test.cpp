#include "flows/play/play.hpp"

#include "support/window.hpp"

namespace ratrun {
namespace {

using Playing = InWindow;
using namespace Qt;

TEST_F(Playing, KeysLeadFromTheTitleThroughALevelToTheNext) {
    EXPECT_TRUE(window.windowTitle().contains("Ratrun"));
    press({Key_Return, Key_Up, Key_Down, Key_S, Key_Down, Key_Right, Key_D, Key_Right});
    EXPECT_TRUE(shows("Perfect!"));
    press(Key_Return);
    EXPECT_TRUE(shows("Level 2"));
    EXPECT_EQ(game.progress().campaign_stars(), 3);
}

TEST_F(Playing, AutoWalkClearsClassicAndAnyKeyStopsIt) {
    click("Classic");
    press({Key_G, Key_Return});
    ASSERT_TRUE(eventually([&] { return game.score().steps > 0; }));
    press(Key_X);
    EXPECT_FALSE(game.auto_walking());
    app.settings().walk_speed = 60;
    press(Key_G);
    EXPECT_TRUE(shows("With auto-walk"));
    press(Key_Return);
    EXPECT_TRUE(shows("Classic · Level 2"));
}

TEST_F(Playing, NoQuickPressIsLost) {
    open("prim:40x1:1");
    for (int i = 0; i < 20; ++i) press(Key_Right);
    EXPECT_EQ(game.state().hero, (Point{21, 1}));
    EXPECT_TRUE(eventually([&] { return app.next_tick() > Time::clock::now() + 2 * frame_time; }));
    EXPECT_EQ(game.score().steps, 20);
}

TEST_F(Playing, AHeldKeyKeepsWalkingAndShiftAndClicksRun) {
    open("prim:12x1:1");
    QTest::keyPress(window.windowHandle(), Key_Right);
    EXPECT_TRUE(eventually([&] { return game.state().hero.x >= 4; }));
    QTest::keyRelease(window.windowHandle(), Key_Right);
    press(Key_Left, ShiftModifier);
    EXPECT_EQ(game.state().hero, (Point{1, 1}));
    const Vec place = dynamic_cast<Play&>(app.flow()).board().position_of({9.5, 1.5});
    QTest::mouseClick(window.windowHandle(), LeftButton, {},
                      window.findChild<QWidget*>("board")->mapTo(&window, qt(place)).toPoint());
    EXPECT_EQ(game.state().hero, (Point{9, 1}));
}

TEST_F(Playing, BeingCaughtOffersUndo) {
    open("level:5");
    press({Key_Right, Key_Right, Key_Down, Key_Down});
    for (int i = 0; i < 9 && game.state().status == Status::playing; ++i) press(Key_Right);
    ASSERT_TRUE(shows("Caught!"));
    press(Key_Space);
    EXPECT_EQ(game.state().status, Status::caught) << "one wait too many must not undo";
    press(Key_Return);
    EXPECT_EQ(game.state().status, Status::playing);
    EXPECT_EQ(find<QLabel>("Caught!"), nullptr);
}

TEST_F(Playing, LosingFocusPausesTheClock) {
    press({Key_Return, Key_Down});
    EXPECT_TRUE(game.clock_runs());
    QWidget other;
    other.show();
    other.activateWindow();
    EXPECT_TRUE(shows("Paused"));
    EXPECT_FALSE(game.clock_runs());
}

TEST_F(Playing, AKeyCanBeReboundAndNoInputMethodGetsIt) {
    click("Settings");
    click("↓");
    press({Key_J, Key_Escape, Key_Return, Key_J});
    EXPECT_EQ(game.state().hero, (Point{0, 1}));
    EXPECT_EQ(Settings::from(stored_settings()).action_for({'J', 'J'}), Action::down);
    QInputMethodQueryEvent query(ImEnabled);
    QCoreApplication::sendEvent(QApplication::focusWidget(), &query);
    EXPECT_FALSE(query.value(ImEnabled).toBool());
}

TEST_F(Playing, CodesAreCopiedAndPasted) {
    QApplication::clipboard()->setText(" prim:7x5:3\n");
    press(Key_V, ControlModifier);
    ASSERT_TRUE(eventually([&] { return app.page() == "play"; }));
    EXPECT_EQ(game.level().maze, generate({7, 5, 3}));
    press(Key_C, ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->text(), "prim:7x5:3");
}

TEST_F(Playing, ABadFileIsExplainedAsPlainText) {
    open("<b>gone.txt");
    ASSERT_TRUE(shows("<b>gone.txt: no such file"));
    EXPECT_EQ(find<QLabel>("gone.txt")->textFormat(), PlainText);
}

}  // namespace
}  // namespace ratrun
