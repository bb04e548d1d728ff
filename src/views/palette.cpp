#include "views/palette.hpp"

namespace ratrun {
namespace {

constexpr int tools = tool_symbols.size();

Rect place_of(Vec size, int tool) {
    const int rows = size.x / tools < size.y / 2 ? 2 : 1;
    const int columns = tools / rows;
    const double side = std::min(size.x / columns, size.y / rows);
    const int row = tool / columns;
    return Rect::at(size / 2 + Vec{tool % columns - columns / 2.0, row - rows / 2.0} * side,
                    {side, side});
}

}  // namespace

void draw_palette(Canvas& canvas, Vec size, int chosen, const Theme& theme) {
    using enum Sprite;
    constexpr std::array<Sprite, tools> sprites{
        wall,     floor,        hero,    goal, sleeping_cat, patrolling_cat, hunting_cat,
        fast_cat, pouncing_cat, copycat, box,  plate,        shut_gate,      hole};
    for (int tool = 0; tool < tools; ++tool) {
        const Rect place = place_of(size, tool).grown(-2.5);
        const Rect inside = place.grown(-place.width / 7);
        draw_shape(canvas, Path::box(place, 9), tool == chosen ? theme.accent : theme.panel,
                   {theme.ink, tool == chosen ? 4.0 : 2.0});
        if (sprites[tool] <= floor && sprites[tool] >= wall)
            draw_shape(canvas, Path::box(inside, 5),
                       sprites[tool] == wall ? theme.wall_top : theme.floor,
                       {theme.wall_line, 1.5, 2, sprites[tool] == wall ? 0.0 : 3.0});
        if (sprites[tool] != floor)
            theme.draw(canvas, sprites[tool], sprites[tool] == wall ? inside : place.grown(-2));
    }
}

int tool_at(Vec size, Vec place) {
    int nearest = 0;
    const auto distance = [&](int tool) {
        return (place_of(size, tool).centre() - place).length();
    };
    for (int tool = 1; tool < tools; ++tool) {
        if (distance(tool) < distance(nearest)) nearest = tool;
    }
    return nearest;
}

}  // namespace ratrun
