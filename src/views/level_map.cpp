#include "views/level_map.hpp"

#include "maze/say.hpp"
#include "views/emblems.hpp"
#include "views/scene.hpp"

namespace ratrun {

LevelMap::LevelMap(Vec size, const Chapter& chapter)
    : first_(chapter.first),
      last_(chapter.last),
      columns_(last_ - first_ < 12 ? (size.x < size.y ? 3 : 4) : (size.x < size.y ? 5 : 10)),
      pitch_{size.x / (columns_ + 0.9), size.y / (place_of(last_).y + 1.25)},
      radius_(std::min({pitch_.x * 0.32, pitch_.y * 0.27, 52.0})) {}

Point LevelMap::place_of(int number) const {
    const int line = (number - first_) / columns_;
    const int along = (number - first_) % columns_;
    return {line % 2 == 0 ? along : columns_ - 1 - along, line};
}

Vec LevelMap::position(int number) const {
    const Point place = place_of(number);
    return {(place.x + 0.95) * pitch_.x,
            (place.y + 0.72 + 0.08 * std::sin(place.x * 1.15 + place.y)) * pitch_.y};
}

std::optional<int> LevelMap::level_at(Vec pointer) const {
    for (int number = first_; number <= last_; ++number) {
        if ((pointer - position(number)).length() <= radius_ * 1.5) return number;
    }
    return std::nullopt;
}

int LevelMap::beside(int number, Point step) const {
    for (int other = first_; other <= last_; ++other) {
        if (place_of(other) == place_of(number) + step) return other;
    }
    const bool leads_on = step.x != 0 && (number == first_ || number == last_);
    return leads_on ? std::clamp(number + (number == first_ ? -1 : 1), 1,
                                 static_cast<int>(campaign().size()))
                    : number;
}

void LevelMap::draw_road(Canvas& canvas, const Theme& theme) const {
    Path road;
    road.move_to(position(first_));
    for (int number = first_ + 1; number <= last_; ++number) {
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
        draw_stars(canvas, at + Vec{0, size * 1.08}, radius_ * 0.38, *best, theme);
}

void LevelMap::draw(Canvas& canvas, const Progress& progress, int chosen,
                    const Theme& theme) const {
    const auto figure = [&](Sprite sprite, int number, Vec offset, double size, bool mirrored) {
        const double side = radius_ * size;
        const Vec foot = position(number) + offset * radius_;
        theme.draw(canvas, sprite, {foot.x - side / 2, foot.y - side * 0.92, side, side}, mirrored);
    };
    draw_road(canvas, theme);
    // Each kind of piece stands by the level that brings it in.
    const auto introduce = [&](Sprite sprite, auto places) {
        const auto has_it = [&](const Level& level) { return !(level.*places).empty(); };
        const int number =
            static_cast<int>(std::ranges::find_if(campaign(), has_it, &CampaignLevel::level) -
                             campaign().begin()) +
            1;
        if (number >= first_ && number <= last_)
            figure(sprite, number, {pitch_.x / radius_ / 2, -0.3}, 1.6, true);
    };
    introduce(patrol_piece.sprite, &Level::patrols);
    for (const Piece& piece : pieces) introduce(piece.sprite, piece.places);
    figure(sprites::goal, last_, {place_of(last_).y % 2 == 0 ? 1.85 : -1.85, 0.7}, 1.7, false);
    for (int number = first_; number <= last_; ++number)
        draw_stop(canvas, progress, number, number == chosen, theme);
    figure(sprites::hero, chosen, {0, -0.85}, 1.6, place_of(chosen).y % 2 != 0);
}

}  // namespace ratrun
