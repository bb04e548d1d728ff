#include "game/adviser.hpp"

#include "game/prover.hpp"

namespace ratrun {

void Adviser::consider(const std::shared_ptr<const Level>& level, const State& state) {
    plan_.clear();
    advice_ = Advice::thinking;
    search_.start(
        [level, state](const std::stop_token& stop) { return best_moves(*level, state, {stop}); });
}

void Adviser::follow(Move move, const std::shared_ptr<const Level>& level, const State& state) {
    if (!plan_.empty() && plan_.front() == move) {
        plan_.pop_front();
    } else if (advice_ != Advice::off && advice_ != Advice::lost) {
        consider(level, state);
    }
}

void Adviser::dismiss() {
    search_.cancel();
    plan_.clear();
    advice_ = Advice::off;
}

bool Adviser::poll() {
    const auto result = search_.take();
    if (!result) return false;
    advice_ = *result ? Advice::ready : Advice::lost;
    if (*result) plan_.assign((*result)->begin(), (*result)->end());
    return true;
}

}  // namespace ratrun
