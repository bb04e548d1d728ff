#include "flows/links.hpp"

#include "flows/tab.hpp"
#include "formats/codes/packed.hpp"

namespace {

using testing::HasSubstr;

class Links : public InApp {
protected:
    void follow(const std::string& address) {
        app.guarded([&] { follow_link(app, Link::parse(address)); });
        wait(0.5);
    }
};

TEST(PackedCodes, HoldTheMazeOrAreRefused) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Maze maze = random_maze(seed, 12, 3);
        const std::string code = pack_maze(maze);
        ASSERT_EQ(unpack_maze(code), maze);
        for (std::size_t at = code.find(':') + 1; at < code.size(); ++at) {
            std::string changed = code;
            changed[at] = changed[at] == 'a' ? 'b' : 'a';
            for (const std::string& bad : {changed, code.substr(0, at)})
                ASSERT_THAT(error_of([&] { unpack_maze(bad); }), HasSubstr("damaged")) << bad;
        }
    }
}

TEST_F(Links, EachOneThatWasPromisedStillShowsItsScreen) {
    std::ifstream promised(RATRUN_SOURCE "/tests/promises/links.txt");
    int count = 0;
    for (std::string link, text; std::getline(promised, link) && std::getline(promised, text);
         ++count) {
        follow(link);
        EXPECT_THAT(shown(), HasSubstr(text)) << link;
        EXPECT_EQ(app.model().notice, "");
        const Link written = link_to_screen(app);
        EXPECT_THAT(written.options, testing::IsSupersetOf(Link::parse(link).options)) << link;
        EXPECT_EQ(written.place, Link::parse(link).place);
    }
    EXPECT_GT(count, 5);
}

TEST_F(Links, OneThatIsPastedIsFollowedAndTheDrawingKept) {
    follow("lab?tab=draw");
    press({keys::down, keys::down, ' '});
    const Maze drawing = app.sketch().maze();
    const std::string back = link_to_screen(app).text();
    app.files().offer(
        MazeSource::pasted("https://example.org/ratrun/#lab?maze=level%3A2&tab=count\n"));
    wait();
    EXPECT_EQ(link_to_screen(app).text(), "lab?maze=level:2&tab=count");
    follow(back);
    EXPECT_EQ(app.sketch().maze(), drawing);
}

TEST_F(Links, OneThatCannotHoldItsMazeSaysSo) {
    app.study({generate({400, 400}), "large.txt"});
    follow(link_to_screen(app).text());
    EXPECT_THAT(shown(), HasSubstr("lacks its maze"));
}

}  // namespace
