#include "game/daily.hpp"
#include "game/level_file.hpp"
#include "game/prover.hpp"
#include "game/referee.hpp"
#include "game/stages.hpp"
#include "game/workbench.hpp"
#include "maze/geometry.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

Level random_level(unsigned seed) {
    Random random(seed);
    Level level{.maze = {Grid(3 + static_cast<int>(random.below(3)), 4)}, .gather_all = true};
    const auto any_tile = [&] {
        return Point{static_cast<int>(random.below(level.maze.grid.width())),
                     static_cast<int>(random.below(4))};
    };
    level.maze.start = any_tile();
    if (seed % 3 == 0) level.patrols = {to_and_fro({{0, 1}, {1, 1}, {1, 2}})};
    for (int piece = 0; piece < 6; ++piece)
        level.put(any_tile(), "###zHFPCBB__==OG"[random.below(16)]);
    while (level.maze.goals.empty()) level.put(any_tile(), 'G');
    return level;
}

TEST(Pieces, ParAndDetoursEqualAnIndependentSearch) {
    int winnable = 0;
    for (unsigned seed = 0; seed < 1500; ++seed) {
        const Level level = random_level(seed);
        const Referee referee(level);
        const Depth depth = depth_of(level, 1'000'000);
        ASSERT_EQ(custom_stage(level, "").par, referee.par) << level_text({level});
        ASSERT_EQ(depth.par, referee.par) << level_text({level});
        winnable += referee.par > 0 ? 1 : 0;
        if (referee.par > 0 && referee.par < 10 && seed % 3 == 1) {
            ASSERT_EQ(depth.detours, referee.detours()) << level_text({level});
        }
    }
    EXPECT_THAT(winnable, testing::AllOf(testing::Gt(400), testing::Lt(1300)));
}

TEST(LevelFiles, AndCodesReadBackAsTheSameLevel) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        const LevelFile file{random_level(seed), "Tom's \"best\", 迷宫", "Go; now"};
        for (const LevelFile& back :
             {read_level_text(level_text(file)), unpack_level(pack_level(file))}) {
            ASSERT_EQ(back.level, file.level) << seed;
            ASSERT_EQ(back.title + back.tip, file.title + file.tip);
        }
    }
}

TEST(LevelFiles, AreReadAsPeopleTypeThem) {
    const Level clean = read_level_text("ratrun level 1\npatrol 1,0 2,0\nS..=G\n#z_BO\n").level;
    for (
        const char* text :
        {"My level\r\n\r\nRATRUN LEVEL 1\r\nPatrol: (1, 0) (2, 0)\r\n\r\n  s . . = g\r\n  # Z _ b o\r\n",
         "\xEF\xBB\xBFratrun level 1,,,,\n\"patrol 1,0 2,0\",,,,\n,,,,\nS,.,.,=,G\n#,z,_,B,O\n",
         "ratrun level 1\nS\t.\t.\t=\tG\n#\tz\t_\tB\tO\npatrol 1 0 2 0"}) {
        ASSERT_TRUE(is_level_text(text));
        EXPECT_EQ(read_level_text(text).level, clean) << text;
    }
    for (const auto& [body, cause] : {std::pair{"S.G\n..", "line 3: this row has 2 tiles"},
                                      {"S.X.G", "'X.G'"},
                                      {"S.S.G", "one S"},
                                      {"patrol 1,0 2,0 3,0\nS...G", "the way back too"},
                                      {"patrol 1,0 2,0\nS.B.G", "cannot be on 2,0"},
                                      {"par soon\nSG", "'soon'"}}) {
        EXPECT_THAT(
            error_of([text = body] { read_level_text(std::string("ratrun level 1\n") + text); }),
            HasSubstr(cause));
    }
}

TEST(Puzzles, HaveTheDetoursOfTheirGrade) {
    for (const auto& [grade, least, most] :
         {std::tuple{Grade::easy, 1, 2}, {Grade::medium, 2, 3}, {Grade::hard, 4, 99}}) {
        for (unsigned seed = 0; seed < 4; ++seed) {
            const Level level = make_puzzle(grade, seed);
            const Depth depth = depth_of(level, 1'000'000);
            EXPECT_EQ(Referee(level).par, depth.par);
            EXPECT_THAT(depth.detours, testing::AllOf(testing::Ge(least), testing::Le(most)));
        }
    }
}

TEST(Puzzles, DatesAreCheckedAndStreaksCounted) {
    EXPECT_EQ(date_of(day_named("2028-2-29")), "2028-02-29");
    for (const char* date : {"2027-02-29", "31-01-2027", "2027-257-01", "2027-01", "soon"})
        EXPECT_THROW(day_named(date), Error) << date;
    Progress progress;
    for (const char* date : {"2026-12-29", "2026-12-31", "2027-01-01"})
        progress.record(std::string("daily:") + date, {});
    EXPECT_EQ(streak(progress, day_named("2027-01-02")), 2);
    EXPECT_EQ(streak(progress, day_named("2027-01-03")), 0);
}

TEST(Scores, TellApartLevelsThatDifferOnlyInTheirCats) {
    std::set<std::string> keys;
    for (const char* row : {"S.G..", "S.G.H", "S.GH.", "S.G.F"})
        keys.insert(custom_stage(read_level_text(std::string("ratrun level 1\n") + row).level, "")
                        .score_key());
    EXPECT_EQ(keys.size(), 4);
}

TEST(Editing, APatrolGoesToAndFroUntilItsWayCloses) {
    Workbench bench;
    for (const Point tile : {Point{1, 1}, {2, 1}, {2, 2}, {1, 2}})
        bench.paint(tile, Workbench::patrol);
    EXPECT_EQ(bench.draft().level.patrols.at(0).size(), 6);
    bench.paint({1, 1}, Workbench::patrol);
    EXPECT_EQ(bench.draft().level.patrols, (std::vector<Beat>{{{1, 1}, {2, 1}, {2, 2}, {1, 2}}}));
    EXPECT_THROW(bench.paint({5, 0}, '#'), Error) << "the only goal";
    bench.undo();
    EXPECT_TRUE(bench.is_blank());
}

TEST(Editing, GrowingBringsBackWhatShrinkingCut) {
    Workbench bench;
    for (const Point tile : {Point{3, 2}, {4, 2}, {5, 2}}) bench.paint(tile, Workbench::patrol);
    bench.paint({5, 4}, '#');
    const Level whole = bench.draft().level;
    for (const Point size : {Point{4, 6}, {2, 2}, {6, 6}}) bench.resize(size);
    EXPECT_EQ(bench.draft().level, whole);
    bench.resize({4, 6});
    bench.paint({1, 1}, '#');
    bench.resize({7, 6});
    EXPECT_EQ(bench.draft().level.patrols, whole.patrols);
    EXPECT_EQ(bench.draft().level.symbol_at({5, 4}), '#');
    EXPECT_EQ(bench.draft().level.symbol_at({1, 1}), '#');
}

TEST(Classic, HasEndsAsFarApartAsAnyAndSeldomAStraightRun) {
    int straight = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        Maze maze = generate(parse_code("prim:5x4:" + std::to_string(seed) + ":ends=farthest"));
        const int steps = fewest_steps(maze);
        straight += steps == manhattan(maze.start, maze.goals[0]) ? 1 : 0;
        for (int pair = 0; pair < 400 && seed < 4; ++pair) {
            maze.start = tile_of_cell({pair % 5, pair / 5 % 4});
            maze.goals = {tile_of_cell({pair / 20 % 5, pair / 100})};
            ASSERT_LE(fewest_steps(maze), steps);
        }
    }
    EXPECT_LE(straight, 4);
}

}  // namespace
}  // namespace ratrun
