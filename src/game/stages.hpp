#pragma once

#include "game/progress.hpp"
#include "ratrun/generate.hpp"

namespace ratrun {

Stage campaign_stage(int number);
Stage classic_stage(int number, const Control& control = {});
Stage generated_stage(GenerateOptions recipe, const Control& control = {});
Stage custom_stage(Level level, std::string name, const Control& control = {});

/// What follows a win: the next level, or a new maze from the same recipe. Nothing after the
/// campaign's last level or a file.
std::optional<Stage> stage_after(const Stage& stage, const Control& control = {});
bool has_stage_after(const Stage& stage);

}  // namespace ratrun
