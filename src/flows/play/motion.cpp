#include "flows/play/motion.hpp"

namespace ratrun {

void Motion::advance(const Attempt& attempt, double seconds, double pace,
                     const std::function<void(const Moment&)>& arrived) {
    const std::vector<State>& states = attempt.states();
    const bool undone = moment_.to.turn >= states.size() || states[moment_.to.turn] != moment_.to;
    if (undone) moment_ = {moment_.to, states.back(), moment_.to.turn > states.size() ? 1.0 : 0.0};
    if (caught_up(attempt)) {
        moment_.ending += seconds;
        return;
    }
    constexpr double catch_up_seconds = 0.2;
    const double behind = static_cast<double>(states.size() - moment_.to.turn) - moment_.progress;
    double steps = seconds * std::max(1 / pace, behind / catch_up_seconds);
    while (steps > 0 && !caught_up(attempt)) {
        if (moment_.progress >= 1) moment_ = {moment_.to, states[moment_.to.turn + 1], 0};
        const double left = 1 - moment_.progress;
        moment_.progress = steps >= left ? 1 : moment_.progress + steps;
        steps -= left;
        if (moment_.progress >= 1 && moment_.to.turn > moment_.from.turn) arrived(moment_);
    }
}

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
