#include "flows/recipe_fields.hpp"

#include <algorithm>
#include <cmath>

#include "generate/generators.hpp"
#include "lab/algorithms.hpp"
#include "maze/limits.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

using namespace ui;

void suit_to_grid(GenerateOptions& recipe) {
    const GridKind kind = grid_of(recipe).kind;
    const int least = kind == GridKind::square ? 1 : 2;
    const int most = kind == GridKind::square ? limits::cells_a_side : limits::other_grid_side;
    recipe.height = std::clamp(recipe.height, recipe.width == 1 ? 2 : least, most);
    recipe.width = kind == GridKind::round ? recipe.height : std::clamp(recipe.width, least, most);
    if (std::ranges::count(generators_for(kind), recipe.algorithm) == 0)
        recipe.algorithm = GenerateOptions{}.algorithm;
    if (is_ground(recipe)) recipe.loops = 0;
    if (recipe.algorithm != "scatter") recipe.density = GenerateOptions{}.density;
    const auto [start, goal] = named_ends(recipe);
    if (!grid_of(recipe).contains(start) || !grid_of(recipe).contains(goal))
        recipe.ends = GenerateOptions{}.ends;
}

}  // namespace

Texts grid_titles() {
    return {phrase("Squares"), phrase("Hexagons"), phrase("Triangles"), phrase("Rings"),
            phrase("Weave")};
}

Element algorithm_choice(const std::string& id, const Texts& names, std::string& chosen,
                         const Act& changed) {
    Texts titles;
    for (const std::string& name : names) titles.push_back(translated(algorithm_named(name).title));
    return choice(id, names, titles, chosen, changed).named(phrase("Algorithm"));
}

Elements recipe_fields(GenerateOptions& recipe, int most, const Act& changed) {
    const Act suit = [&recipe, changed] {
        suit_to_grid(recipe);
        changed();
    };
    const GridKind kind = grid_of(recipe).kind;
    const bool scatters = recipe.algorithm == "scatter";
    double& share = scatters ? recipe.density : recipe.loops;
    int percent = static_cast<int>(std::lround(share));
    Element loops = number(scatters ? "density" : "loops", 0, 100, percent, {})
                        .hinted("%")
                        .named(scatters ? phrase("Walls") : phrase("Loops"))
                        .enabled_if(scatters || !is_ground(recipe));
    loops.act = [&share, changed](const Value& given) {
        share = std::clamp(given.number, 0, 100);
        changed();
    };
    return {choice("grid", grid_names(), grid_titles(), recipe.grid, suit).named(phrase("Grid")),
            algorithm_choice("generator", generators_for(kind), recipe.algorithm, suit),
            (kind == GridKind::round ? number("rings", 2, most, recipe.height, suit)
                                     : size_fields("", most, recipe.width, recipe.height, suit))
                .named(phrase("Size")),
            std::move(loops)};
}

}  // namespace ratrun
