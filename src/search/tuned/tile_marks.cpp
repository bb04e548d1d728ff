#include "search/tuned/tile_marks.hpp"

#include <algorithm>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"

namespace ratrun {

TileMarks::TileMarks(const Grid& grid)
    : stride_(grid.width() + 2),
      height_(grid.height()),
      marks_(std::size_t{stride_} * (height_ + 2), wall),
      marked_before_{height_, -1},
      marked_now_{height_, -1} {
    for (int y = 0; y < height_; ++y) expand_row(grid, y, 0, wall, &marks_[index_of({0, y})]);
}

void TileMarks::begin_query() {
    constexpr int stamp_unit = 16;
    constexpr int last_stamp = 14 * stamp_unit;
    marked_before_ = {std::min(marked_before_.first, marked_now_.first),
                      std::max(marked_before_.last, marked_now_.last)};
    if (fresh_ == last_stamp) {
        const auto begin = marks_.begin() + index_of({0, marked_before_.first});
        const auto end = marks_.begin() + index_of({0, marked_before_.last + 1});
        std::transform(begin, std::max(begin, end), begin,
                       [](std::uint8_t mark) { return mark == wall ? wall : 0; });
        marked_before_ = {height_, -1};
        fresh_ = 0;
    }
    fresh_ += stamp_unit;
    marked_now_ = {0, height_ - 1};
}

void TileMarks::confine(Point centre, int reach) {
    marked_now_ = {std::max(0, centre.y - reach), std::min(height_ - 1, centre.y + reach)};
}

Route TileMarks::trace(Point end, std::size_t length) const {
    const std::array<TileIndex, 4> step = steps();
    Route route{std::vector<Point>(length + 1)};
    TileIndex at = index_of(end);
    for (std::size_t i = length; i > 0; --i) {
        route.points[i] = end;
        const int entered = marks_[at] % rank_unit;
        at -= step[entered];
        end = end - directions[entered];
    }
    route.points[0] = end;
    return route;
}

}  // namespace ratrun
