#pragma once

#include "game/progress.hpp"
#include "ratrun/control.hpp"

namespace ratrun {

Stage campaign_stage(int number);
Stage classic_stage(int number);
/// `number` is as in Stage. A day has a seed of its own.
Stage puzzle_stage(Mode mode, int number, std::uint64_t seed, const Control& control = {});
Stage custom_stage(Level level, std::string name, const Control& control = {});

/// Whether a win leads on: not after the campaign's last level, or a file.
bool has_stage_after(const Stage& stage);
/// The code of the next level, or of a new maze from the same recipe.
std::string code_after(const Stage& stage);

}  // namespace ratrun
