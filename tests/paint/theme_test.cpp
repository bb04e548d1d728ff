#include "paint/theme.hpp"

#include <QPainter>

#include "paint/outline.hpp"
#include "support/app.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

using Themes = InScratchFolder;

TEST(Outline, CoversExactlyTheWalls) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        const Grid grid = random_maze(seed, 9).grid;
        const QPainterPath outline = wall_outline(grid, bounds(grid), seed % 2 * 0.2);
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x)
                ASSERT_EQ(outline.contains(centre({x, y})), grid.is_wall({x, y})) << seed;
        }
    }
}

TEST_F(Themes, AUsersFolderNeedsOnlyWhatItChanges) {
    put("data/ratrun/themes/mine/theme.json", R"({"colours": {"floor": "#102030"}})");
    QImage red(4, 4, QImage::Format_RGB32);
    red.fill(Qt::red);
    ASSERT_TRUE(red.save("data/ratrun/themes/mine/Hero.PNG"));
    EXPECT_TRUE(Theme::ids().contains("mine"));
    const Theme theme("mine");
    EXPECT_EQ(theme.floor, QColor(0x10, 0x20, 0x30));
    EXPECT_EQ(theme.accent, Theme().accent);
    QImage drawn(8, 8, QImage::Format_RGB32);
    QPainter painter(&drawn);
    theme.draw(painter, Sprite::hero_step, drawn.rect());
    EXPECT_EQ(drawn.pixelColor(4, 4), QColor(Qt::red));
}

TEST_F(Themes, ADamagedOneNamesItsFile) {
    put("bad/theme.json", R"({"colours": {"floor": "plaid"}})");
    EXPECT_THAT(error_of([] { const Theme theme("./bad"); }), HasSubstr("bad/theme.json: 'floor'"));
    put("bad/theme.json", "{}");
    put("bad/goal.svg", "<svg");
    EXPECT_THAT(error_of([] { const Theme theme("./bad"); }), HasSubstr("goal.svg"));
}

}  // namespace
}  // namespace ratrun
