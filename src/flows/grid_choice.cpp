#include "flows/grid_choice.hpp"

#include <algorithm>

#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "text/language.hpp"

namespace ratrun {

using namespace ui;

Texts grid_titles() {
    return {phrase("Squares"), phrase("Hexagons"), phrase("Triangles"), phrase("Rings"),
            phrase("Weave")};
}

Element grid_choice(std::string& grid, Act changed) {
    return choice("grid", grid_names(), grid_titles(), grid, std::move(changed))
        .named(phrase("Grid"));
}

Element cell_size_fields(GenerateOptions& recipe, int most, const Act& changed) {
    return grid_of(recipe).kind == GridKind::round
               ? number("rings", 2, most, recipe.height, changed)
               : size_fields("", most, recipe.width, recipe.height, changed);
}

void suit_to_grid(GenerateOptions& recipe) {
    const GridKind kind = grid_of(recipe).kind;
    const int least = kind == GridKind::square ? 1 : 2;
    const int most = kind == GridKind::square ? limits::cells_a_side : limits::other_grid_side;
    recipe.height = std::clamp(recipe.height, recipe.width == 1 ? 2 : least, most);
    recipe.width = kind == GridKind::round ? recipe.height : std::clamp(recipe.width, least, most);
    if (std::ranges::count(generators_for(kind), recipe.algorithm) == 0)
        recipe.algorithm = GenerateOptions{}.algorithm;
    const auto [start, goal] = named_ends(recipe);
    if (!grid_of(recipe).contains(start) || !grid_of(recipe).contains(goal))
        recipe.ends = GenerateOptions{}.ends;
}

}  // namespace ratrun
