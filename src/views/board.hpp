#pragma once

#include "game/game.hpp"
#include "views/scene.hpp"

namespace ratrun {

/// Shows a game's maze: whole if it fits, or else round the hero, with a minimap.
class Board {
public:
    Board(const Game& game, const Theme& theme);

    struct Aids {
        bool trail = false;
        bool arrows = false;  ///< At a fork whose ways slant, each shows the key that takes it.
    };
    void draw(Canvas& canvas, Vec size, const Moment& moment, Aids aids);
    /// From the size that it was last drawn at.
    void zoom(double factor) { chosen_tile_ = chosen_tile_.value_or(tile_) * factor; }

    // As it was last drawn.
    [[nodiscard]] Point place_at(Vec position) const {
        return ratrun::place_at(terrain_.lattice(), (position - origin_) / tile_);
    }
    [[nodiscard]] Vec position_of(Vec tile) const { return origin_ + tile * tile_; }
    [[nodiscard]] Vec size() const { return size_; }

private:
    void aim(Vec hero, double pixel);
    void draw_chunks(Canvas& canvas, TileRange visible) const;
    void draw_trail(Canvas& canvas, TileRange visible, std::uint32_t turn) const;
    void draw_arrows(Canvas& canvas, Point place) const;
    void draw_minimap(Canvas& canvas, TileRange visible, const Moment& moment) const;

    const Game& game_;
    const Theme& theme_;
    AnyMaze terrain_;
    Rect bounds_;
    std::uint64_t first_key_;  // of its layers
    Vec size_;
    Vec origin_;
    double tile_ = 1;
    std::optional<double> chosen_tile_;
    bool follows_ = false;
};

}  // namespace ratrun
