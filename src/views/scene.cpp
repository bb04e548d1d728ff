#include "views/scene.hpp"

#include "maze/geometry.hpp"
#include "maze/random.hpp"
#include "maze/say.hpp"
#include "views/cell_lines.hpp"
#include "views/intents.hpp"
#include "views/outline.hpp"

namespace ratrun {
namespace {

/// Walls look solid because their tops are drawn this much higher than their feet.
constexpr double wall_height = 0.2;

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
            theme.draw(canvas, sprites::floor, square(tile));
    });
}

void draw_cell_terrain(Canvas& canvas, const CellMaze& maze, const Rect& area, const Theme& theme) {
    if (maze.grid().kind == GridKind::weave)
        return draw_cell_walls(canvas, maze, area, {0.09, theme.wall_line, theme.floor});
    for_each_cell_in(maze.grid(), area.grown(1.2), [&](Point cell) {
        const Colour colour = (cell.x + cell.y) % 2 == 0 ? theme.floor : theme.floor_alt;
        if (maze.has(cell)) draw_shape(canvas, shape_of(maze.grid(), cell), colour, {colour, 0.04});
    });
    draw_cell_walls(canvas, maze, area, {0.2, theme.wall_line});
    draw_cell_walls(canvas, maze, area, {0.12, theme.wall_top});
}

/// Where a cat is on its way: a fast one may turn a corner.
Vec on_its_way(const Level& level, const Moment& moment, Point from, Point to) {
    if (from.x == to.x || from.y == to.y) return between(from, to, moment.progress);
    const Point corner = is_free_for_cats(level, moment.from, {to.x, from.y}) ? Point{to.x, from.y}
                                                                              : Point{from.x, to.y};
    return moment.progress < 0.5 ? between(from, corner, 2 * moment.progress)
                                 : between(corner, to, 2 * moment.progress - 1);
}

void draw_moving_cats(Canvas& canvas, const Level& level, const Moment& moment,
                      const Theme& theme) {
    const std::vector<CatStep> before = cat_steps(level, moment.from);
    const std::vector<CatStep> after = cat_steps(level, moment.to);
    for (std::size_t i = 0; i < after.size(); ++i) {
        const CatStep& cat = after[i];
        Vec at = on_its_way(level, moment, before[i].at, cat.at);
        for (std::size_t other = 0; other < i; ++other) {
            if (after[other].at == cat.at)
                at = at + Vec{0.16, 0.1} * moment.progress;  // both stay in sight
        }
        const bool faces_left = cat.kind == CatKind::copycat  ? !moment.to.faces_left
                                : cat.kind == CatKind::patrol ? cat.next.x < before[i].at.x
                                                              : moment.to.hero.x < cat.at.x;
        theme.draw(canvas, cat.piece().sprite, figure_at(at), faces_left);
        if (moment.to.status == Status::playing && cat.next == cat.at &&
            cat.kind <= CatKind::hunter)
            draw_standstill(canvas, at);
    }
}

/// The last moves of both, which the player may have missed.
void draw_catch(Canvas& canvas, const Level& level, const Moment& moment, const Theme& theme) {
    const std::optional<CatStep> cat = catcher(level, moment.from, moment.to);
    if (!cat) return;
    const auto trace = [&](Point from, Point to, Colour colour) {
        Path way;
        way.move_to(centre(from));
        for (const double progress : {0.5, 1.0})
            way.line_to(on_its_way(level, {moment.from, moment.to, progress}, from, to));
        canvas.stroke(way, {white, 0.26});
        canvas.stroke(way, {colour, 0.16});
        draw_shape(canvas, Path::disc(centre(from), 0.22), colour, {white, 0.05});
    };
    trace(moment.from.hero, moment.to.hero, theme.route);
    trace(cat->at, cat->next, rgb(0xD8344A));
    canvas.stroke(Path::disc(centre(moment.to.hero), 0.72), {rgb(0xD8344A), 0.09});
}

void draw_fixtures(Canvas& canvas, const Level& level, const State& state, const Theme& theme) {
    for (const Piece& piece : pieces) {
        if (piece.has(Piece::is_drawn_apart)) continue;
        for (const Point tile : level.*piece.places)
            theme.draw(canvas, piece.sprite, figure_at(centre(tile), 1.05));
    }
    for (const Point gate : level.gates)
        theme.draw(canvas, is_gate_open(level, state, gate) ? sprites::open_gate : "gate-shut",
                   figure_at(centre(gate), 1.08));
}

void draw_hero(Canvas& canvas, const Level& level, const Moment& moment, const Theme& theme) {
    const bool walking = moment.progress < 1 && moment.from.hero != moment.to.hero;
    Sprite pose = walking && moment.progress > 0.2 && moment.progress < 0.7 ? sprites::hero_step
                                                                            : sprites::hero;
    Vec at = moment.hero(level);
    if (walking) at.y -= 0.07 * std::sin(moment.progress * std::numbers::pi);
    if (moment.progress >= 1 && moment.to.status == Status::won) {
        pose = sprites::hero_cheer;
        at.y -= 0.45 * std::abs(std::sin(std::min(moment.ending, 1.2) * std::numbers::pi / 0.4));
    } else if (moment.progress >= 1 && moment.to.status == Status::caught) {
        pose = sprites::hero_caught;
        at = at + Vec{(moment.to.faces_left ? 0.3 : -0.3) +
                          0.06 * std::sin(std::min(moment.ending, 0.4) * 47),
                      0.08};
    }
    // It ducks into a hole.
    const auto size_on = [&](Point tile) {
        return is_among(level.holes, tile) ? 0.66 : level.maze.cells ? 0.94 : 1.12;
    };
    theme.draw(
        canvas, pose,
        figure_at(at, moment.progress < 0.5 ? size_on(moment.from.hero) : size_on(moment.to.hero)),
        moment.to.faces_left);
}

}  // namespace

std::optional<CatStep> catcher(const Level& level, const State& before, const State& caught) {
    const std::vector<CatStep> from = cat_steps(level, before);
    const std::vector<CatStep> to = cat_steps(level, caught);
    std::optional<CatStep> nearest;
    // A pouncer may have dashed past, and any cat may have swapped places.
    const auto detour = [&](const CatStep& cat) {
        return manhattan(cat.at, caught.hero) + manhattan(caught.hero, cat.next) -
               manhattan(cat.at, cat.next);
    };
    for (std::size_t i = 0; i < from.size() && caught.status == Status::caught; ++i) {
        const CatStep cat{from[i].kind, from[i].at, to[i].at};
        if (!nearest || detour(cat) < detour(*nearest)) nearest = cat;
    }
    return nearest;
}

Vec Moment::hero(const Level& level) const {
    const CellGrid grid = level.maze.lattice();
    return centre(grid, from.hero) * (1 - progress) + centre(grid, to.hero) * progress;
}

void draw_terrain(Canvas& canvas, const AnyMaze& terrain, TileRange area, const Theme& theme) {
    if (terrain.cells) return draw_cell_terrain(canvas, *terrain.cells, area.area(), theme);
    const Grid& grid = terrain.grid;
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
            theme.draw(canvas, sprites::wall, square(tile),
                       scramble(tile.y * 65536LL + tile.x) % 2 == 0);
    });
    canvas.stroke(walls, edge);
}

void draw_cast(Canvas& canvas, const Level& level, const Moment& moment, const Theme& theme) {
    for (const Beat& beat : level.patrols)
        canvas.stroke(line_through(beat).moved({0, -0.05}), {rgb(0x4867C9).faded(0.22), 0.34});
    const State& settled = moment.progress < 0.8 ? moment.from : moment.to;
    draw_fixtures(canvas, level, settled, theme);
    if (moment.to.status == Status::playing) draw_intents(canvas, level, moment.to, theme);
    if (moment.progress >= 1 && moment.to.status == Status::caught)
        draw_catch(canvas, level, moment, theme);
    for (std::size_t goal = 0; goal < level.maze.goals.size(); ++goal) {
        if (goal_remains(level, settled, goal))
            theme.draw(canvas, sprites::goal,
                       figure_at(centre(level.maze.lattice(), level.maze.goals[goal]),
                                 level.maze.cells ? 0.9 : 1));
    }
    for (std::size_t box = 0; box < level.boxes.size(); ++box)
        theme.draw(
            canvas, "box",
            figure_at(between(moment.from.boxes.at(box), moment.to.boxes.at(box), moment.progress),
                      1.05));
    draw_moving_cats(canvas, level, moment, theme);
    draw_hero(canvas, level, moment, theme);
}

void draw_hint(Canvas& canvas, const AnyMaze& maze, const std::vector<Point>& tiles,
               const Theme& theme) {
    if (tiles.size() < 2) return;
    const CanvasScope scope(canvas, Transform::shift({0, maze.cells ? 0 : -0.05}));
    const Path line = maze.cells ? line_along(*maze.cells, tiles) : line_through(tiles);
    const Vec first = centre(maze.lattice(), tiles[0]);
    const Vec way = centre(maze.lattice(), tiles[1]) - first;
    canvas.stroke(line, {white.faded(0.8), 0.24});
    canvas.stroke(line, {theme.route, 0.13});
    if (tiles[1] == tiles[0]) {
        canvas.stroke(Path::disc(first, 0.62), {theme.route, 0.08, 1, 2});
    } else {
        draw_shape(canvas, Path::arrow_head(first + way, way / way.length(), 0.42), theme.route,
                   {white, 0.05});
    }
}

void draw_step_numbers(Canvas& canvas, const std::vector<Point>& tiles, const Theme& theme) {
    for (std::ptrdiff_t step = 1; step < std::ssize(tiles); ++step) {
        const auto visits = std::count(tiles.begin() + 1, tiles.begin() + step, tiles[step]);
        const auto line = visits / 3;
        const Vec at = vec(tiles[step]) + Vec{0.19 + 0.31 * static_cast<double>(visits % 3),
                                              0.68 - 0.31 * static_cast<double>(line)};
        draw_shape(canvas, Path::disc(at, 0.16), theme.route, {white, 0.03});
        write(canvas, at, spell(step), {0.21, white});
    }
}

Transform level_placing(const AnyMaze& maze, const Rect& frame) {
    return Transform::fitting(bounds(maze).grown(scene_margin), frame);
}

bool is_quick_to_draw(const AnyMaze& maze) {
    return area(maze.grid) <= 2500;
}

void draw_level(Canvas& canvas, const Level& level, const Rect& frame, const Theme& theme,
                const Route& route) {
    const CanvasScope scope(canvas, level_placing(level.maze, frame));
    draw_terrain(canvas, level.terrain(), TileRange::under(bounds(level.maze)), theme);
    draw_hint(canvas, level.maze, route.points, theme);
    if (level.maze.goals.empty()) return;
    const State first = first_state(level);
    draw_cast(canvas, level, {first, first}, theme);
}

}  // namespace ratrun
