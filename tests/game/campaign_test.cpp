#include "game/campaign.hpp"

#include <span>

#include "game/depth.hpp"
#include "game/game.hpp"
#include "game/prover.hpp"
#include "game/referee.hpp"
#include "game/stages.hpp"
#include "maze/geometry.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

TEST(Campaign, HasAHundredLevelsAndOpensWithTheCheeseMaze) {
    ASSERT_EQ(campaign().size(), 100);
    EXPECT_EQ(campaign()[0].level.maze, maze_of(cheese_maze));
    EXPECT_EQ(campaign_number("Level:40"), 40);
    EXPECT_THROW(campaign_number("level:101"), Error);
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
        EXPECT_EQ(Referee(entry.level).par, entry.par) << entry.title;
}

TEST(Campaign, MovingCatsAlwaysRaisePar) {
    for (const CampaignLevel& entry : std::span(campaign()).first(40)) {
        const Level without{.maze = entry.level.maze, .gather_all = true};
        EXPECT_EQ(entry.par > Referee(without).par, entry.level.has_moving_cats()) << entry.title;
    }
}

TEST(Campaign, ParRisesFromEachFiveLevelsToTheNext) {
    std::array<int, 8> sums{};
    for (std::size_t i = 0; i < 40; ++i) sums[i / 5] += campaign()[i].par;
    EXPECT_TRUE(std::ranges::is_sorted(sums));
}

TEST(Campaign, TheChaptersOfPiecesAreSmallDeepAndHaveNothingIdle) {
    std::vector<int> pars;
    int deep = 0;
    for (const CampaignLevel& entry : std::span(campaign()).subspan(40)) {
        pars.push_back(entry.par);
        deep += depth_of(entry.level, 1'000'000).detours >= 4 ? 1 : 0;
        EXPECT_LE(std::max(entry.level.maze.grid.width(), entry.level.maze.grid.height()), 9);
        for (const Level& less : each_without_a_piece(entry.level))
            EXPECT_NE(depth_of(less, 1'000'000).par, entry.par) << entry.title;
    }
    std::ranges::sort(pars);
    EXPECT_LE(pars[pars.size() / 2], 45);
    EXPECT_GE(deep, 24);
    for (const Chapter& chapter : std::span(chapters()).subspan(1, 6))
        EXPECT_LE(campaign()[chapter.first - 1].par, 7);
}

TEST(Nudges, FollowingThemWinsEveryLevelInPar) {
    for (int number = 1; number <= std::ssize(campaign()); ++number) {
        Game game;
        game.start(campaign_stage(number));
        if (!game.level().is_puzzle()) continue;
        std::vector<Move> plan = best_moves(game.level(), game.state()).value();
        while (game.state().status == Status::playing) {
            game.toggle_hint();
            game.advise(plan);
            const Point ring = game.landmark().value();
            const int before = game.state().turn;
            if (manhattan(ring, game.state().hero) > 1) {
                game.walk_to(ring);
            } else {
                game.step(ring == game.state().hero
                              ? Move::wait
                              : static_cast<Move>(direction_to(game.state().hero, ring)));
            }
            ASSERT_GT(game.state().turn, before) << number;
            plan.erase(plan.begin(), plan.begin() + game.state().turn - before);
        }
        EXPECT_EQ(game.state().status, Status::won) << number;
        EXPECT_EQ(game.score().steps, game.stage().par) << number;
    }
}

}  // namespace
}  // namespace ratrun
