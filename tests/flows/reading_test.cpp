#include <filesystem>
#include <fstream>
#include <regex>

#include "flows/tab.hpp"

namespace {

using testing::HasSubstr;
using testing::Not;

class ReadingAFile : public InApp {
protected:
    void offer(const std::string& text) {
        app.guarded([&] { app.files().offer({"mine.txt", text}); });
        wait();
    }

    /// Taps along the middle of the picture, from one side, until a tap is taken.
    void tap_from(double side) {
        drawn("as-read");
        const std::string asked = app.model().spoken;
        ASSERT_THAT(asked, HasSubstr("Tap where"));
        for (int step = 0; step < 100 && app.model().spoken == asked; ++step) {
            drag("as-read", {{400 + side * (400 - 4 * step), 300}});
            wait();
        }
    }
};

TEST_F(ReadingAFile, OneThatIsPlainIsShownAndPlayed) {
    offer("#####\n#S.G#\n#####");
    EXPECT_EQ(app.page(), Page("reading"));
    use("play-it");
    EXPECT_EQ(game.stage().par, 2);
}

TEST_F(ReadingAFile, AButtonSaysWhichNumberIsTheWall) {
    offer("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1");
    EXPECT_THAT(shown(), testing::AllOf(HasSubstr("0 is wall"), HasSubstr("1 is wall"),
                                        Not(HasSubstr("--"))));
    use("wall-1");
    use("wall-0");
    use("play-it");
    EXPECT_EQ(game.stage().par, 6);
}

TEST_F(ReadingAFile, EndsInDoubtAreTapped) {
    offer("#.#.#.#\n#.....#\n#.....#\n#.....#\n#######");
    EXPECT_THAT(shown(), HasSubstr("cannot tell the start and the goal"));
    EXPECT_TRUE(app.find("play-it")->is(Element::disabled));
    tap_from(-1);
    tap_from(1);
    use("play-it");
    EXPECT_EQ(game.level().maze.start.x, 1);
    EXPECT_EQ(game.level().maze.goals.at(0).x, 5);
}

TEST_F(ReadingAFile, NumbersCanBeTakenAsCosts) {
    offer("1 9 1\n1 7 1\n1 5 1");
    use("costs");
    use("study-it");
    EXPECT_EQ(app.sketch().terrain().at({1, 1}), 7);
}

TEST_F(ReadingAFile, TheCustomBoxTakesAPastedMaze) {
    follow("#custom?code=prim:4x4:1");
    use("code", {.text = "prim:4x4:1#####\n#S.G#\n#####"});
    use("play-it");
    EXPECT_EQ(game.stage().par, 2);
}

TEST_F(ReadingAFile, AfterAReloadCustomOffersEveryGrid) {
    offer("#####\n#S.G#\n#####");
    const auto next = reloaded();
    EXPECT_EQ(next->app.page(), Page("custom"));
    EXPECT_EQ(next->app.find("grid")->items.size(), grid_names().size());
}

TEST_F(ReadingAFile, ATableOfCostsIsSolvedWithThem) {
    offer("1 9 1\n1 7 1\n1 1 1");
    use("costs");
    EXPECT_EQ(app.find("play-it"), nullptr);
    use("solve-it");
    EXPECT_THAT(app.model().spoken, HasSubstr("Cost 4: the cheapest"));
}

TEST(Messages, NoneBelowTheProgramsNamesAFlag) {
    const std::regex flag(R"("[^"]* --?[a-z]+[ ",;])");
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(RATRUN_SOURCE "/src")) {
        std::ifstream source(entry.path());
        files += entry.is_regular_file() ? 1 : 0;
        for (std::string line; entry.is_regular_file() && std::getline(source, line);)
            EXPECT_FALSE(line.find(" --") != std::string::npos && std::regex_search(line, flag))
                << entry.path() << line;
    }
    EXPECT_GT(files, 100);
}

}  // namespace
