#include "flows/play/effects.hpp"

namespace ratrun {

std::vector<Effect> effects_of(const Level& level, const Moment& moment) {
    const auto& [from, to, progress, ending] = moment;
    if (to.status == Status::caught) return {Effect::caught};
    if (to.status == Status::won) return {Effect::cheese, Effect::clear};
    const bool hides = to.hero != from.hero && is_among(level.holes, to.hero);
    std::vector<Effect> effects{to.eaten != from.eaten   ? Effect::cheese
                                : to.boxes != from.boxes ? Effect::push
                                : hides                  ? Effect::hole
                                                         : Effect::step};
    for (const Point gate : level.gates) {
        if (is_gate_open(level, from, gate) != is_gate_open(level, to, gate))
            effects.push_back(Effect::gate);
    }
    const std::vector<CatStep> before = cat_steps(level, from);
    const std::vector<CatStep> after = cat_steps(level, to);
    for (std::size_t i = 0; i < before.size(); ++i) {
        const CatKind kind = before[i].kind;
        if (before[i].at != after[i].at && kind >= CatKind::fast)
            effects.push_back(kind == CatKind::fast      ? Effect::dash
                              : kind == CatKind::pouncer ? Effect::pounce
                                                         : Effect::mimic);
    }
    return effects;
}

}  // namespace ratrun
