#include "open/open_picture.hpp"
#include "qt/pictures.hpp"
#include "support/app.hpp"
#include "support/camera.hpp"
#include "vision/filters.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;
using Photographs = InScratchFolder;

/// From a grid's own units to the clean page, going by the extent of its walls there.
QTransform onto_page(const CellGrid& grid, const QImage& page) {
    const QImage grey = page.convertedTo(QImage::Format_Grayscale8);
    const Pieces pieces(mask_of({0, 0, page.width(), page.height()},
                                [&](Point p) { return grey.constScanLine(p.y)[p.x] < 128; }));
    Box walls;
    for (const Pieces::Piece& piece : pieces.all)
        walls = piece.box.height() > page.width() / 4 ? walls | piece.box : walls;
    QPolygonF centres;
    grid.for_each(
        [&](Point cell) { centres << QPointF(grid.centre(cell)[0], grid.centre(cell)[1]); });
    const QRectF bounds = centres.boundingRect();
    const double scale =
        walls.width() / (bounds.width() + (grid.kind == GridKind::triangle ? 1.73 : 1) + 0.1);
    return QTransform()
        .translate(walls.middle().x, walls.middle().y)
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

TEST_F(Photographs, OfPrintedMazesAreSolvedAlongTheirTrueRoute) {
    constexpr double arrows_reach = 1.8;  // in cells, from the middle of an end
    for (unsigned seed = 0; seed < (RATRUN_SANITIZED ? 4 : 12); ++seed) {
        const std::string code =
            std::string(seed < 4   ? "backtracker:"
                        : seed < 8 ? "prim:"
                                   : "wilson:") +
            std::array{"12x15:", "11x14:", "21x14:", "8x8:"}[seed % 4] + std::to_string(seed) +
            std::array{"", ":grid=hex", ":grid=triangle", ":grid=round"}[seed % 4];
        SCOPED_TRACE(code);
        ASSERT_EQ(
            shell(QString("ratrun print --seed %1 --title Mazes -o a.pdf ").arg(seed) +
                  QString::fromStdString(code) + " && pdftoppm -r 100 -png -singlefile a.pdf a")
                .status,
            0);
        const QImage page("a.png");
        Camera camera(seed);
        const auto [reading, source] = open_picture(
            bitmap_of(camera.photograph(page, seed % 3 == 0 ? 0x303034 : 0x8C6440)), {});
        const CellMaze maze = generate_cells(parse_code(code));
        const QTransform back = (onto_page(maze.grid(), page) * camera.view).inverted();
        QPolygonF truth;
        for (const Route route = solve_cells(maze).value_or(Route{});
             const Point cell : route.points)
            truth << QPointF(maze.grid().centre(cell)[0], maze.grid().centre(cell)[1]);
        ASSERT_EQ(source.tracing.has_value(), seed % 4 != 0);
        const Route route =
            source.tracing ? source.tracing->route() : solve(reading.maze).value_or(Route{});
        ASSERT_FALSE(route.points.empty());
        QPolygonF found;
        for (const Point place : route.points) {
            const Spot spot =
                source.tracing ? Spot::middle_of(place) : source.placement.centre(place);
            found << back.map(QPointF(spot.x, spot.y));
            // It never touches ink, but for an arrow at a door or the figure at a round maze's
            // centre.
            const QPoint printed = camera.view.inverted().map(QPointF(spot.x, spot.y)).toPoint();
            ASSERT_TRUE(qGray(page.pixel(printed)) > 128 ||
                        farthest({found.back()}, {truth.front(), truth.back()}) < arrows_reach);
        }
        ASSERT_LT(farthest(truth, found), 0.7);
        EXPECT_LT(farthest(found, truth), arrows_reach);
        EXPECT_LT(QLineF(found.front(), truth.front()).length(), arrows_reach);
    }
}

TEST_F(Photographs, OfARoundMazeAtASlantHaveOneOpening) {
    ASSERT_EQ(
        shell(
            "ratrun print -o a.pdf wilson:6x6:2:grid=round && pdftoppm -r 90 -png -singlefile a.pdf a")
            .status,
        0);
    for (unsigned seed = 0; seed < (RATRUN_SANITIZED ? 1 : 4); ++seed) {
        Camera camera(seed);
        const Bitmap slanted = bitmap_of(camera.warped(QImage("a.png"), 15, 0.11, 0x8C6440));
        EXPECT_EQ(error_of([&] { open_picture(slanted, {}); }), "no error") << seed;
    }
}

/// Five rings, each with a gap at this many degrees; a negative angle leaves only a hairline.
QImage rings(const std::array<int, 5>& gaps) {
    QImage image(520, 520, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 4, Qt::SolidLine, Qt::FlatCap));
    for (int ring = 0; ring < 5; ++ring) {
        const int radius = 40 * (5 - ring);
        const int gap =
            static_cast<int>(16 * qRadiansToDegrees((gaps.at(ring) < 0 ? 3.0 : 34.0) / radius));
        painter.drawArc(260 - radius, 260 - radius, 2 * radius, 2 * radius,
                        16 * gaps.at(ring) + gap / 2, 5760 - gap);
    }
    return image;
}

TEST_F(Photographs, TheFiguresBesideAFineMazeAreNoPartOfIt) {
    for (const QString code : {"wilson:15x15:837549:grid=round:ends=90,14-36,14",
                               "wilson:26x32:954116:grid=hex:ends=18,0-5,31"}) {
        ASSERT_EQ(shell("ratrun print --paper a5 -o a.pdf " + code +
                        " && pdftoppm -r 110 -png -singlefile a.pdf a")
                      .status,
                  0);
        const Route route =
            open_picture(bitmap_of(QImage("a.png")), {}).second.tracing.value().route();
        EXPECT_GT(route.points.back().y - route.points.front().y, 400);
    }
}

TEST_F(Photographs, WithOneOpeningLeadToTheCentreInPixels) {
    rings({90, 270, 90, 270, 90}).save("a.png");
    const QJsonObject answer =
        QJsonDocument::fromJson(shell("ratrun solve a.png --json").out.c_str()).object();
    EXPECT_EQ(answer["unit"], "pixel");
    EXPECT_EQ(answer["width"], 520);
    EXPECT_NEAR(answer["start"][1].toInt(), 60, 12);
    EXPECT_NEAR(answer["goal"][0].toInt(), 260, 6);
    EXPECT_NEAR(answer["goal"][1].toInt(), 260, 6);
    EXPECT_EQ(answer["route"].toArray().size(), answer["steps"].toInt() + 1);
    // Half of each of four rings, in steps along the axes.
    EXPECT_NEAR(answer["steps"].toInt(), 4 * (180 + 140 + 100 + 60) + 200, 350);
    EXPECT_THAT(shell("ratrun solve a.png --from 260,260 --to 80,260 --json").out,
                HasSubstr(R"("start":[260,260],"goal":[80,260])"));
    EXPECT_THAT(shell("ratrun count a.png").err, HasSubstr("can only be solved"));
}

TEST_F(Photographs, AHairlineGapIsAskedAboutUntilItIsRubbedOutOrClosed) {
    const Bitmap image = bitmap_of(rings({90, 270, -90, 270, 90}));
    const auto traced = [&](std::vector<Retouch> strokes) {
        return open_picture(image, {.need_ends = false},
                            {.retouches = std::move(strokes),
                             .start = Point{260, 60},
                             .goal = Point{260, 260}})
            .second.tracing.value();
    };
    const Tracing asked = traced({});
    EXPECT_TRUE(asked.doubt());
    EXPECT_LT(apart(asked.gap.value(), {260, 380}), 10);
    const Retouch opening{{260, 130}, {260, 150}, 15, false};
    EXPECT_EQ(traced({opening}).verdict, Tracing::Verdict::clear);
    EXPECT_GT(traced({opening}).route().points.size(), 1000);
    EXPECT_FALSE(traced({opening, {{230, 420}, {290, 420}, 2, true}}).has_way());
}

TEST_F(Photographs, OfNoMazeSaySo) {
    QImage page(600, 400, QImage::Format_RGB32);
    page.fill(Qt::white);
    Camera camera(1);
    std::vector<QImage> pictures{page, camera.shaded(page)};
    QPainter painter(&page);
    for (int line = 1; line < 16; ++line)
        painter.drawText(
            20, 24 * line,
            "Twelve mice went looking for the cheese, and only one of them had a map.");
    painter.end();
    pictures.push_back(page);
    pictures.push_back(camera.photograph(page, 0x8C6440));
    for (const QImage& picture : pictures)
        EXPECT_THAT(error_of([&] { open_picture(bitmap_of(picture), {}); }),
                    HasSubstr("no maze can be seen"));
}

TEST_F(Photographs, AreKnownByContentInAnyEncoding) {
    shell("ratrun show prim:7x5:2 -o a.bmp; ratrun show prim:7x5:2 -o a.svg; mv a.svg svg.txt");
    for (const char* format : {"pgm", "ppm", "webp", "tiff"})
        ASSERT_TRUE(QImage("a.bmp").save(QString(format) + ".txt", format));
    const std::string answer = shell("ratrun solve a.bmp --json").out;
    ASSERT_THAT(answer, HasSubstr(R"("goal":[6,4],"steps":)"));
    for (const QString format : {"pgm", "ppm", "webp", "tiff", "svg"})
        EXPECT_EQ(shell("ratrun solve " + format + ".txt --json").out.substr(0, 120),
                  answer.substr(0, 120))
            << format.toStdString();
}

TEST_F(Photographs, AnSvgIsDrawnWithoutTheFilesThatItNames) {
    shell("ratrun show prim:7x5:2 -o a.png");
    put("a.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="400" height="300">)"
        R"(<image width="400" height="300" xlink:href=")" +
            QDir::current().filePath("a.png").toStdString() + R"("/></svg>)");
    EXPECT_THAT(shell("ratrun solve a.svg").err, HasSubstr("no maze can be seen"));
}

TEST_F(Photographs, OtherFilesAreRefusedForWhatTheyAre) {
    const std::vector<std::pair<std::string, std::string>> files{
        {"PK\3\4 [Content_Types].xml xl/workbook.xml", "save it as CSV"},
        {"%PDF-1.4", "take a screenshot"},
        {"<!doctype html><html><svg>", "web page"},
        {"\x89PNG\r\n\x1A\n cut off", "damaged"},
        {"1234ftypheic", "save it as PNG or JPEG"},
        {"\x1F\x8B\x08", "archive"}};
    for (const auto& [content, advice] : files) {
        put("a", content);
        EXPECT_THAT(shell("ratrun solve a").err, HasSubstr(advice));
    }
}

}  // namespace
}  // namespace ratrun
