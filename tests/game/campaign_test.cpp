#include "game/campaign.hpp"

#include <unordered_set>

#include "game/prover.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

/// Breadth-first search with the rules written out again from docs/playing.md.
class Referee {
public:
    explicit Referee(const Level& level) : level_(level) {}

    int par() {
        std::vector<Position> layer{{level_.maze.start, level_.hunters, 0}};
        std::unordered_set<std::string> seen;
        for (int turn = 0; !layer.empty(); ++turn) {
            std::vector<Position> next_layer;
            for (const Position& position : layer) {
                for (const Point step : {Point{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                    Position next = position;
                    if (!survives(next, step, turn)) continue;
                    if (next.eaten == (1 << level_.maze.goals.size()) - 1) return turn + 1;
                    if (seen.insert(name_of(next, turn)).second) next_layer.push_back(next);
                }
            }
            layer = std::move(next_layer);
        }
        return -1;
    }

private:
    struct Position {
        Point mouse;
        std::vector<Point> hunters;
        int eaten;
    };

    bool survives(Position& position, Point step, int turn) const {
        const Grid& grid = level_.maze.grid;
        const Point from = position.mouse;
        const Point to = position.mouse = from + step;
        if (grid.is_wall(to)) return false;
        const auto catches = [&](Point was, Point is) {
            return is == to || (was == to && is == from);
        };
        for (const Beat& beat : level_.patrols) {
            if (catches(beat[turn % beat.size()], beat[(turn + 1) % beat.size()])) return false;
        }
        for (Point& cat : position.hunters) {
            const Point was = cat;
            for (const Point way : {Point{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                const bool closer = way.x * (from.x - was.x) + way.y * (from.y - was.y) > 0;
                if (closer && grid.is_floor(was + way)) cat = was + way;
            }
            if (catches(was, cat)) return false;
        }
        for (std::size_t i = 0; i < level_.maze.goals.size(); ++i)
            position.eaten |= (level_.maze.goals[i] == to) << i;
        return true;
    }

    [[nodiscard]] std::string name_of(const Position& position, int turn) const {
        std::string name;
        for (const int part : {position.mouse.x, position.mouse.y, position.eaten})
            name += static_cast<char>(part);
        for (const Point cat : position.hunters)
            name.append({static_cast<char>(cat.x), static_cast<char>(cat.y)});
        for (const Beat& beat : level_.patrols) name += static_cast<char>(turn % beat.size());
        return name;
    }

    const Level& level_;
};

TEST(Campaign, HasFortyLevelsAndOpensWithTheCheeseMaze) {
    ASSERT_EQ(campaign().size(), 40);
    EXPECT_EQ(campaign()[0].level.maze, maze_of(cheese_maze));
    EXPECT_EQ(campaign_number("Level:40"), 40);
    EXPECT_THROW(campaign_number("level:41"), Error);
}

TEST(Campaign, EachProofReplaysToAWinAtParWithNoLongEmptyWalk) {
    for (const CampaignLevel& entry : campaign()) {
        const Level& level = entry.level;
        State state = first_state(level);
        const std::vector<Move> proof = best_moves(level, state).value();
        int empty_steps = 0;
        for (const Move move : proof) {
            const State before = std::exchange(state, next_state(level, state, move).value());
            const auto near = [&](const CatStep& cat) {
                return std::abs(cat.at.x - state.hero.x) + std::abs(cat.at.y - state.hero.y) <= 3;
            };
            const bool fork = std::ranges::count_if(steps_in_order, [&](Point step) {
                                  return level.maze.grid.is_floor(state.hero + step);
                              }) > 2;
            empty_steps = fork || state.eaten != before.eaten ||
                                  std::ranges::any_of(cat_steps(level, state), near)
                              ? 0
                              : empty_steps + 1;
            EXPECT_LE(empty_steps, 8) << entry.title;
        }
        EXPECT_EQ(state.status, Status::won) << entry.title;
        EXPECT_EQ(proof.size(), entry.par) << entry.title;
    }
}

TEST(Campaign, ParEqualsAnIndependentSearch) {
    for (const CampaignLevel& entry : campaign())
        EXPECT_EQ(Referee(entry.level).par(), entry.par) << entry.title;
}

TEST(Campaign, MovingCatsAlwaysRaisePar) {
    for (const CampaignLevel& entry : campaign()) {
        const Level without{.maze = entry.level.maze, .gather_all = true};
        EXPECT_EQ(entry.par > Referee(without).par(), entry.level.has_moving_cats()) << entry.title;
    }
}

TEST(Campaign, ParRisesFromEachFiveLevelsToTheNext) {
    std::array<int, 8> sums{};
    for (std::size_t i = 0; i < campaign().size(); ++i) sums[i / 5] += campaign()[i].par;
    EXPECT_TRUE(std::ranges::is_sorted(sums));
}

}  // namespace
}  // namespace ratrun
