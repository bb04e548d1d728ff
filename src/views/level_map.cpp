#include "views/level_map.hpp"

#include "game/campaign.hpp"
#include "maze/say.hpp"
#include "views/emblems.hpp"

namespace ratrun {

LevelMap::LevelMap(Vec size)
    : count_(static_cast<int>(campaign().size())),
      columns_(size.x < size.y ? 5 : 10),
      pitch_{size.x / (columns_ + 0.9), size.y / (place_of(count_).y + 1.25)},
      radius_(std::min(pitch_.x * 0.32, pitch_.y * 0.27)) {}

Point LevelMap::place_of(int number) const {
    const int line = (number - 1) / columns_;
    const int along = (number - 1) % columns_;
    return {line % 2 == 0 ? along : columns_ - 1 - along, line};
}

Vec LevelMap::position(int number) const {
    const Point place = place_of(number);
    return {(place.x + 0.95) * pitch_.x,
            (place.y + 0.72 + 0.08 * std::sin(place.x * 1.15 + place.y)) * pitch_.y};
}

std::optional<int> LevelMap::level_at(Vec pointer) const {
    for (int number = 1; number <= count_; ++number) {
        if ((pointer - position(number)).length() <= radius_ * 1.5) return number;
    }
    return std::nullopt;
}

int LevelMap::beside(int number, Point step) const {
    for (int other = 1; other <= count_; ++other) {
        if (place_of(other) == place_of(number) + step) return other;
    }
    return number;
}

void LevelMap::draw_road(Canvas& canvas, const Theme& theme) const {
    Path road;
    road.move_to(position(1));
    for (int number = 2; number <= count_; ++number) {
        const Vec to = position(number);
        const Vec along{(place_of(number - 1).y % 2 == 0 ? 1 : -1) * pitch_.x, 0};
        const bool turns = place_of(number).y != place_of(number - 1).y;
        road.curve_to(position(number - 1) + along * (turns ? 0.9 : 0.4),
                      to + along * (turns ? 0.9 : -0.4), to);
    }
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
    if (!open) draw_padlock(canvas, at + Vec{0.72, 0.7} * size, size * 0.55, theme.panel);
    if (const Score* best = progress.best_of(Mode::campaign, number))
        draw_stars(canvas, at + Vec{0, size * 1.08}, radius_ * 0.38, best->stars(), theme);
}

void LevelMap::draw(Canvas& canvas, const Progress& progress, int chosen,
                    const Theme& theme) const {
    const auto figure = [&](Sprite sprite, int number, Vec offset, double size, bool mirrored) {
        const double side = radius_ * size;
        const Vec foot = position(number) + offset * radius_;
        theme.draw(canvas, sprite, {foot.x - side / 2, foot.y - side * 0.92, side, side}, mirrored);
    };
    draw_road(canvas, theme);
    // Each kind of cat stands by the level that brings it in.
    const auto introduce = [&](Sprite sprite, const auto& has_it) {
        const auto first = std::ranges::find_if(campaign(), has_it, &CampaignLevel::level);
        figure(sprite, static_cast<int>(first - campaign().begin()) + 1,
               {pitch_.x / radius_ / 2, -0.3}, 1.6, true);
    };
    introduce(Sprite::sleeping_cat, [](const Level& level) { return !level.sleepers.empty(); });
    introduce(Sprite::patrolling_cat, [](const Level& level) { return !level.patrols.empty(); });
    introduce(Sprite::hunting_cat, [](const Level& level) { return !level.hunters.empty(); });
    figure(Sprite::goal, count_, {-1.85, 0.7}, 1.7, false);
    for (int number = 1; number <= count_; ++number)
        draw_stop(canvas, progress, number, number == chosen, theme);
    figure(Sprite::hero, chosen, {0, -0.85}, 1.6, place_of(chosen).y % 2 != 0);
}

}  // namespace ratrun
