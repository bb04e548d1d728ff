// Known square mazes, drawn without Ratrun's painter and changed as real pictures are.
#include "open/open_picture.hpp"
#include "qt/pictures.hpp"
#include "support/app.hpp"
#include "support/camera.hpp"

namespace ratrun {
namespace {

class Worksheet {
public:
    Worksheet(unsigned seed, std::string_view change)
        : camera_(seed),
          change_(change),
          has_blocks_(seed % 3 == 0 && change != "labels" && change != "no border") {
        has_blocks_ = has_blocks_ || change == "grid lines";
        maze = generate({.width = static_cast<int>(camera_.between(6, 16)),
                         .height = static_cast<int>(camera_.between(6, 13)),
                         .seed = seed,
                         .algorithm = seed % 2 == 0 ? "prim" : "backtracker"});
        const int column = maze.grid.width() - 2;
        const int row = maze.grid.height() - 2;
        has_marks_ = change == "marks" || change == "letters" || change == "no border";
        maze.start = has_marks_ ? Point{3, 3} : Point{3, 0};
        maze.goals = {has_marks_ ? Point{column - 2, row} : Point{column, row + 1}};
        for (const Point end : {maze.start, maze.goals[0]}) maze.grid.set_wall(end, false);
        pitch_ = {camera_.between(13, 20), 0};
        pitch_.setY(pitch_.x() * (change == "oblong" ? 1.5 : 1));
    }

    QImage picture() {
        QImage page = drawn();
        if (change_ == "tilt") return camera_.warped(page, 5, 0, Qt::white);
        if (change_ == "perspective") return camera_.warped(page, 0, 0.04, Qt::white);
        if (change_ == "blur") return Camera::blurred(page, 3.5);
        if (change_ == "light") return camera_.shaded(page);
        if (change_ == "photograph") return camera_.photograph(page, 0x6E4628);
        if (change_ != "screenshot") return page;
        QImage screen(page.size() + QSize(260, 150), QImage::Format_RGB32);
        screen.fill(0xE4E6EA);
        QPainter painter(&screen);
        painter.fillRect(0, 0, screen.width(), 50, QColor(0x3C5AA0));
        for (int line = 0; line < 8; ++line) painter.drawText(12, 90 + 28 * line, "Another puzzle");
        painter.drawImage(200, 90, page);
        return screen;
    }

    Maze maze;

private:
    [[nodiscard]] QPointF centre(Point tile) const {
        return {(tile.x + 4.3) * pitch_.x(), (tile.y + 4.6) * pitch_.y()};
    }
    [[nodiscard]] QRectF around(Point tile, double reach) const {
        return {centre(tile) - pitch_ * reach, centre(tile) + pitch_ * reach};
    }

    void draw_walls(QPainter& painter) {
        const Grid& grid = maze.grid;
        const double width = camera_.between(1.5, 5);
        const std::array<QColor, 4> inks{0x101010, 0x143CC8, 0x8C1EA0, 0x965000};
        Box{0, 0, grid.width(), grid.height()}.for_each([&](Point tile) {
            const QColor ink = inks.at(change_ == "wall colours" ? camera_.dice() % 4 : 0);
            const bool is_outer = !Box{1, 1, grid.width() - 1, grid.height() - 1}.contains(tile);
            if (grid.is_floor(tile) || (is_outer && change_ == "no border")) return;
            const Point way = tile.x % 2 == 1 ? Point{1, 0} : Point{0, 1};
            painter.setPen(QPen(ink, width));
            if (has_blocks_) painter.fillRect(around(tile, 0.5).toRect().adjusted(0, 0, 1, 1), ink);
            if (!has_blocks_ && (tile.x + tile.y) % 2 == 1)
                painter.drawLine(centre(tile - way), centre(tile + way));
        });
        if (change_ != "grid lines") return;
        painter.setPen(QPen(QColor(0xB0B0B0), 1.5));
        Box{0, 0, grid.width(), grid.height()}.for_each(
            [&](Point tile) { painter.drawRect(around(tile, 0.5)); });
    }

    void draw_ends(QPainter& painter) {
        const std::array<QColor, 2> colours{change_ == "marks" ? 0x003CFF : 0x00AA00,
                                            change_ == "marks" ? 0xFF9600 : 0xE60000};
        for (int i = 0; i < 2; ++i) {
            const Point end = i == 0 ? maze.start : maze.goals[0];
            if (change_ == "letters") {
                painter.drawText(around(end, 1), Qt::AlignCenter, i == 0 ? "S" : "E");
            } else if (has_marks_) {
                painter.fillRect(around(end, 0.35), colours.at(i));
            } else if (change_ == "arrows") {
                const QPointF tip = centre(end + Point{0, 2 * i});
                painter.drawLines({QLineF(tip, tip - QPointF(0, 22)),
                                   QLineF(tip, tip - QPointF(4, 6)),
                                   QLineF(tip, tip - QPointF(-4, 6))});
            }
        }
    }

    QImage drawn() {
        const Point last{maze.grid.width() - 1, maze.grid.height() - 1};
        QImage page(QSizeF(centre(last).x() + 4.5 * pitch_.x(), centre(last).y() + 4.5 * pitch_.y())
                        .toSize(),
                    QImage::Format_RGB32);
        page.fill(change_ == "coloured page" ? 0xB4DCFF : 0xFFFFFF);
        QPainter painter(&page);
        painter.setRenderHint(QPainter::Antialiasing);
        QFont font;
        font.setPixelSize(static_cast<int>(0.85 * pitch_.x()));
        painter.setFont(font);
        draw_walls(painter);
        painter.setPen(QPen(Qt::black, 2));
        draw_ends(painter);
        if (change_ == "caption" || change_ == "photograph")
            painter.drawText(centre({0, -2}), "Help the mouse get home!");
        if (change_ == "frame")
            painter.drawRect(QRectF(centre({-3, -3}), centre(last + Point{3, 3})));
        if (change_ == "stroke") painter.drawLine(centre({-2, 1}), centre({-2, last.y - 3}));
        Box{0, 0, last.x / 2, last.y / 2}.for_each([&](Point cell) {
            if (change_ == "labels")
                painter.drawText(around({2 * cell.x + 1, 2 * cell.y + 1}, 1), Qt::AlignCenter,
                                 QString::number(cell.x + cell.y));
        });
        if (change_ == "route" || change_ == "pencil") {
            QPolygonF line;
            for (const Route route = solve(maze).value_or(Route{}); const Point tile : route.points)
                line << centre(tile);
            painter.setPen(change_ == "route" ? QPen(Qt::red, 5) : QPen(QColor(0x707070), 2));
            painter.drawPolyline(line);
        }
        return page;
    }

    Camera camera_;
    std::string_view change_;
    bool has_blocks_;
    bool has_marks_ = false;
    QPointF pitch_;
};

using ChangedPictures = InScratchFolder;

TEST_F(ChangedPictures, AreNearlyAllReadAndNoneWrongly) {
    const std::vector<std::string_view> changes{
        "tilt",          "perspective",  "blur",    "light",      "photograph",
        "screenshot",    "frame",        "caption", "stroke",     "arrows",
        "labels",        "letters",      "marks",   "grid lines", "no border",
        "coloured page", "wall colours", "route",   "pencil",     "oblong"};
    const unsigned count = RATRUN_SANITIZED ? 40 : 240;
    unsigned right = 0;
    std::string missed;
    for (unsigned seed = 0; seed < count; ++seed) {
        const std::string_view change = changes[seed % changes.size()];
        SCOPED_TRACE(std::string(change) + " " + std::to_string(seed));
        Worksheet sheet(seed, change);
        std::pair<Reading, SourcePicture> found;
        const std::string error =
            error_of([&] { found = open_picture(bitmap_of(sheet.picture()), {}); });
        if (error != "no error" || found.second.tracing) {
            missed += std::string(change) + " " + std::to_string(seed) + ": " + error + '\n';
            continue;
        }
        const Maze& read = found.first.maze;
        EXPECT_EQ(read.grid, sheet.maze.grid);
        // Where cells are counted, the way begins in the one behind the door.
        const auto is_at = [](Point a, Point b) {
            return std::abs(a.x - b.x) + std::abs(a.y - b.y) <= 1;
        };
        EXPECT_TRUE(is_at(read.start, sheet.maze.start) && read.goals.size() == 1 &&
                    is_at(read.goals[0], sheet.maze.goals[0]));
        ++right;
    }
    EXPECT_GE(right, 0.95 * count) << missed;
}

TEST_F(ChangedPictures, OpenGridsThatRatrunDrewReadBackWithNoKey) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        const Maze maze = random_maze(seed, 20);
        if (is_goal(maze, maze.start) || std::ranges::count(text_of(maze), '#') < 12) continue;
        put("a.txt", text_of(maze));
        const QString file = seed % 2 == 0 ? "a.jpg" : "a.bmp";
        shell((fewest_steps(maze) > 0 ? "ratrun solve a.txt -o " : "ratrun show a.txt -o ") + file);
        EXPECT_EQ(shell("ratrun show " + file).out, text_of(maze)) << seed;
    }
}

}  // namespace
}  // namespace ratrun
