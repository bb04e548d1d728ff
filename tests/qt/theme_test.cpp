#include "views/theme.hpp"

#include <QPainter>

#include "qt/canvas.hpp"
#include "qt/graphics.hpp"
#include "qt/sources.hpp"
#include "support/app.hpp"
#include "views/outline.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

using Themes = InScratchFolder;

TEST(Outline, CoversExactlyTheWalls) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        const Grid grid = random_maze(seed, 9).grid;
        const Bitmap drawn =
            qt_graphics().rasterise(5 * grid.width(), 5 * grid.height(), [&](Canvas& canvas) {
                const CanvasScope scope(canvas, Transform::scale(5));
                canvas.fill(wall_outline(grid, TileRange::of(grid), seed % 2 * 0.2), black);
            });
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x)
                ASSERT_EQ(drawn.at(5 * x + 2, 5 * y + 2) == black.argb, grid.is_wall({x, y}))
                    << seed;
        }
    }
}

TEST_F(Themes, AUsersFolderNeedsOnlyWhatItChanges) {
    put("data/ratrun/themes/mine/theme.json", R"({"colours": {"floor": "#102030"}})");
    QImage red(4, 4, QImage::Format_RGB32);
    red.fill(Qt::red);
    ASSERT_TRUE(red.save("data/ratrun/themes/mine/Hero.PNG"));
    EXPECT_THAT(Theme::ids(theme_folders()), testing::Contains("mine"));
    const Theme theme = load_theme("mine");
    EXPECT_EQ(theme.floor, rgb(0x102030));
    EXPECT_EQ(theme.accent, load_theme().accent);
    QImage drawn(8, 8, QImage::Format_RGB32);
    QPainter painter(&drawn);
    QtCanvas canvas(painter);
    theme.draw(canvas, sprites::hero_step, {0, 0, 8, 8});
    EXPECT_EQ(drawn.pixelColor(4, 4), QColor(Qt::red));
}

TEST_F(Themes, ADamagedOneNamesItsFile) {
    put("bad/theme.json", R"({"colours": {"floor": "plaid"}})");
    EXPECT_THAT(error_of([] { load_theme("./bad"); }), HasSubstr("bad/theme.json: 'floor'"));
    put("bad/theme.json", "{}");
    put("bad/goal.svg", "<svg");
    EXPECT_THAT(error_of([] { load_theme("./bad"); }), HasSubstr("goal.svg"));
}

}  // namespace
}  // namespace ratrun
