#pragma once

#include <functional>

#include "game/attempt.hpp"
#include "views/scene.hpp"

namespace ratrun {

/// What the board shows, which follows the game a little behind. Moves count the moment they are
/// made, so none is lost to an animation; the further the picture lags, the faster it goes.
class Motion {
public:
    explicit Motion(const State& state) : moment_{state, state} {}

    /// `pace` is the seconds that one step takes. Calls `arrived` for each new state that is
    /// reached.
    void advance(const Attempt& attempt, double seconds, double pace,
                 const std::function<void(const Moment&)>& arrived);

    void skip_to(const State& state) { moment_ = {state, state, 1, Moment::ending_seconds}; }

    [[nodiscard]] const Moment& moment() const { return moment_; }
    [[nodiscard]] bool caught_up(const Attempt& attempt) const {
        return moment_.progress >= 1 && moment_.to == attempt.state();
    }
    [[nodiscard]] bool at_rest(const Attempt& attempt) const {
        return caught_up(attempt) &&
               (moment_.to.status == Status::playing || moment_.ending >= Moment::ending_seconds);
    }

private:
    Moment moment_;
};

/// What is heard as the picture arrives at a new state.
std::vector<Effect> effects_of(const Level& level, const Moment& moment);

}  // namespace ratrun
