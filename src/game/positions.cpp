#include "game/positions.hpp"

#include <algorithm>
#include <bit>

#include "maze/random.hpp"

namespace ratrun {

std::uint32_t& Positions::slot_for(const State& state) {
    std::uint64_t hash = std::uint64_t{state.turn % phases_} << 32 |
                         std::uint64_t{state.eaten} << 16 | state.hero.y << 8 | state.hero.x;
    for (const auto& places : {state.chasers, state.boxes}) {
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 3>>(places))
            hash = std::rotl(hash * 0x9E3779B97F4A7C15, 29) ^ word;
    }
    for (hash = scramble(hash);; ++hash) {
        std::uint32_t& slot = slots_[hash & (slots_.size() - 1)];
        if (slot == 0) return slot;
        const State& known = states_[slot - 1];
        if (known.hero == state.hero && known.eaten == state.eaten &&
            known.turn % phases_ == state.turn % phases_ && known.chasers == state.chasers &&
            known.boxes == state.boxes)
            return slot;
    }
}

std::pair<std::uint32_t, bool> Positions::add(State state) {
    std::sort(state.boxes.begin(), state.boxes.begin() + boxes_,
              [](SmallPoint a, SmallPoint b) { return a.y * 256 + a.x < b.y * 256 + b.x; });
    if (2 * states_.size() >= slots_.size()) {
        slots_.assign(std::max<std::size_t>(1024, 4 * slots_.size()), 0);
        for (std::uint32_t number = 0; number < states_.size(); ++number)
            slot_for(states_[number]) = number + 1;
    }
    std::uint32_t& slot = slot_for(state);
    if (slot != 0) return {slot - 1, false};
    states_.push_back(state);
    slot = states_.size();
    return {slot - 1, true};
}

}  // namespace ratrun
