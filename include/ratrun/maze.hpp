#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace ratrun {

/// The most tiles that a grid may have along one side.
inline constexpr int max_side = 32767;

/// A tile's place: 0,0 is the top left, x grows to the right and y downwards.
struct Point {
    int x = 0;
    int y = 0;

    /// By x, and then by y.
    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// What a tile holds. The values are those of the `digits` format.
enum class Tile : std::uint8_t { floor = 0, wall = 1, start = 2, goal = 3 };

/// A rectangle of walls and floor, one bit a tile.
class Grid {
public:
    Grid() = default;
    /// All floor. Throws Error unless both sides are between 1 and `max_side`.
    Grid(int width, int height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width_ && p.y < height_;
    }
    /// Everything outside the grid counts as wall.
    [[nodiscard]] bool is_wall(Point p) const {
        return !contains(p) || (floor_[word_of(p)] >> (p.x % 64) & 1) == 0;
    }
    [[nodiscard]] bool is_floor(Point p) const { return !is_wall(p); }

    /// Throws Error if `p` is outside the grid.
    void set_wall(Point p, bool wall = true);
    /// Makes every tile wall, or every tile floor.
    void fill(bool wall);

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    friend struct GridBits;

    [[nodiscard]] std::size_t word_of(Point p) const {
        return static_cast<std::size_t>(p.y) * row_words_ + static_cast<std::size_t>(p.x / 64);
    }

    int width_ = 0;
    int height_ = 0;
    std::size_t row_words_ = 0;
    std::vector<std::uint64_t> floor_;
};

/// What a maze's author counts in. Cell x,y is tile 2x+1,2y+1; the tiles between are thin walls.
enum class Unit : std::uint8_t { tile, cell };

constexpr Point tile_of_cell(Point cell) {
    return {2 * cell.x + 1, 2 * cell.y + 1};
}
constexpr Point cell_of_tile(Point tile) {
    return {tile.x / 2, tile.y / 2};
}

/// A grid with its ends. Points are always tiles; `unit` only says how to show them to people.
struct Maze {
    Grid grid;
    Point start;
    std::vector<Point> goals;  ///< A route ends at the first one it touches.
    Unit unit = Unit::tile;

    [[nodiscard]] Tile tile(Point p) const;
    /// `Tile::start` moves the start, `Tile::goal` adds a goal, and the others remove a goal.
    /// Throws Error if `p` is outside the grid.
    void set(Point p, Tile tile);

    friend bool operator==(const Maze&, const Maze&) = default;
};

/// Neighbouring tiles from the start to a goal, both included.
struct Route {
    std::vector<Point> points;
    bool reached = true;  ///< False if it was asked to end at the `nearest` place, and had to.
    std::vector<Point> waypoints{};  ///< If it was asked to be `smooth`: its ends and its turns.

    /// From tile to tile: a step from one cell to the next is two.
    [[nodiscard]] std::size_t steps() const { return points.empty() ? 0 : points.size() - 1; }

    friend bool operator==(const Route&, const Route&) = default;
};

}  // namespace ratrun

template <>
struct std::hash<ratrun::Point> {
    std::size_t operator()(ratrun::Point p) const noexcept {
        return static_cast<std::size_t>(p.y) * 0x9E3779B1U + static_cast<std::size_t>(p.x);
    }
};
