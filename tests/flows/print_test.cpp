#include "flows/fake_host.hpp"

namespace {

using testing::Contains;
using testing::HasSubstr;

class PrintFlow : public InApp {
protected:
    PrintFlow() {
        use("print");
        host.destination = "book.pdf";
    }
};

TEST_F(PrintFlow, LaysOutABookAndSavesIt) {
    use("title", {.text = "Tom & <Jo>"});
    use("per-page", {2});
    wait(1);
    EXPECT_EQ(app.find("page")->text, "1 / 4");
    EXPECT_THAT(words_on(drawn("preview")),
                testing::IsSupersetOf({"Tom & <Jo>", "1. Easy", "Name"}));
    press({keys::page_down, keys::page_down});
    EXPECT_THAT(words_on(drawn("preview")), Contains("Answers"));
    use("save");
    EXPECT_EQ(std::get<Document>(host.written.at(0).content).pages, 4);
    EXPECT_THAT(shown(), HasSubstr("Saved book.pdf"));
}

TEST_F(PrintFlow, ASaveStraightAfterAChangeWaitsForTheNewBook) {
    wait(1);
    use("count", {2});
    app.act("save");
    EXPECT_TRUE(host.written.empty());
    wait(1);
    EXPECT_EQ(app.find("page")->text, "1 / 3");
    EXPECT_EQ(std::get<Document>(host.written.at(0).content).pages, 3);
}

TEST_F(PrintFlow, ABadFieldIsExplainedAndLeavesNothingToSave) {
    wait(1);
    use("paper", {.text = "A99"});
    wait(1);
    EXPECT_THAT(shown(), HasSubstr("A99"));
    use("save");
    EXPECT_TRUE(host.written.empty());
}

TEST_F(PrintFlow, EverySaveThatFailsSaysSo) {
    wait(1);
    host.disk_is_full = true;
    app.act("save");
    host.destination = "book.png";
    app.act("save");
    press({keys::escape});
    wait();
    EXPECT_THAT(shown(), testing::AllOf(HasSubstr("no space"), HasSubstr("png")));
}

}  // namespace
