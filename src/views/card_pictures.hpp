#pragma once

#include "game/level.hpp"
#include "views/theme.hpp"

/// The pictures on buttons, by which a child who cannot read yet finds the way.
namespace ratrun {

enum class CardPicture : std::uint8_t {
    map,
    puzzles,
    classic,
    custom,
    editor,
    lab,
    page,
    photo,
    name,
    pack,
    book
};

void draw_card_picture(Canvas& canvas, Vec size, CardPicture picture, const Theme& theme);
/// A leaf of a calendar, with a flame for a streak.
void draw_daily_picture(Canvas& canvas, Vec size, std::string_view day, int streak,
                        const Theme& theme);
/// A piece, or one of the editor's other tools.
void draw_piece_picture(Canvas& canvas, Vec size, const Piece& piece, const Theme& theme);

}  // namespace ratrun
