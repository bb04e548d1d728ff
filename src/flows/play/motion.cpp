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

}  // namespace ratrun
