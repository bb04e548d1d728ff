#include <csignal>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/game.hpp"
#include "game/save_format.hpp"
#include "game/stages.hpp"
#include "maze/say.hpp"
#include "qt/disk.hpp"
#include "qt/folder_storage.hpp"
#include "store/results.hpp"
#include "store/shelf.hpp"
#include "support/app.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

using Saves = InScratchFolder;
using namespace std::chrono_literals;

/// One running copy of the game.
struct Copy {
    explicit Copy(const std::string& folder = ".") : storage(folder) {}

    void clear_level(int number) {
        Progress progress;
        progress.record("level:" + spell(number), {6, 6});
        results.add("1", progress);
        results.flush();
    }
    std::size_t cleared() { return results.load("1").best.size(); }
    std::string notes() {
        std::string text;
        for (const Message& note : results.take_notes()) text += note.text();
        return text;
    }

    FolderStorage storage;
    Results results{storage};
    Records records{storage};
};

TEST_F(Saves, AnUnfinishedGameComesBackWhole) {
    for (const Stage& stage : {campaign_stage(40), classic_stage(35),
                               custom_stage({maze_of("S.\n.#\n.G")}, "迷宫 \"1\".txt")}) {
        Copy first;
        Shelf shelf(first.records, "1");
        Game game({}, [&](const SavedGame& saved, bool is_won) { shelf.keep(saved, is_won); });
        game.start(shelf.open(stage).stage);
        for (const Move move : {Move::right, Move::down, Move::left, Move::up, Move::wait})
            game.step(move);
        first.records.flush();

        Copy second;
        Shelf found(second.records, "1");
        const SavedGame saved = found.open(found.stage_of(found.games().at(0)).value());
        EXPECT_EQ(*saved.stage.level, *stage.level);
        EXPECT_EQ(saved.stage.name, stage.name);
        EXPECT_EQ(saved.moves.size(), game.state().turn);
    }
}

TEST_F(Saves, NoClearedLevelIsLostToAKill) {
    for (int round = 0; round < 12; ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const std::string folder = spell(round);
        const pid_t child = fork();
        if (child == 0) {
            Copy copy(folder);
            for (char number = 1; number <= 40; ++number) {
                copy.clear_level(number);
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
        Copy copy(folder);
        EXPECT_GE(copy.cleared(), cleared);
        EXPECT_EQ(copy.notes(), "");
    }
}

TEST_F(Saves, AKilledWriteLeavesNoFile) {
    EXPECT_EXIT(write_file("out.txt",
                           [](std::ostream& out) {
                               out << std::string(1 << 20, '#');
                               raise(SIGKILL);
                           }),
                testing::KilledBySignal(SIGKILL), "");
    EXPECT_TRUE(QDir().entryList(QDir::Files | QDir::Hidden).empty());
}

TEST_F(Saves, ADamagedFileIsSetAsideAndMendedFromItsSpare) {
    Copy().clear_level(1);
    int number = 0;
    for (const std::string& damage : std::vector<std::string>{
             "", R"({"version":1,"best":{)", R"({"version":1,"best":{"level:1":7},"game":null})",
             R"({"version":2,"game":)" + std::string(300'000, '[') + std::string(300'000, ']') +
                 '}'}) {
        put("save.json", damage);
        Copy copy;
        EXPECT_EQ(copy.cleared(), 1);
        EXPECT_THAT(copy.notes(), HasSubstr("Results recovered: 1"));
        ++number;
        EXPECT_TRUE(get(number == 1 ? "save.json.damaged"
                                    : QString("save.json.damaged-%1").arg(number)) == damage);
    }
}

TEST_F(Saves, WithNoSpareOneFaultCostsOnlyItsOwnPart) {
    const std::string good = R"("level:1":{"steps":6,"par":6,"milliseconds":1,"help":"none"})";
    for (const std::string& damaged :
         {R"({"version":1,"game":{"mode":7},"best":{"level:2":{"steps":"six"},)" + good + "}}",
          R"({"version":2,"best":{)" + good + R"(,"level:2":{"st)"}) {
        QFile::remove("save.good.json");
        put("save.json", damaged);
        EXPECT_EQ(Copy().results.load("1").campaign_stars(), 3);
        EXPECT_EQ(progress_from_json(get("save.json")).campaign_stars(), 3);
    }
}

TEST_F(Saves, ANewerFileIsLeftUntouched) {
    const std::string newer = R"({"version": 30,"whatever":[]})";
    put("save.json", newer);
    Copy copy;
    EXPECT_THAT(error_of([&] { copy.clear_level(1); }), HasSubstr("newer"));
    EXPECT_EQ(get("save.json"), newer);
}

TEST_F(Saves, AFullDiskIsReportedAndTheOldFileKept) {
    Copy copy;
    copy.clear_level(1);
    const std::string before = get("save.json");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{20, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const std::string error = error_of([&] { copy.clear_level(2); });
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(error, HasSubstr("cannot write"));
    EXPECT_EQ(get("save.json"), before);
    copy.results.flush();
    EXPECT_EQ(Copy().cleared(), 2);
}

TEST_F(Saves, TwoCopiesKeepEachOthersResults) {
    const auto play = [](int first) {
        Copy copy;
        for (int number = first; number <= 12; number += 2) copy.clear_level(number);
    };
    std::thread other(play, 1);
    play(2);
    other.join();
    EXPECT_EQ(Copy().cleared(), 12);
}

}  // namespace
}  // namespace ratrun
