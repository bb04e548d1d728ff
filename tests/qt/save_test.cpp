#include <csignal>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/prover.hpp"
#include "game/stages.hpp"
#include "maze/say.hpp"
#include "qt/save_file.hpp"
#include "support/app.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

using Saves = InScratchFolder;
using namespace std::chrono_literals;

void clear_level(Game& game, int number) {
    game.start(campaign_stage(number));
    game.start_auto_walk();
    while (game.auto_walking()) {
        game.advise(best_moves(game.level(), game.state()));
        game.auto_step();
    }
}

std::string problems_of(SaveFile& file) {
    std::string text;
    for (const Message& problem : file.take_problems()) text += problem.text();
    return text;
}

TEST_F(Saves, TheGameInHandComesBackWhole) {
    for (const Stage& stage : {campaign_stage(40), classic_stage(35),
                               custom_stage({maze_of("S.\n.#\n.G")}, "迷宫 \"1\".txt")}) {
        State state;
        {
            SaveFile file("save.json");
            Game game = file.load_game();
            game.start(stage);
            for (const Move move : {Move::right, Move::down, Move::wait}) game.step(move);
            state = game.state();
        }
        SaveFile file("save.json");
        Game game = file.load_game();
        ASSERT_TRUE(game.resume());
        EXPECT_EQ(game.level(), *stage.level);
        EXPECT_EQ(game.stage().name, stage.name);
        EXPECT_EQ(game.state(), state);
    }
}

TEST_F(Saves, NoClearedLevelIsLostToAKill) {
    for (int round = 0; round < 12; ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const std::string path = "save" + spell(round) + ".json";
        const pid_t child = fork();
        if (child == 0) {
            SaveFile file(path);
            Game game = file.load_game();
            for (char number = 1; number <= 40; ++number) {
                clear_level(game, number);
                if (::write(ends[1], &number, 1) != 1) break;
            }
            _exit(0);
        }
        close(ends[1]);
        char cleared = 0;
        ASSERT_EQ(read(ends[0], &cleared, 1), 1);
        std::this_thread::sleep_for(1700us * round);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (read(ends[0], &cleared, 1) == 1) {
        }
        close(ends[0]);
        SaveFile file(path);
        EXPECT_GE(file.load().best.size(), cleared);
        EXPECT_EQ(problems_of(file), "");
    }
}

TEST_F(Saves, ADamagedFileIsSetAsideWithAMessage) {
    int copy = 0;
    for (const std::string damage :
         {"", R"({"version":1,"best":{)", R"({"version":1,"best":{"level:1":7},"game":null})"}) {
        put("save.json", damage);
        SaveFile file("save.json");
        EXPECT_TRUE(file.load().best.empty());
        EXPECT_THAT(problems_of(file), HasSubstr("set aside"));
        EXPECT_EQ(
            get(++copy == 1 ? "save.json.damaged" : QString("save.json.damaged-%1").arg(copy)),
            damage);
    }
}

TEST_F(Saves, ANewerFileIsLeftUntouched) {
    const std::string newer = R"({"version": 3,"whatever":[]})";
    put("save.json", newer);
    SaveFile file("save.json");
    Game game = file.load_game();
    clear_level(game, 1);
    EXPECT_THAT(problems_of(file), HasSubstr("newer"));
    EXPECT_EQ(get("save.json"), newer);
}

TEST_F(Saves, AFullDiskIsReportedAndTheOldFileKept) {
    SaveFile file("save.json");
    Game game = file.load_game();
    clear_level(game, 1);
    const std::string before = get("save.json");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{20, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    clear_level(game, 2);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(problems_of(file), HasSubstr("not being saved"));
    EXPECT_EQ(get("save.json"), before);
    file.flush();  // as on quitting
    EXPECT_EQ(file.load().best.size(), 2);
}

TEST_F(Saves, OneBadFieldCostsOnlyItsOwnPart) {
    const std::string damaged =
        R"({"version":1,"game":{"mode":7},"best":{"level:2":{"steps":"six"},)"
        R"("level:1":{"steps":6,"par":6,"milliseconds":1,"help":"none"}}})";
    put("save.json", damaged);
    EXPECT_EQ(SaveFile("save.json").load().campaign_stars(), 3);
    EXPECT_EQ(get("save.json.damaged"), damaged);
    EXPECT_EQ(progress_from_json(get("save.json")).campaign_stars(), 3);
}

TEST_F(Saves, TwoCopiesKeepEachOthersResults) {
    const auto play = [](int first) {
        SaveFile file("save.json");
        Game game = file.load_game();
        for (int number = first; number <= 12; number += 2) clear_level(game, number);
    };
    std::thread other(play, 1);
    play(2);
    other.join();
    EXPECT_EQ(SaveFile("save.json").load().best.size(), 12);
}

}  // namespace
}  // namespace ratrun
