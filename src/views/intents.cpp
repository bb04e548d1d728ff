#include "views/intents.hpp"

#include <algorithm>

#include "draw/tiles.hpp"
#include "maze/geometry.hpp"

namespace ratrun {
namespace {

constexpr Colour danger = rgb(0xD8344A);
constexpr Colour mirror = rgb(0x7A3FC8);

Vec on_floor(Point tile) {
    return centre(tile) - Vec{0, 0.05};
}

void draw_target(Canvas& canvas, Point tile, Colour colour) {
    draw_shape(canvas, Path::box(square(tile).adjusted(0.1, 0.1, -0.1, -0.2), 0.16),
               colour.faded(0.14), {colour, 0.045, 2, 2.4});
}

void draw_path(Canvas& canvas, const CatStep& cat) {
    if (cat.next == cat.at) return;
    const Point step = directions.at(direction_to(cat.at, cat.next));
    for (Point tile = cat.at; tile != cat.next;) {
        tile = tile + step;
        draw_target(canvas, tile, danger);
        draw_shape(canvas, Path::arrow_head(on_floor(tile), vec(step), 0.3), danger, {white, 0.04});
    }
}

void draw_sight(Canvas& canvas, const Level& level, const State& state, Point cat) {
    for (const Point step : directions) {
        Point end = cat;
        while (is_free_for_cats(level, state, end + step)) end = end + step;
        if (end != cat)
            canvas.stroke(Path::line(on_floor(cat), on_floor(end) + vec(step) * 0.3),
                          {danger.faded(0.55), 0.07, 0.1, 2.4});
    }
}

/// Marks where each of the hero's moves would take the cat, with that move's arrow, or a dot for a
/// wait.
void draw_replies(Canvas& canvas, const Level& level, const State& state, std::size_t number) {
    std::vector<Point> marked;
    for (const Move move : all_moves) {
        const CatStep cat = cat_steps(level, state, move)[number];
        if (cat.next == cat.at || !next_state(level, state, move)) continue;
        const Colour colour = cat.kind == CatKind::copycat ? mirror : danger;
        if (!is_among(marked, cat.next)) draw_target(canvas, cat.next, colour);
        marked.push_back(cat.next);
        const Vec way = vec(destination(level.maze, {}, move));
        const Vec at = on_floor(cat.next) + way * (cat.kind == CatKind::copycat ? 0 : 0.2);
        draw_shape(canvas,
                   move == Move::wait
                       ? Path::disc(at, 0.055)
                       : Path::arrow_head(at, way, cat.kind == CatKind::copycat ? 0.26 : 0.17),
                   white, {colour, 0.04});
    }
}

void draw_cross(Canvas& canvas, Vec at) {
    for (const Pen& pen : {Pen{white, 0.11}, Pen{danger, 0.06}}) {
        for (const double lean : {-0.08, 0.08})
            canvas.stroke(Path::line(at - Vec{lean, 0.08}, at + Vec{lean, 0.08}), pen);
    }
}

}  // namespace

void draw_intents(Canvas& canvas, const Level& level, const State& state, const Theme& theme) {
    const std::vector<CatStep> cats = cat_steps(level, state);
    for (std::size_t number = 0; number < cats.size(); ++number) {
        const CatStep& cat = cats[number];
        if (cat.kind == CatKind::pouncer && cat.next == cat.at)
            draw_sight(canvas, level, state, cat.at);
        cat.reacts() ? draw_replies(canvas, level, state, number) : draw_path(canvas, cat);
    }
    const bool any_reacts = std::ranges::any_of(cats, &CatStep::reacts);
    for (const Point step : directions) {
        const std::optional<State> next =
            next_state(level, state, static_cast<Move>(direction_to({}, step)));
        if (next && next->boxes != state.boxes)
            draw_shape(
                canvas,
                Path::arrow_head(on_floor(next->hero + step) - vec(step) * 0.2, vec(step), 0.24),
                theme.route, {white, 0.04});
        // Such a cat's marks take some reading, so a step that it would punish is crossed out too.
        if (next && next->status == Status::caught && any_reacts)
            draw_cross(canvas, on_floor(state.hero) + vec(step) * 0.62);
    }
}

void draw_standstill(Canvas& canvas, Vec cat) {
    const Vec badge = cat + Vec{0.32, -0.46};
    draw_shape(canvas, Path::disc(badge, 0.16), danger, {white, 0.035});
    for (const double x : {-0.05, 0.05})
        canvas.stroke(Path::line(badge + Vec{x, -0.06}, badge + Vec{x, 0.06}), {white, 0.055});
}

}  // namespace ratrun
