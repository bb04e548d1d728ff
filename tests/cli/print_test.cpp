#include <QPainter>
#include <QRegularExpression>
#include <algorithm>

#include "qt/sources.hpp"
#include "support/app.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

using Printing = InScratchFolder;

TEST_F(Printing, APageReadsBackAsTheMazeOfItsCode) {
    ASSERT_EQ(
        shell(
            "ratrun print --seed 5 --no-mascots --paper letter -o book.pdf && pdftoppm -r 100 -png -singlefile book.pdf page")
            .status,
        0);
    const QString code = QRegularExpression("wilson:\\S+")
                             .match(QString::fromStdString(shell("pdftotext book.pdf -").out))
                             .captured();
    const Maze printed = open_maze(code.toStdString()).maze;

    // The side walls are the longest dark columns; the captions and figures lie above and below.
    const QImage page("page.png");
    QRect walls;
    for (int x = 0; x < page.width(); ++x) {
        for (int y = 0, run = 0; y < page.height(); ++y) {
            run = qGray(page.pixel(x, y)) < 100 ? run + 1 : 0;
            if (run > page.height() / 2) walls |= QRect(x, y - run + 1, 1, run);
        }
    }
    ASSERT_TRUE(page.copy(walls.adjusted(-1, -1, 1, 1)).save("cut.png"));
    const Maze read = open_maze("cut.png").maze;
    Grid gated = printed.grid;
    gated.set_wall(printed.start - Point{0, 1}, false);
    gated.set_wall(printed.goals[0] + Point{0, 1}, false);
    EXPECT_EQ(read.grid, gated);
    EXPECT_EQ(solve(read), solve(printed));
}

TEST_F(Printing, ABookIsTextCurvesAndEmbeddedFontsAndRepeatsWithItsSeed) {
    const QString command =
        R"(ratrun print --count 9 --per-page 4 --difficulty rising --answers --seed 1 --paper '6 x 9 in' --title 'Tom & Jo <3 "迷宫"' -o b.pdf && pdftotext b.pdf -)";
    const std::string text = shell(command).out;
    EXPECT_THAT(text, HasSubstr(R"(Tom & Jo <3 "迷宫")"));
    EXPECT_THAT(text,
                testing::AllOf(HasSubstr("1. Easy"), HasSubstr("9. Hard"), HasSubstr("Answers")));
    EXPECT_EQ(shell(command).out, text);
    EXPECT_THAT(shell("pdfinfo b.pdf").out,
                testing::AllOf(testing::ContainsRegex("Pages: +6\n"), HasSubstr("432 x 648")));
    EXPECT_EQ(
        shell("pdfimages -list b.pdf | wc -l; pdffonts b.pdf | grep -cE ' no +(yes|no) +(yes|no) '")
            .out,
        "2\n0\n");
    EXPECT_EQ(shell("pdftotext b.pdf - | grep -o 'wilson:[0-9x:]*' | sort -u | wc -l").out, "9\n");
}

TEST_F(Printing, ADefaultBookOfAnyGridOrShapeOrNameHasRoomForAPencil) {
    for (const QString options :
         {"--grid mixed --count 10 --difficulty rising", "--shape mixed --count 12",
          "--puzzle easy --count 2", "--mask-text Jo", "--mask-text Olivia",
          "--mask-text Alexandria", "--mask-text WILLIAM"}) {
        const Outcome outcome = shell("ratrun print --seed 1 --answers -o b.pdf " + options);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, testing::Not(HasSubstr("pencil"))) << options.toStdString();
    }
}

TEST_F(Printing, ABookMadeFromItsFileIsTheSameBook) {
    const std::string text =
        shell(
            "ratrun print --grid hex,round --count 3 --trim 6x9 --title 'A = [B]' --title-page --answers "
            "--save-book book.txt -o a.pdf && pdftotext a.pdf -")
            .out;
    EXPECT_THAT(text, testing::AllOf(HasSubstr("A = [B]"), HasSubstr("grid=round")));
    EXPECT_EQ(shell("ratrun print --book book.txt -o b.pdf && pdftotext b.pdf -").out, text);
    EXPECT_THAT(shell("pdfinfo b.pdf").out,
                testing::AllOf(testing::ContainsRegex("Pages: +24\n"), HasSubstr("432 x 648")));
}

TEST_F(Printing, NoFlagIsDroppedWithoutAWord) {
    ASSERT_EQ(shell("ratrun print --loops 20 --seed 1 --save-book loops.txt -o a.pdf").status, 0);
    EXPECT_THAT(shell("ratrun print --book loops.txt --loops 0 -o a.pdf && pdftotext a.pdf -").out,
                testing::AllOf(HasSubstr("x"), testing::Not(HasSubstr("loops="))));
    EXPECT_THAT(
        shell("echo puzzle=easy >cats.txt; ratrun print --book cats.txt --size 9x9 -o a.pdf").err,
        HasSubstr("makes its own board"));
    EXPECT_THAT(shell("ratrun print prim:5x5:1 --to 3,3 --save-book ends.txt -o a.pdf").err,
                HasSubstr("cannot hold --to"));
}

TEST_F(Printing, AMazePickedForItsDifficultyIsWrittenLikeAnyOther) {
    const Outcome made = shell("ratrun generate --difficulty easy --seed 1 --format json");
    const std::string code = made.err.substr(made.err.find("code ") + 5);
    EXPECT_EQ(made.out, shell(QString::fromStdString("ratrun show --format json " + code)).out);
}

TEST_F(Printing, AQrCodeLeadsToTheMazeAboveIt) {
    const std::string scanned =
        shell(
            "ratrun print wilson:5x5:1:grid=hex --qr https://example.org/maze/ -o b.pdf && "
            "pdftoppm -r 150 -png -singlefile b.pdf page && zbarimg -q --nodbus --raw page.png")
            .out;
    EXPECT_EQ(scanned, "https://example.org/maze/#wilson:5x5:1:grid=hex\n");
}

TEST_F(Printing, SaysWhatCannotBeHad) {
    EXPECT_THAT(shell("ratrun print --size 90x90 -o b.pdf").err,
                HasSubstr("too narrow for a pencil"));
    EXPECT_THAT(shell("ratrun print --size 4x4 --difficulty expert -o b.pdf").err,
                HasSubstr("the nearest is Easy"));
    EXPECT_THAT(shell("ratrun print --size 2x2 --count 9 -o none.pdf").err,
                HasSubstr("only 4 different"));
    EXPECT_THAT(shell("ratrun print --paper 6x9 -o none.pdf").err, HasSubstr("6x9in"));
    EXPECT_FALSE(QFile::exists("none.pdf"));
}

TEST_F(Printing, AShapeIsTheSameWhetherFilledOutlinedOrTransparent) {
    const auto cells_inside = [](const QColor& ground, const QBrush& fill) {
        QImage image(300, 300, QImage::Format_ARGB32);
        image.fill(ground);
        QPainter painter(&image);
        painter.setPen(QPen(fill.style() == Qt::NoBrush ? Qt::black : fill.color(), 3));
        painter.setBrush(fill);
        painter.drawEllipse(20, 20, 250, 250);
        image.save("disc.png");
        return std::ranges::count(shell("ratrun generate --mask disc.png --size 20x20").out, '.') /
               2;
    };
    constexpr int disc = 314;
    EXPECT_NEAR(cells_inside(Qt::white, Qt::red), disc, 10);
    EXPECT_NEAR(cells_inside(Qt::black, Qt::white), disc, 10);
    EXPECT_NEAR(cells_inside(Qt::white, Qt::NoBrush), disc, 10);
    EXPECT_NEAR(cells_inside(Qt::transparent, Qt::white), disc, 10);
    EXPECT_EQ(
        shell("ratrun generate --mask-text LEO --seed 1 -o leo.png && ratrun show leo.png").out,
        shell("ratrun generate --mask-text LEO --seed 1").out);
}

}  // namespace
}  // namespace ratrun
