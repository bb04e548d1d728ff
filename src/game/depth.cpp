#include "game/depth.hpp"

#include <algorithm>

#include "game/positions.hpp"
#include "game/walk.hpp"

namespace ratrun {

// Breadth-first, since a solution at par reaches each of its positions as early as can be.
Depth depth_of(const Level& level, std::size_t most_positions) {
    constexpr int never = 1 << 20;
    /// The fewest detours to a position, for arriving outside one and within one.
    struct Detours {
        int outside = never;
        int within = never;
    };
    const Walk walk(level);
    Positions positions(level);
    positions.add(first_state(level));
    std::vector<Detours> fewest{{0, never}};
    Depth depth{.detours = never};
    if (walk(positions[0]) >= Walk::endless) return {};
    for (std::uint32_t taken = 0; taken < positions.size(); ++taken) {
        const State state = positions[taken];
        const Detours so_far = fewest[taken];
        if (depth.par >= 0 && state.turn >= static_cast<unsigned>(depth.par)) break;
        if (positions.size() > most_positions) return {.positions = positions.size()};
        const int walk_before = walk(state);
        for (const Move move : all_moves) {
            const std::optional<State> next = next_state(level, state, move);
            if (!next || next->status == Status::caught) continue;
            if (next->status == Status::won) {
                depth = {static_cast<int>(next->turn),
                         std::min({depth.detours, so_far.outside, so_far.within})};
                continue;
            }
            const auto [number, is_new] = positions.add(*next);
            if (is_new) fewest.emplace_back();
            if (positions[number].turn != next->turn) continue;
            const Detours now = move == Move::wait ? so_far
                                : walk(*next) > walk_before
                                    ? Detours{never, std::min(so_far.outside + 1, so_far.within)}
                                    : Detours{std::min(so_far.outside, so_far.within), never};
            fewest[number] = {std::min(fewest[number].outside, now.outside),
                              std::min(fewest[number].within, now.within)};
        }
    }
    return {depth.par, depth.par < 0 ? 0 : depth.detours, positions.size()};
}

std::vector<Level> each_without_a_piece(const Level& level) {
    std::vector<Level> levels;
    for (const Piece& piece : pieces) {
        if (piece.has(Piece::is_wall)) continue;
        for (const Point tile : level.*piece.places) levels.emplace_back(level).put(tile, '.');
    }
    for (std::ptrdiff_t i = 0; i < std::ssize(level.patrols); ++i) {
        std::vector<Beat>& patrols = levels.emplace_back(level).patrols;
        patrols.erase(patrols.begin() + i);
    }
    return levels;
}

}  // namespace ratrun
