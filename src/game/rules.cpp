#include "game/rules.hpp"

#include <algorithm>

#include "maze/geometry.hpp"

namespace ratrun {
namespace {

int sign(int value) {
    return (value > 0) - (value < 0);
}

/// Sideways if that gets closer, else up or down if that does, else not at all.
Point chase(const Grid& grid, Point cat, Point hero) {
    const Point sideways = cat + Point{sign(hero.x - cat.x), 0};
    if (sideways != cat && grid.is_floor(sideways)) return sideways;
    const Point upright = cat + Point{0, sign(hero.y - cat.y)};
    return grid.is_floor(upright) ? upright : cat;
}

void for_each_cat(const Level& level, const State& state, const auto& visit) {
    for (const Beat& beat : level.patrols) {
        visit(CatStep{beat[state.turn % beat.size()], beat[(state.turn + 1) % beat.size()]});
    }
    for (std::size_t i = 0; i < level.hunters.size(); ++i) {
        visit(
            CatStep{state.hunters[i], chase(level.maze.grid, state.hunters[i], state.hero), true});
    }
}

void take_goal(const Level& level, State& state) {
    const std::vector<Point>& goals = level.maze.goals;
    const auto goal = std::ranges::find(goals, state.hero);
    if (goal == goals.end()) return;
    if (level.gather_all) state.eaten |= 1U << (goal - goals.begin());
    if (!level.gather_all || state.eaten == (1U << goals.size()) - 1) state.status = Status::won;
}

}  // namespace

Point destination(Point from, Move move) {
    return move == Move::wait ? from : from + directions[static_cast<int>(move)];
}

State first_state(const Level& level) {
    State state{level.maze.start};
    std::ranges::copy(level.hunters, state.hunters.begin());
    take_goal(level, state);
    return state;
}

std::optional<State> next_state(const Level& level, const State& state, Move move) {
    State next = state;
    next.hero = destination(state.hero, move);
    if (state.status != Status::playing || level.maze.grid.is_wall(next.hero)) return std::nullopt;
    ++next.turn;
    if (move == Move::left || move == Move::right) next.faces_left = move == Move::left;
    std::size_t hunter = 0;
    for_each_cat(level, state, [&](const CatStep& cat) {
        if (cat.hunts) next.hunters[hunter++] = cat.next;
        const bool swapped = cat.at == next.hero && cat.next == state.hero;
        if (cat.next == next.hero || swapped) next.status = Status::caught;
    });
    if (next.status == Status::playing) take_goal(level, next);
    return next;
}

std::vector<CatStep> cat_steps(const Level& level, const State& state) {
    std::vector<CatStep> cats;
    for_each_cat(level, state, [&](const CatStep& cat) { cats.push_back(cat); });
    return cats;
}

bool goal_remains(const Level& level, const State& state, std::size_t goal) {
    if (level.gather_all) return (state.eaten >> goal & 1) == 0;
    return state.status != Status::won || level.maze.goals[goal] != state.hero;
}

}  // namespace ratrun
