#include "views/level_map.hpp"

#include "game/campaign.hpp"
#include "views/emblems.hpp"
#include "views/scene.hpp"

namespace ratrun {

LevelMap::LevelMap(Vec size, const Room& room)
    : room_(room),
      size_(size),
      wall_height_(std::min(0.24 * size.y, 150.0)),
      columns_(size.x < 1.2 * size.y ? 3 + int{size.x > 0.75 * size.y}
                                     : (room.last - room.first + 3) / 2),
      pitch_{size.x / (columns_ + 0.7),
             (size.y - wall_height_) / (place_of(room.last + 1).y + 1.3)},
      radius_(std::min({pitch_.x * 0.32, pitch_.y * 0.29, 52.0})) {}

Point LevelMap::place_of(int number) const {
    const int line = (number - room_.first) / columns_;
    const int along = (number - room_.first) % columns_;
    return {line % 2 == 0 ? along : columns_ - 1 - along, line};
}

Vec LevelMap::position(int number) const {
    const Point place = place_of(number);
    return {(place.x + 0.85) * pitch_.x,
            wall_height_ + (place.y + 0.72 + 0.06 * std::sin(place.x * 1.15 + place.y)) * pitch_.y};
}

std::optional<int> LevelMap::stop_at(Vec pointer) const {
    for (int number = room_.first; number <= room_.last + 1; ++number) {
        if ((pointer - position(number)).length() <= radius_ * 1.5) return number;
    }
    return std::nullopt;
}

int LevelMap::beside(int number, Point step) const {
    for (int other = room_.first; other <= room_.last; ++other) {
        if (place_of(other) == place_of(number) + step) return other;
    }
    const bool leads_on = step.x != 0 && (number == room_.first || number == room_.last);
    return leads_on ? std::clamp(number + (number == room_.first ? -1 : 1), 1,
                                 static_cast<int>(campaign().size()))
                    : number;
}

void LevelMap::draw_road(Canvas& canvas, const Theme& theme) const {
    Path road;
    road.move_to(position(room_.first) - Vec{room_.first > 1 ? size_.x : 0, 0});
    road.line_to(position(room_.first));
    for (int number = room_.first + 1; number <= room_.last + 1; ++number) {
        const Vec to = position(number);
        const Vec along{(place_of(number - 1).y % 2 == 0 ? 1 : -1) * pitch_.x, 0};
        const bool turns = place_of(number).y != place_of(number - 1).y;
        road.curve_to(position(number - 1) + along * (turns ? 0.8 : 0.4),
                      to + along * (turns ? 0.8 : -0.4), to);
    }
    if (&room_ != &rooms.back())
        road.line_to(road.points.back() +
                     Vec{place_of(room_.last + 1).y % 2 == 0 ? size_.x : -size_.x, 0});
    canvas.stroke(road.moved({0, 4}), {theme.wall_line, radius_ * 0.8 + 6});
    canvas.stroke(road, {theme.wall_line, radius_ * 0.8 + 6});
    canvas.stroke(road, {theme.wall_top, radius_ * 0.8});
    canvas.stroke(road, {theme.floor, radius_ * 0.14, 0.6, 2.6});
}

void LevelMap::draw_stop(Canvas& canvas, const Progress& progress, int number, bool is_chosen,
                         const Theme& theme) const {
    const Vec at = position(number);
    const double size = radius_ * (is_chosen ? 1.14 : 1);
    const bool open = progress.is_unlocked(number);
    const Pen edge{theme.ink, 3};
    draw_shape(canvas, Path::disc(at + Vec{0, 4}, size), theme.ink, edge);
    draw_shape(canvas, Path::disc(at, size),
               is_chosen ? theme.accent
               : open    ? theme.panel
                         : theme.backdrop.lit(1.35),
               edge);
    write(canvas, at, spell(number),
          {std::floor(size * 0.9), open || is_chosen ? theme.ink : white.faded(0.85)});
    if (!open) draw_padlock(canvas, at + Vec{0.72, 0.7} * size, size * 0.55, theme.ink);
    if (const Score* best = progress.best_of(Mode::campaign, number))
        draw_stars(canvas, at + Vec{0, size * 1.08}, radius_ * 0.38, *best, theme);
}

void LevelMap::draw_room(Canvas& canvas, const Theme& theme) const {
    const Colour floor = rgb(room_.floor);
    const Colour pattern = floor.lit(0.92);
    canvas.fill_box(Rect::at({}, size_), floor);
    constexpr double side = 44;
    TileRange::under(Rect::at({}, size_ / side)).for_each([&](Point tile) {
        const Rect place = Rect::at(vec(tile) * side + Vec{0, wall_height_}, {side, side});
        if (room_.laid == Room::Laid::planks) {
            canvas.fill_box({place.x, place.y, side, 2}, pattern);
            if ((tile.x + 2 * tile.y) % 5 == 0)
                canvas.fill_box({place.x, place.y, 2, side}, pattern);
        } else if ((tile.x + tile.y) % 2 == 0) {
            canvas.fill(
                room_.laid == Room::Laid::tiles ? Path::box(place) : Path::star(place.centre(), 8),
                pattern);
        }
    });
    const double width = std::round(2 * wall_height_);
    for (int piece = 0; piece * width < size_.x; ++piece)
        theme.draw(canvas, room_.wall, {piece * width, 0, width + 1, wall_height_}, piece % 2 != 0);
    const double tall = 0.8 * wall_height_;
    theme.draw(canvas, room_.resident,
               {size_.x - 1.15 * tall, 1.1 * wall_height_ - tall, tall, tall}, true);
}

void LevelMap::draw(Canvas& canvas, const Progress& progress, int chosen,
                    const Theme& theme) const {
    {
        const CanvasScope scope(canvas, {}, Rect::at({}, size_).grown(-2));
        draw_room(canvas, theme);
        draw_road(canvas, theme);
    }
    canvas.stroke(Path::box(Rect::at({}, size_).grown(-2), 4), {theme.ink, 4});
    for (int number = room_.first; number <= room_.last; ++number)
        draw_stop(canvas, progress, number, number == chosen, theme);
    const Vec prize = position(room_.last + 1);
    draw_shape(canvas, Path::star(prize, 1.6 * radius_), theme.panel, {theme.ink, 3});
    theme.draw(canvas, room_.hat, Rect::around(prize - Vec{0, 0.2 * radius_}, Vec{2, 2} * radius_));
    if (progress.best_of(Mode::campaign, room_.last) == nullptr)
        draw_padlock(canvas, prize + Vec{0.85, 0.75} * radius_, radius_ * 0.6, theme.ink);
    theme.draw(canvas, sprites::hero,
               Rect::around(position(chosen) - Vec{0, 1.5 * radius_}, Vec{1.6, 1.6} * radius_),
               place_of(chosen).y % 2 != 0);
}

}  // namespace ratrun
