#pragma once

#include "design/line_art.hpp"
#include "draw/tiles.hpp"

namespace ratrun {

/// What lies at each place of a drawn shape. It is worked out here, and not by a platform's
/// painter, so that a seed gives the same maze everywhere.
class ShapeMap {
public:
    /// An ornament lies outside the maze's part, and a detail on it.
    enum class Kind : std::uint8_t { paper, ornament, floor, detail };
    static constexpr int pixels_a_unit = 4;

    /// Of one of `drawn_shapes()`.
    explicit ShapeMap(int shape);

    [[nodiscard]] Kind at(Vec place) const {
        const Vec pixel = (place + Vec{margin, margin}) * pixels_a_unit;
        return std::min(pixel.x, pixel.y) < 0 || std::max(pixel.x, pixel.y) >= side
                   ? Kind::paper
                   : pixels_[static_cast<int>(pixel.y) * side + static_cast<int>(pixel.x)];
    }
    [[nodiscard]] bool is_in_outline(Vec place) const { return at(place) >= Kind::floor; }
    /// Of all that is drawn.
    [[nodiscard]] const Rect& box() const { return box_; }

private:
    static constexpr int margin = 10;
    static constexpr int side = (100 + 2 * margin) * pixels_a_unit;

    void paint_row(int y, double left, double right, Kind kind);
    void fill(const std::vector<Vec>& ring, Kind kind);
    void trace(const std::vector<Vec>& line, double radius, Kind kind);

    std::vector<Kind> pixels_;
    Rect box_ = Rect::at(art_square.centre(), {});
};

}  // namespace ratrun
