// What a buyer and a press would measure, measured on the PDF itself.

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <cmath>

#include "support/app.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

class Press : public InScratchFolder {
protected:
    static QString out_of(const QString& line) {
        const Outcome outcome = shell(line);
        EXPECT_EQ(outcome.status, 0) << line.toStdString() << outcome.err;
        return QString::fromStdString(outcome.out);
    }

    static QImage page_of(const QString& file, int page, int dots) {
        out_of(QString("pdftoppm -r %1 -f %2 -singlefile %3 page").arg(dots).arg(page).arg(file));
        return QImage("page.ppm").convertToFormat(QImage::Format_RGB32);
    }

    /// Whether a disc of that width can roll from the top of the page to the bottom, though the
    /// margins beside the maze are shut at half its height.
    static bool lets_through(const QImage& page, double pixels) {
        const int width = page.width();
        const int height = page.height();
        const auto is_ink = [&](int x, int y) { return qGray(page.pixel(x, y)) < 90; };
        std::vector<char> blocked(static_cast<std::size_t>(width) * height);
        const int middle = height * 54 / 100;
        for (const int way : {1, -1}) {
            for (int x = way > 0 ? 0 : width - 1; !is_ink(x, middle); x += way)
                blocked[middle * width + x] = 1;
        }
        const auto radius = static_cast<int>(pixels / 2);
        for (int y = radius + 1; y < height - radius - 1; ++y) {
            for (int x = radius + 1; x < width - radius - 1; ++x) {
                // Arrows and figures lie above and below, so only the middle third blocks at its
                // full width.
                const int reach = std::abs(y - middle) < height / 6 ? radius : 0;
                if (!is_ink(x, y)) continue;
                for (int down = -reach; down <= reach; ++down) {
                    const auto half = static_cast<int>(std::sqrt(reach * reach - down * down));
                    std::fill_n(&blocked[(y + down) * width + x - half], 2 * half + 1, 1);
                }
            }
        }
        std::vector<int> pending{0};
        while (!pending.empty()) {
            const int at = pending.back();
            pending.pop_back();
            if (at < 0 || at >= width * height || std::exchange(blocked[at], 1) != 0) continue;
            if (at >= width * (height - 1)) return true;
            for (const int step : {-width, -1, 1, width}) pending.push_back(at + step);
        }
        return false;
    }

    /// Of all strokes, in points.
    static double thinnest_line(const QString& svg) {
        double thinnest = INFINITY;
        const QRegularExpression stroke(
            R"(stroke-width[:=]"?([\d.]+)[^>]*?matrix\(([-\d.]+), ?([-\d.]+))");
        for (const auto& match : stroke.globalMatch(svg))
            thinnest = std::min(
                thinnest, match.captured(1).toDouble() * std::hypot(match.captured(2).toDouble(),
                                                                    match.captured(3).toDouble()));
        return thinnest;
    }

    static void expect_acceptable(const QString& file) {
        const QString svg = out_of("pdftocairo -svg " + file + " -");
        EXPECT_THAT(thinnest_line(svg), testing::AllOf(testing::Ge(0.75), testing::Lt(3.5)))
            << file.toStdString();
        EXPECT_FALSE(svg.contains(QRegularExpression(R"(opacity[:=]"?0|<mask)")));
        const QString fonts = out_of("pdftohtml -xml -i -stdout -zoom 3 " + file);
        int sizes = 0;
        for (const auto& match :
             QRegularExpression(R"(<fontspec[^>]* size="(\d+))").globalMatch(fonts))
            sizes += match.captured(1).toInt() >= 21 ? 1 : -1000;
        EXPECT_GT(sizes, 0) << "type under 7 pt in " << file.toStdString();
    }
};

TEST_F(Press, PassagesAreAsWideAsEachAgeIsPromised) {
    constexpr int dots = 100;
    for (const auto& [age, least, kind] : {std::tuple{"3-5", 12, "--shape apple"},
                                           {"5-7", 8, "--grid round"},
                                           {"7-9", 6, "--grid hex"},
                                           {"9-12", 4, "--grid triangle"},
                                           {"adult", 3, "--grid square"}}) {
        const QString json =
            out_of(QString("ratrun print --seed 1 --ink black --json -o a.pdf --age %1 %2")
                       .arg(age, kind));
        const double stated =
            QJsonDocument::fromJson(json.toUtf8())["mazes"][0]["passage_mm"].toDouble();
        EXPECT_GE(stated, least) << age;
        const QImage page = page_of("a.pdf", 1, dots);
        EXPECT_TRUE(lets_through(page, stated * dots / 25.4 - 2)) << age;
        EXPECT_FALSE(lets_through(page, 2.2 * stated * dots / 25.4)) << age;
    }
}

TEST_F(Press, NamesWithAccentsKeepTheWidthToo) {
    put("class.txt", "Zoë\nNoé\nChloé\nThảo\nAnne-Marie\n");
    const QString json = out_of("ratrun print --names class.txt --age 7-9 --json -o a.pdf");
    const QJsonArray mazes = QJsonDocument::fromJson(json.toUtf8())["mazes"].toArray();
    ASSERT_EQ(mazes.size(), 5);
    for (const QJsonValue maze : mazes) EXPECT_GE(maze["passage_mm"].toDouble(), 6);
}

TEST_F(Press, ABookHasNoThinLineSmallTypeTransparencyOrInkInItsMargins) {
    put("book.ini",
        "trim = 5.5x8.5\ntitle = A title that is much too long for the top of such a small page\nanswers = yes\n"
        "title-page = yes\ninstructions = yes\ndividers = yes\ncopyright = Ours\nclosing = Bye\n"
        "qr = https://example.org/\nseed = 1\n[a]\ncount = 6\nper-page = 6\ngrid = mixed\ndifficulty = easy\n"
        "[b]\ncount = 2\nshape = cat, robot\n[c]\npuzzle = easy\nper-page = 2\n[d]\nnames = Zoë\n");
    out_of(
        "ratrun print --book book.ini --cover c.pdf -o a.pdf; ratrun print --trim 6x9 --theme castle -o themed.pdf");
    for (const char* file : {"a.pdf", "c.pdf", "themed.pdf"}) expect_acceptable(file);
    constexpr int dots = 24;
    for (int number = 1; number <= 24; ++number) {
        const QImage page = page_of("a.pdf", number, dots);
        EXPECT_TRUE(page.allGray()) << number;
        const int gutter = 3 * dots / 8;
        const QRect inside = page.rect().adjusted(number % 2 == 1 ? gutter : dots / 4, dots / 4,
                                                  number % 2 == 1 ? -dots / 4 : -gutter, -dots / 4);
        for (int i = 0; i < page.width() * page.height(); ++i) {
            const QPoint at(i % page.width(), i / page.width());
            ASSERT_TRUE(inside.contains(at) || qGray(page.pixel(at)) == 255) << number;
        }
    }
}

TEST_F(Press, ACoverHasItsSpineBleedAndRoomForTheBarcode) {
    const auto width_for = [](const QString& options) {
        return out_of(
                   "ratrun print --trim 6x9 --size 5x5 --title Tiny --seed 1 --cover c.pdf -o a.pdf " +
                   options + " && pdfinfo c.pdf | awk '/^Page size/ { print $3 }'")
                   .toDouble() /
               72;
    };
    const auto titles = [] { return out_of("pdftotext c.pdf -").count("Tiny"); };
    EXPECT_NEAR(width_for("--count 30"), 12.25 + 30 * 0.002252, 2e-4);
    EXPECT_EQ(titles(), 2);
    EXPECT_NEAR(width_for("--count 120 --paper-stock cream"), 12.25 + 120 * 0.0025, 2e-4);
    EXPECT_EQ(titles(), 3);
    EXPECT_NEAR(width_for("--spine 0.5in --cover-layout parade"), 12.75, 2e-4);
    const QImage cover = page_of("c.pdf", 1, 40);
    QImage blank(80, 48, QImage::Format_RGB32);
    blank.fill(Qt::white);
    EXPECT_EQ(cover.copy(5 + 240 - 10 - 80, 5 + 360 - 10 - 48, 80, 48), blank);
    EXPECT_NE(qGray(cover.pixel(0, 0)), 255);
}

TEST_F(Press, WhatWouldBeRejectedOrUnreadableIsRefusedBeforeItIsMade) {
    for (const auto& [options, cause] :
         {std::pair{"--trim 8.5x11 --count 592", "up to 590 pages"},
          {"--trim 8.5x11 --count 552 --paper-stock cream", "up to 550 pages"},
          {"--trim 6x9 --size 200x200", "too fine"},
          {"--cover c.pdf", "needs --trim"},
          {"--trim 6x9 --cover ./none.pdf", "its own file"},
          {"--age 3-5 --size 30x30", "cells would fit"},
          {"--age 3-5 prim:30x30:1", "passages of only"},
          {"--age 5-7 --mask-text Christopher --per-page 4", "8 mm: Christopher;"}}) {
        EXPECT_THAT(shell(QString("ratrun print -o none.pdf ") + options).err, HasSubstr(cause));
        EXPECT_FALSE(QFile::exists("none.pdf"));
    }
}

TEST_F(Press, EveryShapeFitsTheYoungestAndEachChildGetsAPage) {
    const QString mixed =
        out_of("ratrun print --age 3-5 --shape mixed --count 26 --seed 2 --json -o a.pdf");
    EXPECT_EQ(mixed.count(R"("code":null)"), 26);
    const QStringList lines =
        out_of("pdftotext a.pdf - | grep ' the '").split('\n', Qt::SkipEmptyParts);
    EXPECT_EQ(lines.size(), 26);
    EXPECT_EQ(std::adjacent_find(lines.begin(), lines.end()), lines.end());
    put("class.csv", "Class 2\n\nSurname;First name\nNg;Mia\nRoy;Jean-Luc\nLi;小明\n");
    EXPECT_TRUE(
        out_of("ratrun print --names class.csv --json -o a.pdf").startsWith(R"({"pages":3,)"));
}

}  // namespace
}  // namespace ratrun
