#include "views/celebration.hpp"

#include "maze/say.hpp"
#include "views/emblems.hpp"
#include "views/scene.hpp"

namespace ratrun {
namespace {

constexpr Colour over_par = rgb(0xD8344A);
constexpr double bar_height = 40;

void draw_route_so_far(Canvas& canvas, const Rect& frame, const Game& game, std::size_t steps,
                       std::uint64_t key, const Theme& theme) {
    const Level& level = game.level();
    const Transform placing = level_placing(level.maze, frame);
    const auto terrain = [&](Canvas& layer) {
        const CanvasScope scope(layer, placing);
        draw_terrain(layer, level.terrain(), TileRange::under(bounds(level.maze)), theme);
    };
    canvas.layer(key, frame, terrain, true);
    const CanvasScope scope(canvas, placing);
    const std::vector<State>& states = game.attempt().states();
    const auto place = [&](std::size_t step) {
        return centre(level.maze.lattice(), states[step].hero);
    };
    const auto trace = [&](std::size_t first, std::size_t last, Colour colour) {
        Path line;
        line.move_to(place(first));
        for (std::size_t step = first; step <= last; ++step) line.line_to(place(step));
        canvas.stroke(line, {colour, 0.3});
    };
    const std::size_t par = game.stage().par;
    trace(0, std::min(steps, par), theme.route);
    if (steps > par) trace(par, steps, over_par);
    theme.draw(canvas, sprites::hero,
               Rect::around(place(steps), Vec{1, 1} * std::max(1.1, 24 / placing.right.x)),
               states[steps].faces_left);
}

}  // namespace

void draw_trophy(Canvas& canvas, Vec size, const Score& score, Sprite prize, double seconds,
                 const Theme& theme) {
    const CanvasScope scope(
        canvas,
        Transform::shift(size / 2) * Transform::scale(std::min({1.0, size.x / 400, size.y / 116})));
    draw_stars(canvas, {0, 8}, 34, score, theme, seconds);
    const double hop = seconds < 1.2 ? std::abs(std::sin(seconds * std::numbers::pi / 0.4)) : 0;
    theme.draw(canvas, sprites::hero_cheer, {-196, -34 - 8 * hop, 92, 92});
    theme.draw(canvas, prize, {108, -30, 82, 82});
}

void draw_race(Canvas& canvas, Vec size, const Game& game, double seconds, std::uint64_t key,
               const Theme& theme) {
    const Score score = game.score();
    const double share = std::clamp(
        (seconds - 0.6) / std::min(0.25 * score.steps + 0.1, celebration_seconds - 1), 0.0, 1.0);
    const double steps = share * score.steps;
    if (size.y > 2 * bar_height && is_quick_to_draw(game.level().maze))
        draw_route_so_far(canvas, {0, 0, size.x, size.y - bar_height}, game,
                          static_cast<std::size_t>(steps), key, theme);
    const auto at = [&](double step) {
        return Vec{20 + (size.x - 40) * step / std::max({score.steps, score.par, 1}), size.y - 7};
    };
    canvas.stroke(Path::line(at(0), at(score.steps)), {theme.ink.faded(0.2), 10});
    canvas.stroke(Path::line(at(0), at(steps)), {over_par, steps > score.par ? 10.0 : 1.0});
    canvas.stroke(Path::line(at(0), at(std::min<double>(steps, score.par))), {theme.route, 10});
    const Vec top = at(score.par) - Vec{0, 30};
    draw_shape(canvas, Path::polygon({top, top + Vec{16, 6}, top + Vec{0, 13}}), theme.accent,
               {theme.ink, 2});
    canvas.stroke(Path::line(top, at(score.par)), {theme.ink, 2.5});
    theme.draw(canvas, sprites::hero, Rect::around(at(steps) - Vec{12, 13}, {28, 28}));
}

}  // namespace ratrun
