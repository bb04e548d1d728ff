#include "draw/svg.hpp"
#include "flows/fake_host.hpp"

namespace {

using namespace ratrun::keys;
using testing::Contains;
using testing::HasSubstr;

class LabFlow : public InApp {
protected:
    LabFlow() { use("lab"); }
};

TEST_F(LabFlow, StepsAStarAndRunsAtTheChosenSpeed) {
    press({right, right, right, left});
    EXPECT_THAT(shown(), HasSubstr("Took 0,0 from the open list: F = 0 + 6 = 6"));
    press({home, ' '});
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

TEST_F(LabFlow, ADrawingIsNeverLostUnasked) {
    press({'6', down, down, ' '});
    const Maze drawing = app.sketch().maze();
    open("prim:3x3:1");
    use("cancel");
    EXPECT_EQ(app.sketch().maze(), drawing);
    for (const char* name : {"drawn.gif", "drawn.csv"}) {
        host.destination = name;
        host.disk_is_full = true;
        app.guarded([&] { app.quit(); });
        use("save-first");
        EXPECT_FALSE(host.has_quit) << name;
    }
    host.disk_is_full = false;
    app.guarded([&] { app.quit(); });
    use("save-first");
    EXPECT_EQ(std::get<std::string>(host.written.at(0).content),
              "2,0,1,0,0\n0,0,0,0,0\n1,1,1,1,0\n0,0,0,3,0\n");
    EXPECT_TRUE(host.has_quit);
}

}  // namespace
