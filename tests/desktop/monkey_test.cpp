#include <array>
#include <random>

#include "support/window.hpp"

namespace ratrun {
namespace {

class Monkey : public InWindow, public testing::WithParamInterface<std::size_t> {
protected:
    int below(int bound) { return static_cast<int>(dice_() % bound); }

    void act_at_random() {
        static constexpr std::array keys{
            Qt::Key_Left,     Qt::Key_Right,     Qt::Key_Up,     Qt::Key_Down, Qt::Key_Space,
            Qt::Key_Return,   Qt::Key_Tab,       Qt::Key_Escape, Qt::Key_End,  Qt::Key_Home,
            Qt::Key_PageDown, Qt::Key_Backspace, Qt::Key_Plus,   Qt::Key_Minus};
        QWidget* const top = QApplication::activePopupWidget() != nullptr
                                 ? QApplication::activePopupWidget()
                                 : &window;
        const QPoint place(below(top->width()), below(top->height()));
        const int kind = below(100);
        if (kind < 35) {
            press(keys[below(keys.size())], below(8) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (kind < 55) {
            press(below(3) == 0 ? Qt::Key_0 + below(10) : Qt::Key_A + below(26));
        } else if (kind < 60) {
            press("ZYCVSELPO"[below(9)], Qt::ControlModifier);
        } else if (kind < 90) {
            QTest::mouseClick(top->windowHandle(), below(9) == 0 ? Qt::RightButton : Qt::LeftButton,
                              {}, place);
        } else if (kind < 98) {
            QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, place);
            QTest::mouseMove(window.windowHandle(), QPoint(below(2000) - 300, below(1400) - 300));
            QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, place);
        } else {
            window.resize(800 + below(500), 480 + below(300));
        }
    }

    /// File and print dialogs reach beyond the scratch folder, so they are only opened and closed.
    void settle() {
        QCoreApplication::processEvents();
        for (QDialog* dialog : window.findChildren<QDialog*>()) dialog->reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.show();
        if (QApplication::activePopupWidget() == nullptr) window.activateWindow();
    }

private:
    std::mt19937 dice_{static_cast<unsigned>(GetParam()) +
                       qEnvironmentVariableIntValue("RATRUN_MONKEY_SEED")};
};

TEST_P(Monkey, RandomKeysClicksAndResizesBreakNothing) {
    // A context menu waits in a loop of its own until it is closed.
    QTimer closer;
    closer.callOnTimeout([] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) menu->close();
    });
    closer.start(100);
    open("level:12");
    for (int action = 0; action < (RATRUN_SANITIZED ? 400 : 1000); ++action) {
        if (action % 10 == 0 && app.page() != Page(screens.at(GetParam())))
            app.guarded([this] { app.go_to(Page(screens.at(GetParam()))); });
        act_at_random();
        settle();
    }
    while (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    app.settings() = {};
    app.guarded([this] { app.go_to("title"); });
    app.guarded([this] { app.switch_player(all_players(app.records())[0]); });
    open("level:1");
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    game.restart();  // the monkey may have begun it
    press({Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
    EXPECT_EQ(game.state().status, Status::won);
    EXPECT_THAT(shell("cat data/ratrun/save*.json").out, testing::HasSubstr("level:1"));
}

INSTANTIATE_TEST_SUITE_P(EveryScreen, Monkey, testing::Range<std::size_t>(0, screens.size()));

}  // namespace
}  // namespace ratrun
