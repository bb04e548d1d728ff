#include "views/scene.hpp"

#include "maze/random.hpp"
#include "views/outline.hpp"

namespace ratrun {
namespace {

/// Walls look solid because their tops are drawn this much higher than their feet.
constexpr double wall_height = 0.2;

constexpr Colour danger = rgb(0xD8344A);

Vec between(Point from, Point to, double progress) {
    return centre(from) + vec(to - from) * progress;
}

Rect figure_at(Vec middle, double size = 1.12) {
    return {middle.x - size / 2, middle.y + 0.47 - size, size, size};
}

void draw_floor(Canvas& canvas, const Grid& grid, TileRange area, const Theme& theme) {
    const Rect frame = bounds(grid).adjusted(-0.2, -0.24, 0.2, 0.22) & area.area().grown(1);
    draw_shape(canvas, Path::box(frame, 0.36), theme.wall_side, {theme.wall_line, 0.06});
    canvas.fill(Path::box(area.area().adjusted(0.02, 0, -0.02, 0), 0.2), theme.floor);
    area.for_each([&](Point tile) {
        if (grid.is_wall(tile)) return;
        if ((tile.x + tile.y) % 2 != 0)
            canvas.fill(Path::box(square(tile).grown(-0.03), 0.12), theme.floor_alt);
        if (scramble(tile.y * 65536LL + tile.x + 1) % 4 == 0)
            theme.draw(canvas, Sprite::floor, square(tile));
    });
}

void draw_intent(Canvas& canvas, const CatStep& cat) {
    if (cat.next == cat.at) return;
    draw_shape(canvas, Path::box(square(cat.next).adjusted(0.1, 0.1, -0.1, -0.2), 0.16),
               danger.faded(0.14), {danger, 0.045, 2, 2.4});
    draw_shape(canvas,
               Path::arrow_head(centre(cat.next) - Vec{0, 0.05}, vec(cat.next - cat.at), 0.3),
               danger, {white, 0.04});
}

/// Two bars, as on a pause button, for a cat that will stay where it is.
void draw_standstill(Canvas& canvas, Vec cat) {
    const Vec badge = cat + Vec{0.32, -0.46};
    draw_shape(canvas, Path::disc(badge, 0.16), danger, {white, 0.035});
    for (const double x : {-0.05, 0.05})
        canvas.stroke(Path::line(badge + Vec{x, -0.06}, badge + Vec{x, 0.06}), {white, 0.055});
}

void draw_moving_cats(Canvas& canvas, const Level& level, const Moment& moment,
                      const Theme& theme) {
    const std::vector<CatStep> before = cat_steps(level, moment.from);
    const std::vector<CatStep> after = cat_steps(level, moment.to);
    const bool playing = moment.to.status == Status::playing;
    for (const CatStep& cat : after) {
        if (playing) draw_intent(canvas, cat);
    }
    for (std::size_t i = 0; i < after.size(); ++i) {
        const CatStep& cat = after[i];
        Vec at = between(before[i].at, cat.at, moment.progress);
        for (std::size_t other = 0; other < i; ++other) {
            if (after[other].at == cat.at)
                at = at + Vec{0.16, 0.1} * moment.progress;  // both stay in sight
        }
        const int gaze = cat.hunts ? moment.to.hero.x - cat.at.x : cat.next.x - before[i].at.x;
        theme.draw(canvas, cat.hunts ? Sprite::hunting_cat : Sprite::patrolling_cat, figure_at(at),
                   gaze < 0);
        if (playing && cat.next == cat.at) draw_standstill(canvas, at);
    }
}

void draw_hero(Canvas& canvas, const Moment& moment, const Theme& theme) {
    const bool walking = moment.progress < 1 && moment.from.hero != moment.to.hero;
    Sprite pose = walking && moment.progress > 0.2 && moment.progress < 0.7 ? Sprite::hero_step
                                                                            : Sprite::hero;
    Vec at = moment.hero();
    if (walking) at.y -= 0.07 * std::sin(moment.progress * std::numbers::pi);
    if (moment.progress >= 1 && moment.to.status == Status::won) {
        pose = Sprite::hero_cheer;
        at.y -= 0.45 * std::abs(std::sin(std::min(moment.ending, 1.2) * std::numbers::pi / 0.4));
    } else if (moment.progress >= 1 && moment.to.status == Status::caught) {
        pose = Sprite::hero_caught;
        at = at + Vec{(moment.to.faces_left ? 0.3 : -0.3) +
                          0.06 * std::sin(std::min(moment.ending, 0.4) * 47),
                      0.08};
    }
    theme.draw(canvas, pose, figure_at(at), moment.to.faces_left);
}

}  // namespace

Vec Moment::hero() const {
    return between(from.hero, to.hero, progress);
}

void draw_terrain(Canvas& canvas, const Grid& grid, TileRange area, const Theme& theme) {
    area = area.grown(1) & TileRange::of(grid);
    draw_floor(canvas, grid, area, theme);
    const Path walls = wall_outline(grid, area, 0.2);
    const Pen edge{theme.wall_line, 0.05};
    canvas.fill(walls.moved({0, 0.14}), theme.wall_line.faded(0.16));
    draw_shape(canvas, walls.moved({0, 0.04}), theme.wall_side, edge);
    const CanvasScope tops(canvas, Transform::shift({0, 0.04 - wall_height}));
    canvas.fill(walls, theme.wall_top);
    area.for_each([&](Point tile) {
        if (grid.is_wall(tile))
            theme.draw(canvas, Sprite::wall, square(tile),
                       scramble(tile.y * 65536LL + tile.x) % 2 == 0);
    });
    canvas.stroke(walls, edge);
}

void draw_cast(Canvas& canvas, const Level& level, const Moment& moment, const Theme& theme) {
    for (const Beat& beat : level.patrols)
        canvas.stroke(line_through(beat).moved({0, -0.05}), {rgb(0x4867C9).faded(0.22), 0.34});
    const State& settled = moment.progress < 0.8 ? moment.from : moment.to;
    for (std::size_t goal = 0; goal < level.maze.goals.size(); ++goal) {
        if (goal_remains(level, settled, goal))
            theme.draw(canvas, Sprite::goal, figure_at(centre(level.maze.goals[goal]), 1));
    }
    for (const Point cat : level.sleepers)
        theme.draw(canvas, Sprite::sleeping_cat, figure_at(centre(cat), 1.05));
    draw_moving_cats(canvas, level, moment, theme);
    draw_hero(canvas, moment, theme);
}

void draw_hint(Canvas& canvas, const std::vector<Point>& tiles, const Theme& theme) {
    if (tiles.size() < 2) return;
    const CanvasScope scope(canvas, Transform::shift({0, -0.05}));
    const Path line = line_through(tiles);
    canvas.stroke(line, {white.faded(0.8), 0.24});
    canvas.stroke(line, {theme.route, 0.13});
    if (tiles[1] == tiles[0]) {
        canvas.stroke(Path::disc(centre(tiles[0]), 0.62), {theme.route, 0.08, 1, 2});
    } else {
        draw_shape(canvas, Path::arrow_head(centre(tiles[1]), vec(tiles[1] - tiles[0]), 0.42),
                   theme.route, {white, 0.05});
    }
}

void draw_level(Canvas& canvas, const Level& level, const Rect& frame, const Theme& theme,
                const Route& route) {
    const Rect whole = bounds(level.maze.grid).grown(scene_margin);
    const double tile = std::min(frame.width / whole.width, frame.height / whole.height);
    const CanvasScope scope(canvas, Transform::shift(frame.centre()) * Transform::scale(tile) *
                                        Transform::shift(-whole.centre()));
    draw_terrain(canvas, level.terrain(), TileRange::of(level.maze.grid), theme);
    draw_hint(canvas, route.points, theme);
    if (level.maze.goals.empty()) return;
    const State first = first_state(level);
    draw_cast(canvas, level, {first, first}, theme);
}

}  // namespace ratrun
