#include "game/dashes.hpp"
#include "game/game.hpp"
#include "game/prover.hpp"
#include "game/stages.hpp"
#include "game/steering.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

using namespace std::chrono_literals;
using enum Move;

State after(const Level& level, const std::vector<Move>& moves) {
    State state = first_state(level);
    for (const Move move : moves) state = next_state(level, state, move).value();
    return state;
}

void think(Game& game) {
    game.advise(best_moves(game.level(), game.state()));
}

TEST(Rules, WallsStopTheHeroWhoFacesAsItLastWalked) {
    const Level level{maze_of(".S#\n..G")};
    EXPECT_FALSE(next_state(level, first_state(level), right));
    EXPECT_TRUE(after(level, {left, down}).faces_left);
    EXPECT_FALSE(after(level, {left, down, right}).faces_left);
    EXPECT_EQ(after(level, {down, right}).status, Status::won);
}

TEST(Rules, MeetingOrSwappingIsBeingCaughtButFollowingIsNot) {
    const Maze corridor = maze_of("S...G");
    EXPECT_EQ(after({corridor, {}, {{{2, 0}, {1, 0}}}}, {right}).status, Status::caught);
    EXPECT_EQ(after({corridor, {}, {{{1, 0}, {0, 0}}}}, {right}).status, Status::caught);
    EXPECT_EQ(after({corridor, {}, {{{1, 0}, {2, 0}}}}, {right}).status, Status::playing);
}

TEST(Rules, AHunterGoesSidewaysFirstAndNeverAway) {
    EXPECT_EQ(Point(after({maze_of("S..\n...\nG.."), {}, {}, {{2, 2}}}, {wait}).chasers[0]),
              (Point{1, 2}));
    EXPECT_EQ(Point(after({maze_of("S..\n...\nG#."), {}, {}, {{2, 2}}}, {wait}).chasers[0]),
              (Point{2, 1}));
    EXPECT_EQ(Point(after({maze_of("S#.\n...\nG.."), {}, {}, {{2, 0}}}, {wait, wait}).chasers[0]),
              (Point{2, 0}));
}

TEST(Rules, EveryCheeseMustBeGathered) {
    const Level level{.maze = maze_of("GS.G"), .gather_all = true};
    EXPECT_EQ(after(level, {left}).status, Status::playing);
    EXPECT_EQ(after(level, {left, right, right, right}).status, Status::won);
}

TEST(Dashes, RunRoundBendsToAForkAndStopShortOfCats) {
    const Level bend{maze_of("S..#\n##.#\n#...\n#.#G")};
    EXPECT_THAT(run_to_fork(bend, first_state(bend), right),
                testing::ElementsAre(right, right, down, down));
    const Level guarded{maze_of("S.....G"), {}, {{{4, 0}}}};
    EXPECT_EQ(run_to_fork(guarded, first_state(guarded), right).size(), 3);
    EXPECT_EQ(walk_to_tile(guarded, first_state(guarded), {6, 0}).size(), 3);
}

constexpr Point east{1, 0};
constexpr Point south{0, 1};

TEST(Steering, AHeldKeyMovesAtOnceAndEvenly) {
    Steering steering;
    const auto open = [](Point) { return true; };
    const Time start{1h};
    EXPECT_EQ(steering.press(east, start, open), east);
    std::vector<int> moments;
    for (int ms = 0; ms < 600; ++ms) {
        if (steering.repeat(start + 1ms * ms, open)) moments.push_back(ms);
    }
    EXPECT_THAT(moments, testing::ElementsAre(140, 280, 420, 560));
    steering.release(east);
    EXPECT_FALSE(steering.next_repeat());
}

TEST(Steering, ATurnTappedEarlyIsTakenAtTheOpening) {
    Steering steering;
    bool at_opening = false;
    const auto open = [&](Point heading) { return heading == east || at_opening; };
    const Time start{1h};
    steering.press(east, start, open);
    EXPECT_FALSE(steering.press(south, start + 50ms, open));
    steering.release(south);
    EXPECT_EQ(steering.repeat(start + 140ms, open), east);
    at_opening = true;
    EXPECT_EQ(steering.repeat(start + 280ms, open), south);
}

TEST(Steering, WhereWaysSlantTwoArrowsAreOneStepAndATapIsOneToo) {
    Steering steering(true);
    const auto open = [](Point) { return true; };
    const Time start{1h};
    EXPECT_FALSE(steering.press(east, start, open));
    EXPECT_EQ(steering.press(south, start + 40ms, open), east + south);
    EXPECT_FALSE(steering.repeat(start + 200ms, open));
    EXPECT_EQ(steering.repeat(start + 320ms, open), east + south);
    EXPECT_FALSE(steering.release(east));
    EXPECT_FALSE(steering.release(south));

    EXPECT_FALSE(steering.press(east, start + 1s, open));
    EXPECT_EQ(steering.release(east), east);
    steering.press(east, start + 2s, open);
    EXPECT_EQ(steering.repeat(start + 2070ms, open), east);
    EXPECT_FALSE(steering.release(east));
}

TEST(Game, AutoWalkWinsAtParAndIsRecorded) {
    Game game;
    game.start(campaign_stage(17));
    game.start_auto_walk();
    think(game);
    while (game.auto_walking()) game.auto_step();
    const Score* score = game.progress().best_of(Mode::campaign, 17);
    ASSERT_NE(score, nullptr);
    EXPECT_EQ(score->steps, game.stage().par);
    EXPECT_EQ(score->help, Help::auto_walk);
    EXPECT_TRUE(game.progress().is_unlocked(18));
    EXPECT_FALSE(game.progress().is_unlocked(19));
}

TEST(Game, AHintSaysWhenThePositionIsLostAndUndoMendsIt) {
    Game game;
    game.start(custom_stage({maze_of("..S...\n##.###\n##G###"), {}, {}, {{5, 0}}}, "trap"));
    game.step(left);
    game.step(left);
    game.toggle_hint();
    think(game);
    EXPECT_EQ(game.advice(), Advice::lost);
    game.undo();
    game.undo();
    think(game);
    EXPECT_THAT(game.plan(), testing::ElementsAre(down, down));
    EXPECT_EQ(game.score().help, Help::nudge);
    game.toggle_hint();
    EXPECT_EQ(game.score().help, Help::hint);
}

TEST(Game, ClassicGrowsWithEachLevel) {
    Stage stage = classic_stage(1);
    for (int i = 0; i < 5; ++i) {
        const Stage next = classic_stage(stage.number + 1);
        EXPECT_EQ(parse_code(code_after(stage)).width, parse_code(next.name).width);
        EXPECT_GT(next.level->maze.grid.width(), stage.level->maze.grid.width());
        EXPECT_EQ(next.par, fewest_steps(next.level->maze));
        stage = next;
    }
}

TEST(Score, StarsAreAwardedAgainstPar) {
    EXPECT_EQ((Score{30, 30}.stars()), 3);
    EXPECT_EQ((Score{40, 30}.stars()), 2);
    EXPECT_EQ((Score{41, 30}.stars()), 1);
    EXPECT_TRUE((Score{30, 30, 9s}.beats({30, 30, 1s, Help::hint})));
}

}  // namespace
}  // namespace ratrun
