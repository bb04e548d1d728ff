#include <QImage>
#include <QXmlStreamReader>

#include "game/level_file.hpp"
#include "maze/cgroup.hpp"
#include "support/app.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

using UsersFiles = InScratchFolder;

TEST_F(UsersFiles, AnOpenDescriptorIsWrittenToAndNotReplaced) {
    put("log.txt", "before\n");
    shell("for to in /dev/stdout /dev/fd/1; do echo S.G | ratrun solve - -o $to >>log.txt; done");
    EXPECT_EQ(get("log.txt"), "before\nSoG\nFewest steps: 2\nSoG\nFewest steps: 2\n");
}

TEST_F(UsersFiles, LinksPermissionsAndNamesInAnyEncodingAreKept) {
    EXPECT_EQ(
        shell(
            R"(f=$'caf\xe9.txt'; echo S.G | ratrun show - -o "$f" && chmod 600 "$f" && ln -s "$f" link &&
                       echo S..G | ratrun show - -o link && ratrun show "$f" && stat -c %a "$f" && ls -A | wc -l)")
            .out,
        "S..G\n600\n2\n");
}

TEST_F(UsersFiles, LimitsAreCheckedBeforeTheWork) {
    // Making the maze first would run out of memory instead.
    const QString cap = RATRUN_SANITIZED ? "" : "ulimit -v 600000; ";
    for (const char* command :
         {"generate --size 16000x16000 --algorithm kruskal -o a.svg",
          "generate --size 16000x16000 --algorithm kruskal -o a.png",
          "solve kruskal:16000x16000:1 -o a.pdf", "print kruskal:16000x16000:1 -o a.pdf"})
        EXPECT_THAT(shell(cap + "ratrun " + command).err, HasSubstr("too large")) << command;
    EXPECT_THAT(shell(cap + "ratrun show kruskal:16000x16000:1 -o gone/a.txt").err,
                HasSubstr("cannot write"));
    EXPECT_THAT(shell("ratrun print --paper 5010x100mm -o a.pdf").err, HasSubstr("5 m"));
    EXPECT_EQ(shell("ratrun print --paper 5000x70mm -o a.pdf").status, 0);
}

TEST_F(UsersFiles, AnyTitleGivesWellFormedSvgAndAWarningWhereItCannotShow) {
    shell(R"(ratrun show level:1 --title $'a\xef\xbf\xbe\xef\xbf\xbf<b>\x01' -o a.svg)");
    QXmlStreamReader xml(QByteArray::fromStdString(get("a.svg")));
    while (!xml.atEnd()) xml.readNext();
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    for (const char* command : {"show level:1 -o a.png", "print level:1 -o a.pdf"}) {
        EXPECT_THAT(shell(QString("ratrun %1 --title 𓀀𐎀𖼀").arg(command)).err, HasSubstr("no font"));
        EXPECT_EQ(shell(QString("ratrun %1 --title 'Mia 的迷宫'").arg(command)).err, "");
    }
}

TEST_F(UsersFiles, ColoursMeanWhatTheyDoInCss) {
    const auto pixel = [](const char* options, const char* file, int x) {
        shell(QString("echo 'S#.G' | ratrun show - --cell 4 %1 -o %2").arg(options, file));
        return QImage(file).pixel(4 * x + 2, 2);
    };
    EXPECT_EQ(qAlpha(pixel("--floor-colour transparent", "a.png", 2)), 0);
    EXPECT_EQ(pixel("--floor-colour transparent", "a.bmp", 2), 0xFFFFFFFF);
    EXPECT_EQ(pixel("--floor-colour '#ff000080'", "a.png", 2), 0x80FF0000);
    EXPECT_EQ(pixel("--wall-colour '#00ff'", "a.png", 1), 0xFF0000FF);
}

TEST_F(UsersFiles, EveryAnswerListsItsGuesses) {
    for (const char* command : {"solve", "count", "info"}) {
        EXPECT_THAT(
            shell(QString("printf 'Mine\\n0 0\\n1 0' | ratrun %1 - --json").arg(command)).out,
            HasSubstr(R"("assumed":["title","ends"])"));
        EXPECT_THAT(shell(QString("ratrun %1 level:1 --json").arg(command)).out,
                    HasSubstr(R"("assumed":[])"));
    }
}

TEST_F(UsersFiles, TheLanguageFollowsGettextsRules) {
    const auto is_chinese = [](const char* variables) {
        return shell(QString("env %1 ratrun count level:1").arg(variables)).out.starts_with("路线");
    };
    EXPECT_TRUE(is_chinese("LANG=en_US.UTF-8 LANGUAGE=fr:zh_CN:en"));
    EXPECT_FALSE(is_chinese("LANG=zh_CN.UTF-8 LANGUAGE=fr:en:zh_CN"));
    EXPECT_FALSE(is_chinese("LC_ALL=C LANGUAGE=zh_CN"));
    EXPECT_TRUE(is_chinese("LANG=en_US.UTF-8 LC_MESSAGES=zh_CN.UTF-8"));
}

TEST_F(UsersFiles, AMissingDisplayIsExplained) {
    const Outcome outcome = shell("DISPLAY=:977 ratrun play");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr(":977"), HasSubstr("--terminal")));
}

TEST_F(UsersFiles, TheMemoryLimitIsThatOfTheOwnControlGroup) {
    put("proc/self/cgroup", "3:cpu:/other\n0::/user/job\n");
    put("sys/fs/cgroup/user/job/memory.max", "max\n");
    put("sys/fs/cgroup/user/memory.max", "5000\n");
    put("sys/fs/cgroup/other/memory.max", "10\n");
    EXPECT_EQ(cgroup_memory_limit("./"), 5000);
    put("proc/self/cgroup", "4:memory:/job\n");
    put("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "700\n");
    EXPECT_EQ(cgroup_memory_limit("./"), 700);
}

TEST_F(UsersFiles, AnOutputThatIsAnInputIsRefused) {
    shell(
        "ratrun show prim:4x4:1 -o m.txt; ratrun show m.txt -o m.png; ln -s m.txt link.txt; echo count=1 >b.txt");
    const std::string before = get("m.txt") + get("m.png") + get("b.txt");
    for (const char* line :
         {"solve m.txt -o m.txt", "solve m.txt -o link.txt", "solve - -o m.txt <m.txt",
          "solve m.png -o ./m.png", "distances m.txt -o m.txt", "generate --mask m.png -o m.png",
          "print m.txt -o a.pdf --save-book m.txt",
          "print --book b.txt -o a.pdf --save-book b.txt"})
        EXPECT_THAT(shell(QString("ratrun ") + line).err, testing::HasSubstr("is also an input"))
            << line;
    EXPECT_TRUE(get("m.txt") + get("m.png") + get("b.txt") == before);
}

TEST_F(UsersFiles, NamedMazesCountTowardsABooksLimit) {
    EXPECT_THAT(shell("ratrun print $(seq -f prim:1000x1000:%g 20) -o a.pdf").err,
                HasSubstr("book is too large"));
}

TEST_F(UsersFiles, AGraphOfOverAMillionCellsIsReadBack) {
    if (RATRUN_SANITIZED) GTEST_SKIP() << "it would take minutes";
    EXPECT_THAT(
        shell(
            "ratrun show kruskal:1100x1100:1:grid=hex -o g.json && ratrun solve g.json --json | head -c 200")
            .out,
        HasSubstr(R"("goal":[1099,1099])"));
}

TEST_F(UsersFiles, NoControlInASharedTitleReachesTheTerminal) {
    const QString code = qt(pack_level({{maze_of("S.G")}, "a\u009B2Jb", "c\u0090\x7F"}));
    for (const char* command : {"show --format level", "info", "info --json", "solve", "show"}) {
        const Outcome outcome = shell(QString("ratrun %1 %2").arg(command, code));
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ((outcome.out + outcome.err).find_first_of("\x9B\x90\x7F"), std::string::npos)
            << command;
    }
}

}  // namespace
}  // namespace ratrun
