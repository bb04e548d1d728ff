#include "views/emblems.hpp"

#include "views/scene.hpp"

namespace ratrun {

void draw_stars(Canvas& canvas, Vec middle, double radius, int earned, const ThemeSheet& theme) {
    for (int i = 0; i < 3; ++i) {
        const Vec at = middle + Vec{(i - 1) * 1.95, i == 1 ? -0.2 : 0.12} * radius;
        const bool has = i < earned;
        draw_shape(canvas, Path::star(at, has ? radius : radius * 0.72),
                   has ? theme.accent : theme.panel,
                   {has ? theme.ink : theme.ink.faded(0.5), std::max(1.5, radius / 9)});
    }
}

void draw_padlock(Canvas& canvas, Vec middle, double size, Colour colour) {
    const CanvasScope scope(canvas, Transform::shift(middle) * Transform::scale(size));
    canvas.stroke(Path::box({-0.24, -0.5, 0.48, 0.7}, 0.24), {colour, 0.16});
    draw_shape(canvas, Path::box({-0.36, -0.06, 0.72, 0.48}, 0.06), colour, {colour, 0.16});
}

void draw_trophy(Canvas& canvas, Vec size, int stars, const Theme& theme) {
    const CanvasScope scope(
        canvas,
        Transform::shift(size / 2) * Transform::scale(std::min({1.0, size.x / 400, size.y / 100})));
    draw_stars(canvas, {0, 6}, 34, stars, theme);
    theme.draw(canvas, Sprite::hero_cheer, {-196, -44, 92, 92});
    theme.draw(canvas, Sprite::goal, {108, -36, 82, 82});
}

void draw_logo(Canvas& canvas, Vec size, const ThemeSheet& theme) {
    constexpr std::string_view word = "Ratrun";
    constexpr double type = 100;
    std::array<double, word.size() + 1> lefts{};
    for (std::size_t i = 0; i < word.size(); ++i)
        lefts[i + 1] = lefts[i] + canvas.measure(word.substr(i, 1), type) + 4;
    const Rect box{-8, -84, lefts.back() + 10, 104};
    const CanvasScope scope(canvas, Transform::shift({size.x / 2, size.y}) *
                                        Transform::scale(box.size().fitted(size).x / box.width) *
                                        Transform::shift({-box.centre().x, -box.bottom()}));
    const auto draw_word = [&](double drop, const Lettering& style) {
        for (std::size_t i = 0; i < word.size(); ++i) {
            // The letters hop a little, as if running.
            const CanvasScope letter(canvas,
                                     Transform::shift({lefts[i], drop + (i % 2 == 0 ? 0 : -4)}) *
                                         Transform::turn(i % 2 == 0 ? -4 : 3));
            canvas.text({}, word.substr(i, 1), style);
        }
    };
    for (const double drop : {7.0, 0.0}) draw_word(drop, {type, theme.ink, Align::left, 20});
    draw_word(0, {type, theme.accent, Align::left, 7, theme.accent.lit(1.45)});
}

void draw_poster(Canvas& canvas, Vec size, const Theme& theme) {
    Level level{{Grid(6, 5), {0, 4}, {{5, 0}}}, {{0, 0}}, {{{2, 0}, {3, 0}}}, {{5, 4}}};
    constexpr std::array<std::string_view, 5> walls{"#.....", ".###.#", ".#....", "...###",
                                                    ".#.#.."};
    TileRange::of(level.maze.grid).for_each([&](Point tile) {
        level.maze.grid.set_wall(tile, walls[tile.y][tile.x] == '#');
    });
    const Route route{
        {{0, 4}, {0, 3}, {1, 3}, {2, 3}, {2, 2}, {3, 2}, {4, 2}, {4, 1}, {4, 0}, {5, 0}}};
    const CanvasScope scope(canvas, Transform::shift(size / 2) * Transform::turn(3));
    draw_level(canvas, level, Rect::around({}, size * 0.88), theme, route);
}

}  // namespace ratrun
