#include "game/stages.hpp"

#include "formats/codes/code.hpp"
#include "game/campaign.hpp"
#include "game/daily.hpp"
#include "game/prover.hpp"
#include "maze/random.hpp"
#include "maze/say.hpp"

namespace ratrun {

Stage campaign_stage(int number) {
    const CampaignLevel& entry = campaign().at(number - 1);
    return {Mode::campaign, number, "level:" + spell(number),
            std::make_shared<const Level>(entry.level), entry.par};
}

Stage classic_stage(int number) {
    const GenerateOptions recipe = classic_recipe(number, fresh_seed());
    Stage stage = custom_stage({generate(recipe)}, to_code(recipe));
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

Stage puzzle_stage(Mode mode, int number, std::uint64_t seed, const Control& control) {
    const bool is_daily = mode == Mode::daily;
    const Grade grade = is_daily ? grade_on(number) : static_cast<Grade>(number - 1);
    Stage stage =
        custom_stage(make_puzzle(grade, is_daily ? scramble(number) : seed, control),
                     is_daily ? date_of(number) : std::string(grade_names.at(number - 1)), control);
    stage.mode = mode;
    stage.number = number;
    return stage;
}

bool has_stage_after(const Stage& stage) {
    if (stage.mode == Mode::puzzle) return true;
    return stage.mode == Mode::campaign ? stage.number < std::ssize(campaign())
                                        : recipe_named(stage.name).has_value();
}

std::string code_after(const Stage& stage) {
    if (stage.mode == Mode::campaign) return "level:" + spell(stage.number + 1);
    if (stage.mode == Mode::classic) return to_code(classic_recipe(stage.number + 1, fresh_seed()));
    GenerateOptions recipe = parse_code(stage.name);
    recipe.seed = fresh_seed();
    return to_code(recipe);
}

}  // namespace ratrun
