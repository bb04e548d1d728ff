#include "support/app.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

using Commands = InScratchFolder;

TEST_F(Commands, PipeIntoEachOther) {
    const Outcome solved = shell("ratrun generate --size 3x1 --seed 1 | ratrun solve - --json");
    EXPECT_EQ(
        solved.out,
        R"({"width":7,"height":3,"unit":"tile","start":[1,1],"goal":[5,1],"steps":4,"cost":4,"shortest":true,"route":[[1,1],[2,1],[3,1],[4,1],[5,1]],"assumed":[]})"
        "\n");
    EXPECT_EQ(shell("ratrun solve level:1 --format symbols | ratrun show - --format symbols").out,
              shell("ratrun solve level:1 --format symbols").out);
}

TEST_F(Commands, GenerateTellsTheCodeThatGivesTheSameMaze) {
    const Outcome made = shell("ratrun generate --loops 5");
    EXPECT_EQ(shell("ratrun show " + QString::fromStdString(made.err).section(' ', -1)).out,
              made.out);
}

TEST_F(Commands, RoutesEndWithTheFewestSteps) {
    EXPECT_EQ(shell("printf 'S.\\n.G' | ratrun routes -").out,
              "[1,0]->[1,1]\n[0,1]->[1,1]\nFewest steps: 2\n");
    const Outcome cut = shell("ratrun routes level:1 --limit 1 --json");
    EXPECT_THAT(cut.out, testing::StartsWith(R"({"steps":8,"route":[[0,0],[1,0],)"));
    EXPECT_THAT(cut.err, HasSubstr("cut short"));
    EXPECT_EQ(shell("ratrun routes level:1 --limit 6").err, "");
}

TEST_F(Commands, NoRouteIsStatusOne) {
    const Outcome solved = shell("echo 'S#G' | ratrun solve - --json");
    EXPECT_EQ(solved.status, 1);
    EXPECT_THAT(solved.out, HasSubstr(R"("steps":null)"));
    EXPECT_EQ(shell("echo 'S#G' | ratrun routes -").out, "The goal cannot be reached\n");
}

TEST_F(Commands, BadInputIsOneLineAndStatusTwo) {
    const std::map<QString, std::string> causes{
        {"ratrun solve level:1 --from 2,0", "the start 2,0 is on a wall"},
        {"ratrun solve level:1 --to 5,0", "5,0 is outside the 5x4"},
        {"printf 'S..\\n.?.\\n..G' | ratrun solve -", "line 2, column 2: unknown symbol '?'"},
        {"printf 'S.\\033G' | ratrun solve -", "'<U+001B>'"},
        {"printf 'S.\\377G' | ratrun solve -", "UTF-8"},
        {"ratrun generate -o a.npz", "needs --count"},
        {"ratrun generate --count 2 --seed 1 -o a.png", "jsonl, npz"},
        {"ratrun generate --count 2 --shape cat", "--count takes no --shape"},
        {"ratrun generate --count 2 --skip 2", "--seed"},
        {"ratrun generate --count 2 --seed 1 | ratrun solve -", "several mazes"},
        {"ratrun show level:1 --format json | head -c 90 | ratrun solve -", "cut short"},
        {"ratrun show gone.txt", "gone.txt: no such file"},
        {"ratrun generate --size 0x5", "impossible"},
        {"ratrun routes level:9", "moving cats"},
        {"ratrun show level:1 --format gif", "unknown format"},
        {"ratrun show level:1 -o maze.gif", "unknown format"},
        {"ratrun solve level:1 --trace -o trace.png", "cannot go into a .png"},
        {"ratrun print -o book.txt", "cannot go into a .txt"},
        {"ratrun print --from 1,1 -o book.pdf", "needs a MAZE"},
        {"ratrun count level:1 --memory lots", "512M"},

        {"ratrun play --terminal", "needs a terminal"},
        {"ratrun solve", "MAZE"},
        {"ratrun fly", "fly"}};
    for (const auto& [line, cause] : causes) {
        const Outcome outcome = shell(line);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
        EXPECT_EQ(outcome.out, "");
    }
}

TEST_F(Commands, PlayWithNowhereToPlayPrintsASolvedMaze) {
    const Outcome outcome = shell("ratrun play");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("oo"));
}

TEST_F(Commands, ResultsFollowTheLocaleButJsonDoesNot) {
    EXPECT_THAT(shell("LANG=zh_CN.UTF-8 ratrun routes level:1").out,
                testing::EndsWith("最少需要6步\n"));
    EXPECT_EQ(shell("echo 'S#G' | LANG=zh_CN.UTF-8 ratrun routes -").out, "目标地点无法到达\n");
    EXPECT_EQ(shell("LANG=zh_CN.UTF-8 ratrun solve level:1 --json").out,
              shell("ratrun solve level:1 --json").out);
}

TEST_F(Commands, TheTerminalGamePlaysSavesAndRestoresTheTerminal) {
    const Outcome outcome = shell(R"(
        t() { tmux -S socket "$@"; }
        await() { for _ in $(seq 600); do t capture-pane -p | grep "$1" && return; sleep 0.05; done; }
        t new-session -d -x 80 -y 24 "stty -g >before; PATH='$PATH' ratrun play level:1; stty -g >after; echo ended; sleep 30"
        await 'Steps 0'; t send-keys Down s Down Right d Right
        await Perfect; t send-keys C-c
        await ended; t kill-server)");
    EXPECT_THAT(outcome.out, HasSubstr("★★★"));
    EXPECT_EQ(get("after"), get("before"));
    EXPECT_THAT(get("data/ratrun/save.json"), HasSubstr("level:1"));
}

TEST_F(Commands, NoTitleChangesTheMazeThatIsReadBack) {
    const std::string plain = shell("ratrun show prim:3x3:1").out;
    for (const char* title : {"- - -", "#1", "XOXO", "No. 1", "7", "My maze"}) {
        for (const char* format : {"text", "csv"})
            EXPECT_EQ(
                shell(QString("ratrun show prim:3x3:1 --title='%1' --format %2 | ratrun show -")
                          .arg(title, format))
                    .out,
                plain)
                << title;
    }
    EXPECT_THAT(shell("ratrun show level:1 --title 'My maze'").out,
                testing::StartsWith("My maze\n"));
    EXPECT_THAT(shell("ratrun show level:1 --title 'My maze' --format movingai").out,
                testing::StartsWith("type"));
}

TEST_F(Commands, SayWhenALevelIsTakenAsAPlainMaze) {
    for (const char* command :
         {"routes level:13", "count level:13", "show level:20", "solve level:20 --trace"})
        EXPECT_THAT(shell(QString("ratrun ") + command).err, HasSubstr("only the walls and ends"))
            << command;
}

TEST_F(Commands, GivingUpIsNotSayingThatThereIsNoRoute) {
    const Outcome outcome =
        shell("ratrun solve prim:5x5:1:loops=100 --to 5,5 --algorithm wall-follower --json");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("a route may still exist"));
    EXPECT_EQ(outcome.out, "");
}

}  // namespace
}  // namespace ratrun
