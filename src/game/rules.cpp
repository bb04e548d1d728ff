// docs/playing.md states these rules in words.

#include "game/rules.hpp"

#include <algorithm>

#include "game/headings.hpp"

namespace ratrun {
namespace {

int sign(int value) {
    return (value > 0) - (value < 0);
}

Point way_towards(Point from, Point to) {
    return {sign(to.x - from.x), sign(to.y - from.y)};
}

/// One turn: the gates, then the hero, then the cats.
class Turn {
public:
    Turn(const Level& level, const State& before) : after(before), level_(level), before_(before) {
        plate_is_pressed_ =
            std::ranges::any_of(level.plates, [this](Point plate) { return was_occupied(plate); });
    }

    [[nodiscard]] bool is_wall(Point tile) const {
        return level_.maze.grid.is_wall(tile) ||
               (!plate_is_pressed_ && is_among(level_.gates, tile) && !was_occupied(tile));
    }

    [[nodiscard]] bool blocks_cats(Point tile) const {
        return is_wall(tile) || is_among(level_.holes, tile) || box_on(after, tile) >= 0;
    }

    /// Returns false, and changes nothing, if the move is not allowed.
    bool move_hero(Move move) {
        const Point to = destination(level_.maze, before_.hero, move);
        if (is_wall(to)) return false;
        if (const int box = box_on(before_, to); box >= 0) {
            const Point beyond = destination(level_.maze, to, move);
            if (!has_room_for_box(beyond)) return false;
            after.boxes[box] = beyond;
        }
        after.hero = to;
        return true;
    }

    void move_cats(const auto& visit) const {
        for (const Beat& beat : level_.patrols)
            visit(CatStep{CatKind::patrol, beat[before_.turn % beat.size()],
                          beat[(before_.turn + 1) % beat.size()]});
        std::size_t chaser = 0;
        const auto each = [&](CatKind kind, const std::vector<Point>& cats, const auto& rule) {
            for (std::size_t i = 0; i < cats.size(); ++i) {
                const Point at = before_.chasers[chaser++];
                visit(CatStep{kind, at, rule(at)});
            }
        };
        each(CatKind::hunter, level_.hunters,
             [this](Point cat) { return hunt(cat, before_.hero); });
        each(CatKind::fast, level_.fast_cats,
             [this](Point cat) { return hunt(hunt(cat, after.hero), after.hero); });
        each(CatKind::pouncer, level_.pouncers, [this](Point cat) { return pounce(cat); });
        each(CatKind::copycat, level_.copycats, [this](Point cat) { return copy(cat); });
    }

    [[nodiscard]] bool catches(const CatStep& cat) const {
        const Point hero = after.hero;
        if (cat.kind == CatKind::pouncer)
            return manhattan(cat.at, hero) + manhattan(hero, cat.next) ==
                   manhattan(cat.at, cat.next);
        return cat.next == hero || (cat.at == hero && cat.next == before_.hero);
    }

    State after;

private:
    /// Its number, or -1.
    [[nodiscard]] int box_on(const State& state, Point tile) const {
        for (int box = 0; box < std::ssize(level_.boxes); ++box) {
            if (Point(state.boxes[box]) == tile) return box;
        }
        return -1;
    }

    [[nodiscard]] bool had_cat(Point tile) const {
        for (std::size_t chaser = 0; chaser < level_.chasers(); ++chaser) {
            if (Point(before_.chasers[chaser]) == tile) return true;
        }
        return std::ranges::any_of(level_.patrols, [&](const Beat& beat) {
            return beat[before_.turn % beat.size()] == tile;
        });
    }

    [[nodiscard]] bool was_occupied(Point tile) const {
        return tile == before_.hero || box_on(before_, tile) >= 0 || had_cat(tile);
    }

    [[nodiscard]] bool has_room_for_box(Point tile) const {
        for (std::size_t goal = 0; goal < level_.maze.goals.size(); ++goal) {
            if (level_.maze.goals[goal] == tile && goal_remains(level_, before_, goal))
                return false;
        }
        return !blocks_cats(tile) && !had_cat(tile) &&
               std::ranges::none_of(level_.patrols, passing(tile));
    }

    /// Sideways if that gets closer, else up or down if that does, else not at all.
    [[nodiscard]] Point hunt(Point cat, Point prey) const {
        const Point way = way_towards(cat, prey);
        for (const Point next : {cat + Point{way.x, 0}, cat + Point{0, way.y}}) {
            if (next != cat && !blocks_cats(next)) return next;
        }
        return cat;
    }

    /// As far as it can, if it sees the hero along its row or column.
    [[nodiscard]] Point pounce(Point cat) const {
        const Point way = way_towards(cat, before_.hero);
        if ((way.x == 0) == (way.y == 0)) return cat;
        Point end = cat;
        while (!blocks_cats(end + way)) end = end + way;
        return manhattan(cat, end) >= manhattan(cat, before_.hero) ? end : cat;
    }

    [[nodiscard]] Point copy(Point cat) const {
        const Point step = after.hero - before_.hero;
        const Point next = cat + Point{-step.x, step.y};
        return blocks_cats(next) ? cat : next;
    }

    const Level& level_;
    const State& before_;
    bool plate_is_pressed_;
};

void take_goal(const Level& level, State& state) {
    const std::vector<Point>& goals = level.maze.goals;
    const auto goal = std::ranges::find(goals, state.hero);
    if (goal == goals.end()) return;
    if (level.gather_all) state.eaten |= 1U << (goal - goals.begin());
    if (!level.gather_all || state.eaten == (1U << goals.size()) - 1) state.status = Status::won;
}

}  // namespace

Point destination(const AnyMaze& maze, Point from, Move move) {
    constexpr Point outside{-1, -1};
    if (move == Move::wait) return from;
    if (!maze.cells) return move < Move::wait ? from + directions[static_cast<int>(move)] : outside;
    const int side = static_cast<int>(move) - static_cast<int>(Move::first_side);
    return side < 0 ? outside : maze.through(from, side).value_or(outside);
}

Move move_between(const AnyMaze& maze, Point from, Point to) {
    return static_cast<Move>(maze.lattice().side_towards(from, to) +
                             (maze.cells ? static_cast<int>(Move::first_side) : 0));
}

State first_state(const Level& level) {
    State state{level.maze.start};
    auto free_place = state.chasers.begin();
    for (const auto* cats : {&level.hunters, &level.fast_cats, &level.pouncers, &level.copycats})
        free_place = std::copy(cats->begin(), cats->end(), free_place);
    std::copy(level.boxes.begin(), level.boxes.end(), state.boxes.begin());
    take_goal(level, state);
    return state;
}

std::optional<State> next_state(const Level& level, const State& state, Move move) {
    Turn turn(level, state);
    if (state.status != Status::playing || !turn.move_hero(move)) return std::nullopt;
    State& next = turn.after;
    ++next.turn;
    const double across = level.maze.cells
                              ? way_between(level.maze.lattice(), state.hero, next.hero).x
                              : next.hero.x - state.hero.x;
    if (std::abs(across) > 0.1) next.faces_left = across < 0;
    std::size_t chaser = 0;
    turn.move_cats([&](const CatStep& cat) {
        const bool caught = turn.catches(cat);
        // A pouncer is shown where it caught the hero.
        if (cat.kind != CatKind::patrol)
            next.chasers[chaser++] = caught && cat.kind == CatKind::pouncer ? next.hero : cat.next;
        if (caught) next.status = Status::caught;
    });
    if (next.status == Status::playing) take_goal(level, next);
    return next;
}

std::vector<CatStep> cat_steps(const Level& level, const State& state, Move move) {
    Turn turn(level, state);
    turn.move_hero(move);
    std::vector<CatStep> cats;
    turn.move_cats([&](const CatStep& cat) { cats.push_back(cat); });
    return cats;
}

bool is_gate_open(const Level& level, const State& state, Point gate) {
    return !Turn(level, state).is_wall(gate);
}

bool is_free_for_cats(const Level& level, const State& state, Point tile) {
    return !Turn(level, state).blocks_cats(tile);
}

bool goal_remains(const Level& level, const State& state, std::size_t goal) {
    if (level.gather_all) return (state.eaten >> goal & 1) == 0;
    return state.status != Status::won || level.maze.goals[goal] != state.hero;
}

}  // namespace ratrun
