#include "formats/codes/recipe.hpp"

#include "formats/codes/code.hpp"
#include "generate/generators.hpp"
#include "maze/cell_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {

const std::vector<RecipeOption>& recipe_options() {
    using Recipe = GenerateOptions;
    using Typed = std::string_view;
    static const std::vector<RecipeOption> table{
        {"algorithm", "NAME",
         say("The generator: {} (default {})", listed(generators_for(GridKind::square)),
             Recipe{}.algorithm),
         [](Recipe& recipe, Typed name) { recipe.algorithm = name; },
         [](const Recipe& recipe) { return lower_case(recipe.algorithm); }},
        {"size", "WxH", say("Cells across and down (default 20x15), or rings; for a ground, tiles"),
         [](Recipe& recipe, Typed text) {
             const Point size = parse_size(text);
             recipe.width = size.x;
             recipe.height = size.y;
         },
         [](const Recipe& recipe) { return spell(recipe.width) + "x" + spell(recipe.height); }},
        {"seed", "N", say("The same seed gives the same maze (default: a random one)"),
         [](Recipe& recipe, Typed seed) { recipe.seed = parse_seed(seed); },
         [](const Recipe& recipe) { return spell(recipe.seed); }, false},
        {"loops", "PERCENT", say("Also open this share of the inner walls"),
         [](Recipe& recipe, Typed share) { recipe.loops = parse_percent(share); },
         [](const Recipe& recipe) { return spell(loop_share(recipe.loops) / 100.0); }},
        {"grid", "NAME",
         say("The shape of the cells: {} (default {})", listed(grid_names()), Recipe{}.grid),
         [](Recipe& recipe, Typed name) { recipe.grid = name_of(grid_named(name)); },
         [](const Recipe& recipe) { return name_of(grid_of(recipe).kind); }},
        {"ends", "ENDS",
         say("The start and the goal: corners (default), random, farthest, or two cells such as 3,0-7,14"),
         [](Recipe& recipe, Typed ends) { recipe.ends = ends; },
         [](const Recipe& recipe) { return recipe.ends; }, false},
        {"density", "PERCENT", say("For scatter: this share of the tiles is wall (default 30)"),
         [](Recipe& recipe, Typed share) { recipe.density = parse_percent(share); },
         [](const Recipe& recipe) { return spell(loop_share(recipe.density) / 100.0); }, false},
    };
    return table;
}

GenerateOptions recipe_of(const TypedRecipe& typed, GenerateOptions usual) {
    for (const RecipeOption& option : recipe_options()) {
        const auto given = typed.find(option.name);
        if (given != typed.end() && !trim(given->second).empty())
            option.read(usual, with_plain_punctuation(given->second));
    }
    return usual;
}

}  // namespace ratrun
