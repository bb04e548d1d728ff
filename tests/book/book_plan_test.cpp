#include "book/book.hpp"
#include "flows/fake_host.hpp"

namespace {

using testing::HasSubstr;

TEST(BookFile, AsPeopleTypeItGivesTheSameBook) {
    const std::string clean = book_plan_text(
        read_book_plan("title = Mazes\nanswers = yes\n[Easy ones]\ncount = 3\ngrid = hex\n"));
    EXPECT_THAT(clean, testing::AllOf(HasSubstr("[Easy ones]"), HasSubstr("count = 3")));
    EXPECT_EQ(
        book_plan_text(read_book_plan(
            "# Mine\r\n\r\nTitle: Mazes\r\n  ANSWERS=True\r\n\r\n[ Easy ones ]\r\nCount\t= 3\r\ngrid=hex")),
        clean);
}

TEST(BookFile, ACommentMayFollowAValueOrAHeading) {
    for (const auto& [typed, title] :
         std::map<std::string, std::string>{{"Rainy day  # for Friday", "Rainy day"},
                                            {"Mazes #2", "Mazes #2"},
                                            {"Hop ; skip", "Hop"},
                                            {"\"No. # 1\" # quoted", "No. # 1"},
                                            {"# none yet", ""}}) {
        const BookPlan plan =
            read_book_plan("title = " + typed + "\n[One] # first\ncount = 2 # few");
        EXPECT_EQ(plan.trimmings.title, title);
        EXPECT_EQ(plan.sections.at(0).name, "One");
        EXPECT_EQ(read_book_plan(book_plan_text(plan)).trimmings.title, title);
    }
    EXPECT_THAT(error_of([] { read_book_plan("\n# nothing yet\n"); }), HasSubstr("no settings"));
}

TEST(BookFile, AMistakeIsNamedWithItsLine) {
    for (const auto* wrong : {"titel = A", "count = many", "answers = perhaps", "title = Again"})
        EXPECT_THAT([&] { read_book_plan(std::string("title = A\n") + wrong); },
                    testing::ThrowsMessage<Error>(HasSubstr("line 2")))
            << wrong;
}

TEST(PrintOnDemand, MarginsAreMirroredAndTheGutterGrowsWithThePages) {
    constexpr double inch = 72;
    for (const auto* size : {"8.5x11", "6x9"}) {
        for (const auto& [pages, gutter] : {std::pair{24, 0.375},
                                            {150, 0.375},
                                            {152, 0.5},
                                            {300, 0.5},
                                            {302, 0.625},
                                            {502, 0.75},
                                            {590, 0.75}}) {
            const Paper paper = bound_book({.trim = size}, pages).paper;
            const Rect right_hand = paper.content(0);
            EXPECT_GE(right_hand.x, gutter * inch);
            EXPECT_GE(paper.size.x - right_hand.right(), 0.25 * inch);
            EXPECT_GE(std::min(right_hand.y, paper.size.y - paper.footer(0).bottom()), 0.25 * inch);
            EXPECT_NEAR(paper.size.x - paper.content(1).right(), right_hand.x, 1e-9);
        }
    }
}

TEST(PrintOnDemand, ThePagesAreEvenAndAtLeastTwentyFour) {
    for (const auto& [mazes, pages] :
         {std::pair<std::size_t, std::size_t>{1, 24}, {24, 24}, {25, 26}})
        EXPECT_EQ(sheets_for({}, {{.count = mazes}}, true).size(), pages);
}

}  // namespace
