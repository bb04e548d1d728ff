#include "views/picture.hpp"

#include <QPainter>

#include "maze/grid_bits.hpp"
#include "qt/documents.hpp"
#include "qt/pictures.hpp"
#include "qt/sources.hpp"
#include "support/app.hpp"
#include "support/camera.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

using Pictures = InScratchFolder;

struct Nib {
    double cell;
    double width;
    QColor ink;
    QColor paper;
    const char* file;
};

/// A drawing made without Ratrun's painter: one smoothed stroke a wall, off the pixel grid.
void sketch(const Grid& grid, const Nib& pen) {
    QImage image(
        QSizeF(grid.width() * pen.cell / 2 + 60, grid.height() * pen.cell / 2 + 70).toSize(),
        QImage::Format_ARGB32);
    image.fill(pen.paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(pen.ink, pen.width));
    painter.drawText(20, 18, "A maze");
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 1 - y % 2; x < grid.width(); x += 2) {
            const QPointF middle = QPointF(x, y) * pen.cell / 2 + QPointF(25.3, 40.6);
            const QPointF half = (y % 2 == 0 ? QPointF(1, 0) : QPointF(0, 1)) * pen.cell / 2;
            if (grid.is_wall({x, y})) painter.drawLine(middle - half, middle + half);
        }
    }
    painter.end();
    image.save(pen.file, nullptr, 60);
}

Maze with_doors(unsigned seed) {
    Maze maze = generate({.width = 3 + static_cast<int>(seed * 7 % 23),
                          .height = 3 + static_cast<int>(seed * 5 % 17),
                          .seed = seed,
                          .loops = 5.0 * (seed % 3)});
    maze.grid.set_wall({1, 0}, false);
    maze.grid.set_wall(maze.goals[0] + Point{1, 0}, false);
    return maze;
}

TEST_F(Pictures, LineDrawingsGiveTheirLattice) {
    const std::vector<Nib> pens{{16, 2, Qt::black, Qt::white, "a.png"},
                                {9.37, 1.2, Qt::black, Qt::transparent, "a.png"},
                                {21.7, 3.3, Qt::darkBlue, 0xFFF8DC, "a.jpg"},
                                {30.2, 9, Qt::red, Qt::white, "a.bmp"},
                                {14.5, 2, Qt::white, 0x202030, "a.png"},
                                {18, 2.5, Qt::darkGreen, Qt::white, "a.jpg"}};
    for (unsigned seed = 0; seed < 60; ++seed) {
        Maze maze = with_doors(seed);
        maze.unit = Unit::cell;
        const Nib& pen = pens[seed % pens.size()];
        sketch(maze.grid, pen);
        EXPECT_EQ(error_of([&] { EXPECT_EQ(open_maze(pen.file).maze, maze) << seed; }), "no error")
            << seed;
    }
}

TEST_F(Pictures, BlocksAtAnyScaleLoseTheirMargin) {
    for (unsigned seed = 0; seed < 42; ++seed) {
        const Grid grid = with_doors(seed).grid;
        QImage tiles(grid.width(), grid.height(), QImage::Format_RGB32);
        for (int i = 0; i < grid.width() * grid.height(); ++i) {
            const Point p{i % grid.width(), i / grid.width()};
            tiles.setPixelColor(p.x, p.y, grid.is_wall(p) ? Qt::black : Qt::white);
        }
        const double scale = std::array{1.0, 2.0, 3.0, 4.6, 10.0, 13.37, 25.0}[seed % 7];
        const int margin = seed % 2 == 0 ? 0 : 11;
        QImage image(tiles.size() * scale + QSize(2, 2) * margin, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).drawImage(QRect({margin, margin}, tiles.size() * scale), tiles);
        const char* file = scale > 9 ? "a.jpg" : "a.png";
        image.save(file);
        EXPECT_EQ(error_of([&] { EXPECT_EQ(open_maze(file).maze.grid, grid) << seed; }), "no error")
            << seed;
    }
}

TEST_F(Pictures, ThatRatrunDrewReadBackAsTheSameMaze) {
    for (unsigned seed = 0; seed < 120; ++seed) {
        const bool lines = seed % 2 == 0;
        Maze maze = lines ? with_doors(seed) : random_maze(seed, 12, 3);
        if (is_goal(maze, maze.start)) continue;
        maze.unit = lines ? Unit::cell : Unit::tile;
        PictureOptions options{.style = lines ? "lines" : "blocks",
                               .cell = static_cast<int>(seed % 23) + (lines ? 4 : 1),
                               .title = seed % 5 == 0 ? "Title" : ""};
        if (seed % 3 == 0) std::swap(options.look.wall, options.look.floor);
        const std::string png =
            encode_document(picture_of({maze}, solve(maze).value_or(Route{}), options), "png");
        EXPECT_EQ(open_picture(bitmap_of(decode_picture(png)), {}).first.maze, maze) << seed;
    }
}

TEST_F(Pictures, MarksAreFoundInAPictureWithNoKey) {
    for (const QString style : {"lines", "blocks"}) {
        shell("ratrun solve prim:9x7:3 --from 5,5 --to 13,1 -o a.jpg --style " + style);
        EXPECT_EQ(shell("ratrun show a.jpg").out,
                  shell("ratrun show prim:9x7:3 --from 5,5 --to 13,1").out);
    }
}

TEST_F(Pictures, WhatASearchPaintedOnTheFloorIsNeitherWallNorEnd) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        const Maze maze =
            generate({.width = 7 + static_cast<int>(seed % 4), .height = 8, .seed = seed});
        const int wall = seed % 2 == 0 ? 16 : 3;
        const auto edge = [&](int i) { return 20 + i / 2 * (16 + wall) + i % 2 * wall; };
        QImage image(edge(maze.grid.width()) + 20, edge(maze.grid.height()) + 20,
                     QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        const auto paint = [&](Point p, QColor colour) {
            painter.fillRect(
                QRect(QPoint(edge(p.x), edge(p.y)), QPoint(edge(p.x + 1) - 1, edge(p.y + 1) - 1)),
                colour);
        };
        for (int y = 0; y < maze.grid.height(); ++y) {
            for (int x = 0; x < maze.grid.width(); ++x)
                paint({x, y}, maze.grid.is_wall({x, y}) ? "black" : y < 14 ? "lightblue" : "white");
        }
        const Route route = solve(maze).value();
        for (const Point p : route.points)
            paint(p, {255, 125 + 20 * static_cast<int>(seed % 3), 0});
        paint(maze.start, {0, 200, 0});
        paint(maze.goals[0], {230, 0, 0});
        painter.end();
        image.save("search.png");
        const Maze read = open_source(source_named("search.png")).maze;
        EXPECT_EQ(read.grid, maze.grid) << seed;
        EXPECT_EQ(read.start, maze.start) << seed;
        EXPECT_EQ(read.goals, maze.goals) << seed;
    }
}

TEST_F(Pictures, ARouteInTheColourOfOneEndLeadsFromTipToTip) {
    const Maze maze = generate({.width = 4, .height = 3, .seed = 1});
    for (const QColor colour : {QColor(0, 200, 0), QColor(230, 0, 0)}) {
        QImage image(maze.grid.width(), maze.grid.height(), QImage::Format_RGB32);
        image.fill(Qt::black);
        GridBits::for_each(maze.grid, [&](Point p) { image.setPixelColor(p.x, p.y, Qt::white); });
        const Route route = solve(maze).value();
        for (const Point p : route.points) image.setPixelColor(p.x, p.y, colour);
        image.setPixelColor(maze.goals[0].x, maze.goals[0].y, {0, 200, 0});
        image.setPixelColor(maze.start.x, maze.start.y, {230, 0, 0});
        image.scaled(image.size() * 12).save("route.png");
        const Maze read = open_source(source_named("route.png")).maze;
        EXPECT_EQ(read.start, maze.goals[0]);
        EXPECT_EQ(read.goals, std::vector{maze.start});
    }
}

TEST_F(Pictures, TheRouteIsDrawnOnTheUsersOwn) {
    sketch(with_doors(4).grid, {20, 2, Qt::darkBlue, 0xFFF8DC, "a.jpg"});
    ASSERT_EQ(shell("ratrun solve a.jpg -o b.png").status, 0);
    const QImage before("a.jpg");
    const QImage after("b.png");
    ASSERT_EQ(after.size(), before.size());
    EXPECT_EQ(after.copy(0, 0, 100, 30).convertedTo(before.format()), before.copy(0, 0, 100, 30));
    EXPECT_EQ(after.pixel(35, 50), start_colour);
}

TEST_F(Pictures, TooLargeOnesAreRefusedWithASizeThatWorks) {
    EXPECT_THAT(shell("ratrun generate --size 900x2 --cell 100 -o a.png").err,
                HasSubstr("try --cell 36"));
    EXPECT_FALSE(QFile::exists("a.png"));
    EXPECT_EQ(shell("ratrun generate --size 900x2 --cell 36 -o a.png").status, 0);
}

TEST_F(Pictures, InvertedOrFramedOnesGiveTheSameWalls) {
    const Grid grid = generate({12, 9, 3}).grid;
    for (const QString style : {"lines", "blocks"}) {
        shell("ratrun show prim:12x9:3 -o a.bmp --style " + style);
        QImage inverted("a.bmp");
        const auto bordered = [](const QImage& image, int pixels, const QColor& colour) {
            QImage larger(image.size() + QSize(2, 2) * pixels, QImage::Format_RGB32);
            larger.fill(colour);
            QPainter(&larger).drawImage(pixels, pixels, image);
            return larger;
        };
        std::vector<QImage> forms{bordered(bordered(inverted, 30, Qt::white), 3, Qt::black),
                                  bordered(inverted, 40, 0x333333)};
        inverted.invertPixels();
        forms.push_back(inverted);
        for (const QImage& form : forms)
            EXPECT_EQ(open_picture(bitmap_of(form), {}).first.maze.grid, grid)
                << style.toStdString() << form.width();
    }
}

TEST_F(Pictures, BlurredOnesAreNeverReadWrongly) {
    shell("ratrun show prim:12x9:3 -o a.bmp");
    int read = 0;
    for (int coarseness = 2; coarseness < 14; ++coarseness) {
        std::pair<Reading, SourcePicture> found;
        const auto open = [&] {
            found = open_picture(bitmap_of(Camera::blurred(QImage("a.bmp"), coarseness)),
                                 {.need_ends = false});
        };
        if (error_of(open) != "no error" || found.second.tracing) continue;
        EXPECT_EQ(text_of({found.first.maze.grid}), text_of({generate({12, 9, 3}).grid}))
            << coarseness;
        ++read;
    }
    EXPECT_GE(read, 6);
}

}  // namespace
}  // namespace ratrun
