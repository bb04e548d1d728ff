#include "views/board.hpp"

#include "game/headings.hpp"
#include "maze/random.hpp"
#include "views/cell_lines.hpp"
#include "views/plain.hpp"

namespace ratrun {
namespace {

// Sizes of a tile on screen.
constexpr double smallest_zoomed = 10;
constexpr double smallest_whole = 18;
constexpr double when_following = 36;
constexpr double largest = 120;

/// The terrain is kept as pixels in squares of so many tiles.
constexpr int chunk_side = 8;

/// Where the grid's edge goes along one axis: centred if it fits, else following the hero.
double place_axis(double room, double tiles, double tile, double hero) {
    const double margin = scene_margin * tile;
    const double length = tiles * tile;
    if (length + 2 * margin <= room) return (room - length) / 2;
    return std::clamp(room / 2 - hero * tile, room - length - margin, margin);
}

/// Chunk 0 begins one tile before the grid, to hold the frame.
Point chunk_of(Point tile) {
    return {(tile.x + 1) / chunk_side, (tile.y + 1) / chunk_side};
}

void draw_confetti(Canvas& canvas, Vec hero, const Moment& moment, const Theme& theme) {
    const double age = moment.ending / Moment::ending_seconds;
    if (age <= 0 || age >= 1) return;
    const std::array colours{theme.accent, theme.route, rgb(0xE5484D), rgb(0x7FA6DD), white};
    const double opacity = std::min(1.0, 4 * (1 - age));
    Random random(1);
    for (int i = 0; i < 48; ++i) {
        const Vec way = Transform::turn(random.below(360)).right;
        const double reach = (1 + random.below(300) / 100.0) * (1 - std::pow(1 - age, 3));
        const Vec at = hero + way * reach + Vec{0, 1.6 * age * age - 0.4};
        draw_shape(canvas, Path::star(at, 0.1 + random.below(12) / 100.0),
                   colours[i % colours.size()].faded(opacity), {theme.ink.faded(opacity), 0.02});
    }
}

}  // namespace

Board::Board(const Game& game, const Theme& theme)
    : game_(game), theme_(theme), terrain_(game.level().terrain()), bounds_(bounds(terrain_)) {
    static std::uint64_t boards = 0;
    first_key_ = ++boards << 32;
}

/// On whole pixels, so that tiles meet exactly at any scaling.
void Board::aim(Vec hero, double pixel) {
    const Rect whole = bounds_.grown(scene_margin);
    const double fit = std::min(size_.x / whole.width, size_.y / whole.height);
    // A phone is held closer.
    const double nearness = std::min(size_.x, size_.y) < 420 ? 0.75 : 1;
    if (chosen_tile_)
        chosen_tile_ =
            std::clamp(*chosen_tile_, std::clamp(fit, smallest_zoomed, largest), largest);
    const double wanted = chosen_tile_.value_or(
        fit < smallest_whole * nearness ? when_following * nearness : std::min(fit, largest));
    follows_ = wanted > fit;
    tile_ = std::max(1.0, std::floor(wanted / pixel)) * pixel;
    const Vec corner{place_axis(size_.x, bounds_.width, tile_, hero.x - bounds_.x),
                     place_axis(size_.y, bounds_.height, tile_, hero.y - bounds_.y)};
    origin_ = ((corner - bounds_.corner() * tile_) / pixel).rounded() * pixel;
}

void Board::draw(Canvas& canvas, Vec size, const Moment& moment, Aids aids) {
    const Vec hero = moment.hero(game_.level());
    size_ = size;
    aim(hero, canvas.pixel_size() > 0 ? canvas.pixel_size() : 1);
    const TileRange visible = TileRange::under(Rect::at(-origin_ / tile_, size / tile_)) &
                              TileRange::under(bounds_).grown(1);
    {
        const CanvasScope scope(canvas, Transform::shift(origin_) * Transform::scale(tile_));
        draw_chunks(canvas, visible);
        if (aids.trail) draw_trail(canvas, visible, moment.to.turn);
        if (aids.arrows && moment.progress >= 1 && moment.to.status == Status::playing)
            draw_arrows(canvas, moment.to.hero);
        draw_hint(canvas, terrain_, game_.hint().points, theme_);
        draw_cast(canvas, game_.level(), moment, theme_);
        if (game_.hint_step() == HintStep::route && game_.level().is_puzzle())
            draw_step_numbers(canvas, game_.hint().points, theme_);
        if (const std::optional<Point> tile = game_.landmark()) {
            for (const Pen& pen : {Pen{white, 0.15}, Pen{theme_.route, 0.08}})
                canvas.stroke(Path::disc(centre(*tile) - Vec{0, 0.05}, 0.42), pen);
        }
        if (moment.to.status == Status::won) draw_confetti(canvas, hero, moment, theme_);
    }
    if (follows_) draw_minimap(canvas, visible & TileRange::under(bounds_), moment);
}

void Board::draw_chunks(Canvas& canvas, TileRange visible) const {
    const TileRange wanted{chunk_of(visible.first), chunk_of(visible.last)};
    const TileRange all{{}, chunk_of(tile_under(bounds_.far_corner()))};
    // One chunk a frame is drawn ahead, so that a whole new row never holds a frame up.
    bool may_work_ahead = follows_;
    (wanted.grown(1) & all).for_each([&](Point chunk) {
        const bool shown = wanted.contains(chunk);
        if (!shown && !may_work_ahead) return;
        const Point first{chunk.x * chunk_side - 1, chunk.y * chunk_side - 1};
        const TileRange tiles{first, first + Point{chunk_side - 1, chunk_side - 1}};
        const auto drawing = [&](Canvas& onto) { draw_terrain(onto, terrain_, tiles, theme_); };
        if (canvas.layer(first_key_ + 1 + chunk.y * 65536LL + chunk.x, tiles.area(), drawing,
                         shown))
            may_work_ahead = false;
    });
}

void Board::draw_trail(Canvas& canvas, TileRange visible, std::uint32_t turn) const {
    for_each_cell_in(terrain_.lattice(), visible.area(), [&](Point tile) {
        const auto first = game_.attempt().first_visit(tile);
        if (!first || *first >= turn) return;
        const Vec middle =
            centre(terrain_.lattice(), tile) + Vec{*first % 2 == 0 ? -0.07 : 0.07, 0};
        Path paw = Path::oval(middle, 0.085, 0.07);
        for (const int toe : {-1, 0, 1})
            paw.add(Path::oval(middle + Vec{0.095 * toe, toe == 0 ? -0.15 : -0.11}, 0.037, 0.043));
        canvas.fill(paw, theme_.wall_line.faded(0.3));
    });
}

void Board::draw_arrows(Canvas& canvas, Point place) const {
    if (!has_slanted_ways(terrain_) || terrain_.exits(place) < 3) return;
    terrain_.for_each_way(place, [&](Point next) {
        const Vec heading = vec(heading_to(terrain_, place, next));
        canvas.fill(
            Path::arrow_head(centre(terrain_.lattice(), next), heading / heading.length(), 0.24),
            theme_.ink.faded(0.45));
    });
}

void Board::draw_minimap(Canvas& canvas, TileRange visible, const Moment& moment) const {
    const double side = std::min({170.0, size_.y * 0.36, size_.x * 0.26});
    const Vec fitted = bounds_.size().fitted({side * 1.3, side}).rounded();
    Rect frame{0, 14, std::max(fitted.x, 24.0), std::max(fitted.y, 24.0)};
    frame.x = size_.x - 14 - frame.width;
    if (frame.grown(50).contains(position_of(moment.hero(game_.level())))) frame.x = 14;
    draw_shape(canvas, Path::box(frame.grown(7), 10), theme_.panel, {theme_.ink, 3});
    const Transform to_map =
        Transform::shift(frame.corner()) *
        Transform::scale(frame.width / bounds_.width, frame.height / bounds_.height) *
        Transform::shift(-bounds_.corner());
    const auto map = [&](Canvas& onto) {
        constexpr std::size_t most_cells_drawn = 20'000;
        const Grid& tiles = terrain_.grid;
        if (!terrain_.cells)
            return onto.pixels(
                thumbnail(tiles, TileRange::of(tiles), 1024, theme_.floor, theme_.wall_side),
                frame);
        onto.fill_box(frame, theme_.floor);
        const CanvasScope scope(onto, to_map);
        if (terrain_.lattice().count() <= most_cells_drawn)
            draw_cell_walls(onto, *terrain_.cells, bounds_, {0.3, theme_.wall_side, theme_.floor});
    };
    canvas.layer(first_key_, frame, map, true);
    draw_shape(canvas, Path::box(to_map(visible.area())), white.faded(0.35), {theme_.ink, 1.5});
    const auto pin = [&](Sprite sprite, Vec tile) {
        theme_.draw(canvas, sprite, Rect::at(to_map(tile) - Vec{11, 13}, {22, 22}));
    };
    const std::vector<Point>& goals = game_.level().maze.goals;
    for (std::size_t i = 0; i < std::min<std::size_t>(goals.size(), 64); ++i) {
        if (goal_remains(game_.level(), moment.to, i))
            pin(sprites::goal, centre(terrain_.lattice(), goals[i]));
    }
    pin(sprites::hero, moment.hero(game_.level()));
}

}  // namespace ratrun
