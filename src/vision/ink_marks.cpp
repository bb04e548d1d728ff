#include "vision/ink_marks.hpp"

#include <set>

#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "vision/end_marks.hpp"

namespace ratrun {
namespace {

/// Marks of one colour that touch are one mark, as when a dot spills over its tile.
bool touch(const std::vector<Point>& tiles, Unit unit) {
    return manhattan(tiles.front(), tiles.back()) <= 4 * tiles_a_step(unit) && tiles.size() <= 9;
}

}  // namespace

void InkMarks::add(Ink ink, Point tile) {
    if (ink == Ink::green) green_.push_back(tile);
    if (ink == Ink::red) red_.push_back(tile);
    if (ink == Ink::other) others_.push_back(tile);
}

std::vector<Point> InkMarks::tips_of_route(const Draft& draft) const {
    constexpr std::size_t shortest = 4;
    const std::size_t count = green_.size() + red_.size() + others_.size();
    const bool is_one_colour = std::max({green_.size(), red_.size(), others_.size()}) == count;
    if (count < (is_one_colour ? most_goals + 1 : shortest)) return {};
    std::set<std::size_t> left;
    for (const auto* tiles : {&green_, &red_, &others_}) {
        for (const Point tile : *tiles) left.insert(index_of(draft.grid, tile));
    }
    const int step = tiles_a_step(draft.unit);
    const auto onward = [&](Point tile) {
        std::vector<Point> found;
        for (const Point way : directions) {
            const Point next = tile + Point{way.x * step, way.y * step};
            if (draft.grid.is_floor(tile + way) && draft.grid.contains(next) &&
                left.contains(index_of(draft.grid, next)))
                found.push_back(next);
        }
        return found;
    };
    // From anywhere on a line, it can be eaten up in two directions.
    const Point first = (!green_.empty() ? green_ : !red_.empty() ? red_ : others_).front();
    left.erase(index_of(draft.grid, first));
    std::vector<Point> tips = onward(first);
    if (tips.empty() || tips.size() > 2) return {};
    for (Point& tip : tips) {
        for (std::vector<Point> next{tip}; next.size() == 1; next = onward(tip))
            left.erase(index_of(draft.grid, tip = next[0]));
    }
    tips.resize(2, first);
    const auto is_midway = [&](const std::vector<Point>& mark) {
        return mark.size() == 1 && std::ranges::count(tips, mark[0]) == 0;
    };
    return left.empty() && !is_midway(green_) && !is_midway(red_) ? tips : std::vector<Point>{};
}

void InkMarks::apply(Draft& draft) const {
    if (const std::vector<Point> tips = tips_of_route(draft); !tips.empty()) {
        const auto mark_at = [&](Point tip) {
            const auto is_among = [&](const auto& tiles) {
                return std::ranges::count(tiles, tip) > 0;
            };
            return EndMark{{tip},
                           is_among(green_) ? green_tint
                           : is_among(red_) ? red_tint
                                            : Tint{}};
        };
        return take_as_ends(mark_at(tips[0]), mark_at(tips[1]), draft);
    }
    if (!green_.empty()) draft.start = green_[green_.size() / 2];
    if (green_.size() > 1 && !touch(green_, draft.unit)) {
        draft.start_doubt = say("there is green at both {} and {}",
                                shown(draft.unit, green_.front()), shown(draft.unit, green_.back()))
                                .offering({{"start"}});
    }
    draft.goals = red_;
    if (red_.size() > most_goals) {
        draft.goal_doubt =
            say("there is red in {} places, as if a route were drawn in", red_.size())
                .offering({{"goal"}});
    }
    if (!others_.empty())
        draft.guesses.push_back(
            {"colours", say("colours other than the walls', green and red are read as floor")});
}

}  // namespace ratrun
