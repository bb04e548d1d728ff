#include "views/palette.hpp"

namespace ratrun {
namespace {

Rect place_of(Vec size, int tool) {
    const auto tools = static_cast<int>(editor_tools().size());
    const int rows = size.x / tools < size.y / 2 ? 2 : 1;
    const int columns = (tools + rows - 1) / rows;
    const double side = std::min(size.x / columns, size.y / rows);
    const int row = tool / columns;
    return Rect::at(size / 2 + Vec{tool % columns - columns / 2.0, row - rows / 2.0} * side,
                    {side, side});
}

}  // namespace

const std::vector<Piece>& editor_tools() {
    static const std::vector<Piece> tools = [] {
        std::vector<Piece> all{{.symbol = '#', .sprite = "wall", .title = say("Wall")},
                               {.symbol = '.', .sprite = "floor", .title = say("Rub out")},
                               {.symbol = 'S', .sprite = "hero", .title = say("Start")},
                               {.symbol = 'G', .sprite = "goal", .title = say("Goal")},
                               pieces[0],
                               patrol_piece};
        all.insert(all.end(), pieces.begin() + 1, pieces.end());
        return all;
    }();
    return tools;
}

void draw_palette(Canvas& canvas, Vec size, int chosen, const Theme& theme) {
    for (int tool = 0; tool < std::ssize(editor_tools()); ++tool) {
        const Sprite sprite = editor_tools()[tool].sprite;
        const bool is_wall = sprite == sprites::wall;
        const Rect place = place_of(size, tool).grown(-2.5);
        const Rect inside = place.grown(-place.width / 7);
        draw_shape(canvas, Path::box(place, 9), tool == chosen ? theme.accent : theme.panel,
                   {theme.ink, tool == chosen ? 4.0 : 2.0});
        if (is_wall || sprite == sprites::floor)
            draw_shape(canvas, Path::box(inside, 5), is_wall ? theme.wall_top : theme.floor,
                       {theme.wall_line, 1.5, 2, is_wall ? 0.0 : 3.0});
        if (sprite != sprites::floor)
            theme.draw(canvas, sprite, is_wall ? inside : place.grown(-2));
    }
}

int tool_at(Vec size, Vec place) {
    int nearest = 0;
    const auto distance = [&](int tool) {
        return (place_of(size, tool).centre() - place).length();
    };
    for (int tool = 1; tool < std::ssize(editor_tools()); ++tool) {
        if (distance(tool) < distance(nearest)) nearest = tool;
    }
    return nearest;
}

}  // namespace ratrun
