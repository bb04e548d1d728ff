#pragma once

#include "draw/geometry.hpp"
#include "ratrun/maze.hpp"

/// Mazes are drawn in tiles: tile x,y is the unit square whose top left corner is x,y.
namespace ratrun {

inline Vec vec(Point p) {
    return {1.0 * p.x, 1.0 * p.y};
}
inline Rect square(Point tile) {
    return Rect::at(vec(tile), {1, 1});
}
inline Vec centre(Point tile) {
    return square(tile).centre();
}
inline Point tile_under(Vec place) {
    const auto whole = [](double value) {
        return static_cast<int>(std::clamp(std::floor(value), -1e6, 1e6));
    };
    return {whole(place.x), whole(place.y)};
}

/// A rectangle of tiles, both corners included.
struct TileRange {
    Point first;
    Point last;

    static TileRange of(const Grid& grid) { return {{}, {grid.width() - 1, grid.height() - 1}}; }
    static TileRange under(const Rect& area) {
        return {tile_under(area.corner()), tile_under(area.far_corner() - Vec{1e-6, 1e-6})};
    }

    [[nodiscard]] int width() const { return last.x - first.x + 1; }
    [[nodiscard]] int height() const { return last.y - first.y + 1; }
    [[nodiscard]] bool is_empty() const { return width() <= 0 || height() <= 0; }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= first.x && p.y >= first.y && p.x <= last.x && p.y <= last.y;
    }
    [[nodiscard]] TileRange grown(int by) const {
        return {first - Point{by, by}, last + Point{by, by}};
    }
    [[nodiscard]] Rect area() const { return square(first) | square(last); }

    void for_each(const auto& visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) visit(Point{x, y});
        }
    }

    friend TileRange operator&(const TileRange& a, const TileRange& b) {
        return {{std::max(a.first.x, b.first.x), std::max(a.first.y, b.first.y)},
                {std::min(a.last.x, b.last.x), std::min(a.last.y, b.last.y)}};
    }
};

inline Rect bounds(const Grid& grid) {
    return TileRange::of(grid).area();
}

}  // namespace ratrun
