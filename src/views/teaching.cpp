#include "views/teaching.hpp"

#include "maze/geometry.hpp"
#include "maze/words.hpp"

namespace ratrun {

PieceDemo::PieceDemo(const Piece& piece) {
    const auto parts = split(piece.demo, " ");
    const auto rows = split(parts.at(0), "/");
    level_ = {{Grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())), {-1, -1}}};
    std::vector<Point> beat;
    TileRange::of(level_.maze.grid).for_each([&](Point tile) {
        const char symbol = rows[tile.y][tile.x];
        symbol == patrol_piece.symbol ? beat.push_back(tile) : level_.put(tile, symbol);
    });
    if (!beat.empty()) level_.patrols = {to_and_fro(beat)};
    states_ = {first_state(level_)};
    for (const char letter : parts.at(1))
        states_.push_back(
            next_state(level_, states_.back(), all_moves.at(std::string_view("RDLUW").find(letter)))
                .value());
}

void PieceDemo::draw(Canvas& canvas, Vec size, double seconds, const Theme& theme) const {
    constexpr double seconds_a_step = 0.85;
    const auto steps = static_cast<double>(states_.size() - 1);
    const double time = std::min(std::fmod(seconds / seconds_a_step, steps + 1.5), steps);
    const auto step = static_cast<std::size_t>(std::min(time, steps - 1));
    // Most of a step is a rest, in which the marks can be read.
    const double progress = std::clamp((time - static_cast<double>(step) - 0.65) / 0.35, 0.0, 1.0);
    const CanvasScope scope(canvas, level_placing(level_.maze, Rect::at({}, size)));
    draw_terrain(canvas, level_.terrain(), TileRange::of(level_.maze.grid), theme);
    draw_cast(canvas, level_,
              progress > 0 ? Moment{states_[step], states_[step + 1], progress}
                           : Moment{states_[step], states_[step]},
              theme);
}

void draw_ghost_finger(Canvas& canvas, Vec from, Vec way, double seconds, const Theme& theme) {
    constexpr double reach = 84;
    const double along = std::clamp(std::fmod(seconds, 1.6) * 1.3 - 0.3, 0.0, 1.0);
    const Vec tip = from + way * (reach * along * (2 - along));
    canvas.stroke(Path::line(from, from + way * reach), {theme.route.faded(0.45), 16});
    draw_shape(canvas, Path::arrow_head(from + way * (reach + 14), way, 30), theme.route,
               {white, 3});
    const CanvasScope scope(canvas, Transform::shift(tip) * Transform::turn(-25));
    for (const auto& [colour, more] : {std::pair{theme.ink, 5.0}, {white, 0.0}}) {
        canvas.stroke(Path::line({0, 4}, {0, 40}), {colour, 15 + more});
        canvas.stroke(Path::line({-15, 42}, {-2, 56}), {colour, 13 + more});
        canvas.fill(Path::box(Rect{-7, 28, 44, 44}.grown(more / 2), 15), colour);
    }
    for (const double x : {8.0, 18.0, 28.0})
        canvas.stroke(Path::line({x, 29}, {x, 39}), {theme.ink, 2});
}

void draw_ghost_keys(Canvas& canvas, Vec middle, Vec way, double seconds, const Theme& theme) {
    constexpr double side = 38;
    for (const Point step : directions) {
        const bool is_meant = vec(step) == way;
        const double sunk = is_meant && std::fmod(seconds, 1.2) > 0.7 ? 4 : 0;
        const Vec at = middle + Vec{1.0 * step.x, step.y < 0 ? -0.5 : 0.5} * (side + 7);
        canvas.fill(Path::box(Rect::around(at + Vec{0, 5}, {side + 2, side}), 9), theme.ink);
        draw_shape(canvas, Path::box(Rect::around(at + Vec{0, sunk}, {side, side}), 8),
                   is_meant ? theme.accent : theme.panel, {theme.ink, 2.5});
        canvas.fill(Path::arrow_head(at + Vec{0, sunk}, vec(step), 16), theme.ink);
    }
}

}  // namespace ratrun
