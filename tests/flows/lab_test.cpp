#include "draw/svg.hpp"
#include "flows/tab.hpp"

namespace {

using namespace ratrun::keys;
using testing::Contains;
using testing::HasSubstr;

class LabFlow : public InApp {
protected:
    LabFlow() { follow("lab?maze=level:1"); }
};

TEST_F(LabFlow, StepsAStarAndRunsAtTheChosenSpeed) {
    press({right, right, right, left});
    EXPECT_THAT(shown(), HasSubstr("Took 0,0 from the open list: F = 0 + 6 = 6"));
    press({home, down, down, ' '});
    wait(2.1);
    EXPECT_EQ(app.find("timeline")->value, 7) << "one at once, and three a second";
}

TEST_F(LabFlow, ComparesTwoSolversOnOneTimeline) {
    open("prim:9x6:1:loops=30");
    use("tab-2");
    press({end});
    EXPECT_THAT(words_on(drawn("view")), Contains(HasSubstr("A*")));
    EXPECT_THAT(words_on(drawn("rival-view")), Contains(HasSubstr("Breadth")));
    host.destination = "both.svg";
    use("export");
    const std::string svg =
        svg_of(std::get<Document>(host.written.at(0).content), 0, host.graphics());
    EXPECT_THAT(svg, testing::AllOf(HasSubstr("A*"), HasSubstr("Breadth")));
}

TEST_F(LabFlow, ADragDrawsWallsThatAreUndoneTogether) {
    use("tab-6");
    use("blank");
    const Maze blank = app.sketch().maze();
    drawn("view");
    drag("view", {{450, 100}, {450, 500}});
    wait();
    EXPECT_THAT(shown(), HasSubstr("Routes: 0"));
    press({'Z'}, {.control = true});
    EXPECT_EQ(app.sketch().maze(), blank);
}

TEST_F(LabFlow, ADrawingOutlivesAnotherMazeABlankGridAndAReload) {
    press({'6', down, down, ' '});
    const Maze drawing = app.sketch().maze();
    use("blank");
    press({'Z'}, {.control = true});
    open("prim:3x3:1");
    EXPECT_THAT(shown(), HasSubstr("kept in My things"));
    follow("things?tab=drawings");
    EXPECT_EQ(app.find("open-1"), nullptr);
    use("open-0");
    host.destination = "drawn.csv";
    use("save");
    EXPECT_EQ(std::get<std::string>(host.written.at(0).content),
              "2,0,1,0,0\n0,0,0,0,0\n1,1,1,1,0\n0,0,0,3,0\n");
    const auto next = reloaded();
    EXPECT_EQ(next->app.sketch().maze(), drawing);
    EXPECT_TRUE(next->app.sketch().is_drawing());
}

TEST_F(LabFlow, PaintedCostsOutliveAGameOnThem) {
    use("tab-6");
    use("brush-swamp");
    press({down, ' '});
    press({'P'});
    wait();
    ASSERT_EQ(app.page(), Page("play"));
    app.guarded([&] { app.go_to("lab"); });
    EXPECT_EQ(app.sketch().terrain().at({0, 1}), 5);
    EXPECT_EQ(reloaded()->app.sketch().terrain().at({0, 1}), 5);
}

TEST_F(LabFlow, SaveWritesTheMazeThatIsBeingGenerated) {
    use("tab-4");
    host.destination = "made.txt";
    use("save");
    EXPECT_EQ(maze_of(std::get<std::string>(host.written.at(0).content)).grid,
              generate(parse_code(app.flow().text_to_copy())).grid);
}

TEST_F(LabFlow, ADoubleClickOrOneInTheMarginIsNoAnswerToTheQuiz) {
    follow("lab?maze=level:1&tab=search&quiz=1&algorithm=bfs&zoom=300");
    drawn("view");
    drag("view", {{450, 3}});
    use("pick-0");
    use("pick-0");
    EXPECT_THAT(shown(), HasSubstr("Right first time: 1 of 1"));
}

TEST_F(InApp, TheLabsWalkerIsKeptInItsLinkAndSaysWhereItDoesNotFit) {
    follow("lab?maze=level:1&algorithm=astar&step=0");
    use("body", {1});
    EXPECT_THAT(joined(words_on(drawn("view")), " "), HasSubstr("the nearest place is 0,0"));
    use("nearest", {0});
    EXPECT_THAT(joined(words_on(drawn("view")), " ") + shown(), testing::HasSubstr("does not fit"));
    EXPECT_EQ(reloaded()->app.find("body")->value, 1);
}

}  // namespace
