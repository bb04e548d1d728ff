#include "views/emblems.hpp"

namespace ratrun {

void draw_stars(Canvas& canvas, Vec middle, double radius, const Score& score,
                const ThemeSheet& theme, double seconds) {
    const int earned = score.stars();
    if (earned == 0) {
        draw_shape(canvas, Path::disc(middle, radius), theme.route,
                   {theme.ink, std::max(1.5, radius / 9)});
        for (const Vec tip : {Vec{-0.45, 0.02}, Vec{0.48, -0.36}})
            canvas.stroke(Path::line(middle + Vec{-0.12, 0.38} * radius, middle + tip * radius),
                          {white, radius / 4});
        return;
    }
    for (int i = 0; i < 3; ++i) {
        const Vec at = middle + Vec{(i - 1) * 1.95, i == 1 ? -0.2 : 0.12} * radius;
        const double landed = std::min((seconds - 0.1 - 0.35 * i) / 0.3, 1.0);
        const bool has = i < earned && landed > 0;
        const double swell = has ? 1 + 0.45 * std::sin(landed * std::numbers::pi) : 0.72;
        draw_shape(canvas, Path::star(at, radius * swell), has ? theme.accent : theme.panel,
                   {has ? theme.ink : theme.ink.faded(0.5), std::max(1.5, radius / 9)});
    }
}

void draw_padlock(Canvas& canvas, Vec middle, double size, Colour colour) {
    const CanvasScope scope(canvas, Transform::shift(middle) * Transform::scale(size));
    canvas.stroke(Path::box({-0.24, -0.5, 0.48, 0.7}, 0.24), {colour, 0.16});
    draw_shape(canvas, Path::box({-0.36, -0.06, 0.72, 0.48}, 0.06), colour, {colour, 0.16});
}

void draw_feast(Canvas& canvas, Vec size, double seconds, const Theme& theme) {
    using namespace sprites;
    const CanvasScope scope(canvas, Transform::shift(size / 2) *
                                        Transform::scale(std::min(size.x / 7.4, size.y / 5.6)));
    draw_shape(canvas, Path::oval({0, 0.7}, 3.5, 1.9), theme.floor, {theme.wall_line, 0.08});
    const auto figure = [&](Sprite sprite, Vec foot, double side) {
        theme.draw(canvas, sprite, {foot.x - side / 2, foot.y - side, side, side},
                   sprite != goal && foot.x > 0.1);
    };
    for (int row = 0; row < 3; ++row) {
        for (int place = 0; place < 3 - row; ++place)
            figure(goal, {(place - (2 - row) / 2.0) * 0.95, 0.8 - row * 0.58}, 1.25);
    }
    const double hop = seconds < 12 ? std::abs(std::sin(seconds * std::numbers::pi * 1.5)) : 0;
    figure(hero_cheer, {0, -1.05 - 0.25 * hop}, 1.4);
    const std::array<std::pair<Sprite, Vec>, 6> guests{{{"cat-sleeping", {-2.5, 0.5}},
                                                        {"cat-patrolling", {2.5, 0.5}},
                                                        {"cat-hunting", {-2.1, 1.7}},
                                                        {"cat-fast", {2.1, 1.7}},
                                                        {"cat-pouncing", {-0.75, 2.3}},
                                                        {"cat-copying", {0.75, 2.3}}}};
    for (int guest = 0; guest < std::ssize(guests); ++guest) {
        const auto [sprite, seat] = guests.at(guest);
        const double to_go = std::clamp(1.5 + 0.7 * guest - seconds, 0.0, 1.5);
        if (to_go < 1.5)
            figure(sprite,
                   seat + Vec{std::copysign(to_go * to_go * 3, seat.x), guest > 0 ? -0.1 * hop : 0},
                   1.35);
    }
    for (int star = 0; star < 9; ++star) {
        const Vec way = Transform::turn(-170 + 20 * star).right;
        draw_shape(
            canvas,
            Path::star({way.x * 3.2, way.y * 2.2 - 0.4},
                       0.2 * std::clamp(seconds - 0.3 * star, 0.0, 1.0) * (star == 4 ? 0 : 1)),
            theme.accent, {theme.ink, 0.03});
    }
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

}  // namespace ratrun
