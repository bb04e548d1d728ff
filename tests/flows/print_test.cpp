#include "draw/svg.hpp"
#include "flows/tab.hpp"

namespace {

using testing::Contains;
using testing::HasSubstr;

class PrintFlow : public InApp {
protected:
    PrintFlow() {
        use("print");
        use("more");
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

TEST_F(PrintFlow, ASavedBookWithANewTitleIsAnotherBook) {
    use("title", {.text = "Mi"});
    use("title", {.text = "Mia"});
    wait(1);
    use("save");
    use("count", {2});
    EXPECT_EQ(app.records().list(folders::books).size(), 1);
    use("title", {.text = "Le"});
    use("title", {.text = "Leo"});
    use("new");
    use("title", {.text = "Ava"});
    EXPECT_THAT(app.records().list(folders::books),
                testing::UnorderedElementsAre(testing::Field(&Record::title, "Mia"),
                                              testing::Field(&Record::title, "Leo"),
                                              testing::Field(&Record::title, "Ava")));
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

TEST_F(PrintFlow, NeitherAnEditNorLeavingCancelsASave) {
    use("count", {2});
    app.act("save");
    app.act("count", {5});
    press({keys::escape});
    wait(1);
    EXPECT_EQ(std::get<Document>(host.written.at(0).content).pages, 3);
}

TEST_F(PrintFlow, APlanOutlivesLeavingRemovingAnotherBookAndAReload) {
    use("title", {.text = "Mazes # 2"});
    for (int count = 2; count <= 3; ++count) {
        use("add-section");
        use("count", {count});
    }
    use("remove-section");
    use("undo-remove");
    press({keys::escape});
    use("print");
    EXPECT_EQ(app.find("section")->items.size(), 3);
    follow("print?count=1&title=Shared");
    EXPECT_EQ(app.find("section")->items.size(), 1);
    use("count", {2});
    use("my-things");
    use("open-1");
    const auto next = reloaded();
    next->use("section", {2});
    EXPECT_EQ(next->app.find("count")->value, 3);
    EXPECT_EQ(next->app.find("title")->text, "Mazes # 2");
}

TEST_F(PrintFlow, ADroppedPictureIsTheShapeAfterAReloadAndInTheBooksFile) {
    Grid heavy_l(12, 12);
    for (int i = 0; i < 100; ++i) heavy_l.set_wall({1 + i % 10, 1 + i / 10}, i % 10 < 5 || i >= 50);
    use("count", {1});
    app.guarded([&] { app.files().offer(host.picture_of(heavy_l)); });
    const auto first_page = [](Tab& tab) {
        tab.wait(1);
        tab.use("save");
        return svg_of(std::get<Document>(tab.host.written.back().content), 0, tab.host.graphics());
    };
    const std::string shaped = first_page(*this);
    EXPECT_EQ(app.find("shape")->items.at(0), "Your picture");
    host.destination = "book.txt";
    use("save-book");

    Tab elsewhere;
    elsewhere.host.file = {"book.txt", std::get<std::string>(host.written.back().content)};
    elsewhere.use("print");
    elsewhere.use("more");
    elsewhere.use("open-book");
    const auto next = reloaded();
    for (Tab* tab : {&elsewhere, next.get()}) {
        tab->host.destination = "book.pdf";
        EXPECT_TRUE(first_page(*tab) == shaped);
    }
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
    press({keys::escape});
    wait();
    EXPECT_THAT(shown(), HasSubstr("no space"));
}

TEST_F(PrintFlow, ADoubleClickSavesOnce) {
    wait(1);
    use("save");
    use("save");
    EXPECT_EQ(host.written.size(), 1);
}

TEST_F(PrintFlow, TheGalleryKeepsWhatWasTypedAndAFieldThatDoesNothingGoes) {
    use("start-name");
    use("letters", {.text = "Emma"});
    use("start-name");
    EXPECT_EQ(app.find("author"), nullptr);
    use("start-book");
    EXPECT_NE(app.find("author"), nullptr);
    EXPECT_EQ(app.find("paper"), nullptr);
    use("start-name");
    EXPECT_EQ(app.find("letters")->text, "Emma");
}

TEST_F(PrintFlow, ABookHasACoverAndAClassListAPageEach) {
    use("start-book");
    use("count", {2});
    wait(1);
    use("see-cover");
    EXPECT_THAT(words_on(drawn("preview")), testing::IsSupersetOf({"2 mazes", "Ages 5-7"}));
    use("save-cover");
    EXPECT_GT(std::get<Document>(host.written.at(0).content).size.x, 17.25 * 72);
    use("start-name");
    app.guarded([&] {
        app.files().offer({"class.csv", std::string("Name,Age\nMia,6\nLeo,6\nChristopher,7")});
    });
    wait(1);
    EXPECT_EQ(app.find("page")->text, "1 / 3");
    EXPECT_EQ(app.find("names")->text, "Mia, Leo, Christopher");
}

}  // namespace
