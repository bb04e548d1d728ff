#include "support/window.hpp"

namespace ratrun {
namespace {

class Lab : public InWindow {
protected:
    Lab() {
        open("level:1");
        press(Qt::Key_L);
    }

    void tab(int key) {
        press(key);
        ASSERT_TRUE(eventually([&] { return find<QLabel>("Recording") == nullptr; }));
    }
    void answer_file_dialog(const QString& name) {
        auto* dialog = window.findChild<QFileDialog*>();
        ASSERT_NE(dialog, nullptr);
        dialog->findChild<QLineEdit*>()->setText(QDir::current().filePath(name));
        static_cast<QDialog*>(dialog)->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
        ASSERT_TRUE(shows(name));
    }
};

TEST_F(Lab, StepsThroughTheMazeJustPlayed) {
    tab(Qt::Key_1);
    press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left});
    EXPECT_TRUE(shows("Took 0,0 from the open list: F = 0 + 6 = 6"));
    tab(Qt::Key_3);
    press(Qt::Key_End);
    EXPECT_TRUE(shows("Shortest so far: route 6, length 6"));
    tab(Qt::Key_5);
    EXPECT_TRUE(shows("Routes: 6"));
}

TEST_F(Lab, ADrawingIsCountedSavedExportedAndPlayed) {
    tab(Qt::Key_6);
    press({Qt::Key_Down, Qt::Key_Down, Qt::Key_Space});
    EXPECT_TRUE(shows("Routes: 4"));

    press(Qt::Key_S, Qt::ControlModifier);
    answer_file_dialog("drawn.csv");
    EXPECT_EQ(get("drawn.csv"), "2,0,1,0,0\n0,0,0,0,0\n1,1,1,1,0\n0,0,0,3,0\n");
    press(Qt::Key_E, Qt::ControlModifier);
    answer_file_dialog("view.svg");
    EXPECT_THAT(get("view.svg"), testing::HasSubstr("Steps: 8"));

    press(Qt::Key_P);
    ASSERT_TRUE(eventually([&] { return app.page() == "play"; }));
    EXPECT_EQ(game.stage().par, 8);
    EXPECT_TRUE(window.close());
}

TEST_F(Lab, GeneratesTheCodeThatWasOpenedAndGoesBackToTheGame) {
    open("kruskal:3x3:4");
    tab(Qt::Key_4);
    EXPECT_TRUE(shows("n\u00A0=\u2060\u00A09 cells"));
    EXPECT_EQ(app.flow().text_to_copy(), "kruskal:3x3:4");
    press(Qt::Key_Escape);
    EXPECT_EQ(app.page(), Page("play"));
}

}  // namespace
}  // namespace ratrun
