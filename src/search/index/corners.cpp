#include "search/index/corners.hpp"

#include <bit>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"

namespace ratrun {
namespace {

/// The tiles of a word that have a wall diagonally next to them, with floor on both sides of it.
std::uint64_t corner_bits(const Grid& grid, std::size_t word, int y) {
    const auto [floor, right, down, left, up] = GridBits::around(grid, word, y);
    std::uint64_t corners = 0;
    for (const int row : {y - 1, y + 1}) {
        if (row < 0 || row == grid.height()) continue;
        const std::array<std::uint64_t, 5> beside = GridBits::around(grid, word, row);
        corners |= floor & beside[0] & ((right & ~beside[1]) | (left & ~beside[3]));
    }
    return corners;
}

int floor_run_right(const Grid& grid, Point from) {
    const std::uint64_t* row = GridBits::row(grid, from.y);
    std::size_t word = static_cast<unsigned>(from.x) / 64;
    std::uint64_t stops = ~row[word] & ~std::uint64_t{1} << (from.x & 63);
    while (stops == 0 && word + 1 < GridBits::row_words(grid)) stops = ~row[++word];
    return static_cast<int>(word) * 64 + std::countr_zero(stops) - from.x - 1;
}

int floor_run_left(const Grid& grid, Point from) {
    const std::uint64_t* row = GridBits::row(grid, from.y);
    std::size_t word = static_cast<unsigned>(from.x) / 64;
    std::uint64_t stops = ~row[word] & ((std::uint64_t{1} << (from.x & 63)) - 1);
    while (stops == 0 && word > 0) stops = ~row[--word];
    return from.x - static_cast<int>(word) * 64 - 64 + std::countl_zero(stops);
}

}  // namespace

Corners::Corners(const Grid& grid, int moves)
    : grid_(grid),
      moves_(moves),
      corners_(grid),
      clear_rows_(grid),
      clear_columns_(solid_grid(grid.height(), grid.width())) {
    for (int y = 0; y < grid.height(); ++y) {
        for (std::size_t word = 0; word < GridBits::row_words(grid); ++word) {
            const std::uint64_t corners = corner_bits(grid, word, y);
            GridBits::row(corners_, y)[word] = corners;
            GridBits::row(clear_rows_, y)[word] &= ~corners;
            before_word_.push_back(places_.size());
            GridBits::for_each(corners, word, y, [&](Point place) { places_.push_back(place); });
        }
    }
    if (moves == 8)
        GridBits::for_each(clear_rows_,
                           [&](Point p) { GridBits::open(clear_columns_, {p.y, p.x}); });
}

std::size_t Corners::count_in(const Grid& grid) {
    std::size_t count = 0;
    for (int y = 0; y < grid.height(); ++y) {
        for (std::size_t word = 0; word < GridBits::row_words(grid); ++word)
            count += std::popcount(corner_bits(grid, word, y));
    }
    return count;
}

std::size_t Corners::bytes() const {
    return 3 * area(grid_) / 8 + bytes_of(before_word_) + bytes_of(places_);
}

inline int Corners::clear_run(Point from, int direction) const {
    const Grid& lines = direction % 2 == 0 ? clear_rows_ : clear_columns_;
    const Point along = direction % 2 == 0 ? from : Point{from.y, from.x};
    return direction < 2 ? floor_run_right(lines, along) : floor_run_left(lines, along);
}

CornerId Corners::id_of(Point corner) const {
    const std::size_t word = static_cast<unsigned>(corner.x) / 64;
    const std::uint64_t before =
        GridBits::row(corners_, corner.y)[word] & ((std::uint64_t{1} << (corner.x & 63)) - 1);
    return before_word_[corner.y * GridBits::row_words(corners_) + word] + std::popcount(before);
}

void Corners::look_around(Point from, std::vector<CornerLink>& links) const {
    const Metric metric(moves_);
    const auto link_if_corner = [&](Point tile) {
        if (corners_.is_floor(tile)) links.push_back({id_of(tile), metric.between(from, tile)});
    };
    // What stops one line hides all that lies as far out on the lines after it.
    const auto scan = [&](Point at, int direction, int& reach) {
        const int run = reach > 0 ? clear_run(at, direction) : 0;
        if (run >= reach) return;
        reach = run;
        const Point step = directions[direction];
        link_if_corner({at.x + step.x * (run + 1), at.y + step.y * (run + 1)});
    };
    std::array<int, 4> reaches{max_side, max_side, max_side, max_side};
    for (int direction = 0; direction < 4; direction += moves_ == 8 ? 1 : 2)
        scan(from, direction, reaches[direction]);

    const auto fan_out = [&](Point step, int one_side, int other_side) {
        int one_reach = reaches[one_side];
        int other_reach = reaches[other_side];
        for (Point at = from + step;; at = at + step) {
            if (moves_ == 8 &&
                (grid_.is_wall({at.x - step.x, at.y}) || grid_.is_wall({at.x, at.y - step.y})))
                return;
            if (clear_rows_.is_wall(at)) return link_if_corner(at);
            scan(at, one_side, one_reach);
            scan(at, other_side, other_reach);
        }
    };
    if (moves_ == 8) {
        for (int side = 0; side < 4; ++side)
            fan_out(directions[side] + directions[(side + 1) % 4], side, (side + 1) % 4);
    } else {
        fan_out({0, 1}, 0, 2);
        fan_out({0, -1}, 0, 2);
    }
}

void Corners::attach(Point end, std::vector<CornerLink>& links) const {
    if (corners_.is_floor(end)) {
        links.push_back({id_of(end), 0});
    } else {
        look_around(end, links);
    }
}

std::optional<LinkTable> Corners::all_links(std::size_t most, Pacer& pacer) const {
    LinkTable table;
    table.links.reserve(std::min(most, 12 * size()));
    for (const Point place : places_) {
        look_around(place, table.links);
        table.end_corner();
        if (table.links.size() > most) return std::nullopt;
        pacer.idle(16);
    }
    return table;
}

}  // namespace ratrun
