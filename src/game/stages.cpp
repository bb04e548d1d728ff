#include "game/stages.hpp"

#include "formats/code.hpp"
#include "game/campaign.hpp"
#include "game/prover.hpp"
#include "maze/random.hpp"
#include "maze/say.hpp"

namespace ratrun {

Stage generated_stage(GenerateOptions recipe, const Control& control) {
    recipe.control = control;
    return custom_stage({generate(recipe)}, to_code(recipe), control);
}

Stage campaign_stage(int number) {
    const CampaignLevel& entry = campaign().at(number - 1);
    return {Mode::campaign, number, "level:" + spell(number),
            std::make_shared<const Level>(entry.level), entry.par};
}

Stage classic_stage(int number, const Control& control) {
    Stage stage = generated_stage(classic_recipe(number, fresh_seed()), control);
    stage.mode = Mode::classic;
    stage.number = number;
    return stage;
}

Stage custom_stage(Level level, std::string name, const Control& control) {
    check_level(level);
    const auto moves = best_moves(level, first_state(level), control);
    return {Mode::custom, 0, std::move(name), std::make_shared<const Level>(std::move(level)),
            moves ? static_cast<int>(moves->size()) : -1};
}

bool has_stage_after(const Stage& stage) {
    return stage.mode == Mode::campaign ? stage.number < std::ssize(campaign())
                                        : recipe_named(stage.name).has_value();
}

std::optional<Stage> stage_after(const Stage& stage, const Control& control) {
    if (!has_stage_after(stage)) return std::nullopt;
    if (stage.mode == Mode::campaign) return campaign_stage(stage.number + 1);
    if (stage.mode == Mode::classic) return classic_stage(stage.number + 1, control);
    GenerateOptions recipe = recipe_named(stage.name).value();
    recipe.seed = fresh_seed();
    return generated_stage(recipe, control);
}

}  // namespace ratrun
