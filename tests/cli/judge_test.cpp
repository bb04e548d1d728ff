#include <QImage>

#include "support/app.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

class Judging : public InScratchFolder {};

TEST_F(Judging, RatrunPassesItsOwnJudge) {
    for (const char* line :
         {"-- ratrun routes - --order length --limit 1",
          "--input text -- ratrun routes - --order length --limit 1",
          "--task routes --input text --places row,column -- ratrun routes - --places row,column",
          "--task generate -- sh -c 'read w h s; ratrun generate --size ${w}x$h --seed $s'"}) {
        const Outcome outcome = shell(QString("ratrun judge --count 12 --seconds 60 ") + line);
        EXPECT_EQ(outcome.status, 0) << line << outcome.out << outcome.err;
    }
}

TEST_F(Judging, AProgramThatMisbehavesIsStoppedWithAllThatItStarted) {
    const auto fault_of = [](const QString& script) {
        return shell("ratrun judge --count 1 --seconds 0.5 --json -- sh -c '" + script + "'").out;
    };
    EXPECT_THAT(fault_of("echo oh dear >&2; kill -SEGV $$"),
                testing::AllOf(HasSubstr(R"("fault":"crash")"), HasSubstr("oh dear")));
    EXPECT_THAT(shell("ratrun judge --count 1 --seconds 60 --json -- yes").out.substr(0, 80),
                HasSubstr(R"("fault":"flood")"));
    EXPECT_THAT(fault_of("setsid sleep 100 & echo $! >>children; sleep 100"),
                HasSubstr(R"("fault":"timeout")"));
    EXPECT_EQ(shell("test -s children && for id in $(cat children); do ! test -e /proc/$id || echo "
                    "alive; done; echo $?")
                  .out,
              "0\n");
    EXPECT_EQ(shell("ratrun judge -- ./missing").status, 2);
    EXPECT_EQ(shell("ratrun judge -- sh missing.sh").status, 2);
    EXPECT_THAT(
        shell(
            "ratrun judge --count 1 -- sh -c 'echo seen 9 of 9; ratrun routes - --limit 1 --order length'")
            .out,
        HasSubstr("standard error"));
}

TEST_F(Judging, AClosedTerminalEndsAllThatWasStartedAndAPauseFailsNothing) {
    EXPECT_EQ(shell("ratrun judge -- sh -c 'sleep 100 & echo $! >child; wait' >/dev/null & "
                    "until test -s child || ! kill -0 $!; do sleep 0.05; done; kill -HUP $!; wait; "
                    "test -e /proc/$(cat child); echo $?")
                  .out,
              "1\n");
    put("pauses.sh",
        "mkdir paused && kill -STOP $PPID && sleep 5.2; kill -CONT $PPID\n"
        "exec ratrun routes - --order length --limit 1\n");
    const Outcome paused =
        shell("ratrun judge --count 1 --seconds 5 --input text -- sh pauses.sh <&-");
    EXPECT_EQ(paused.status, 0) << paused.out << paused.err;
}

TEST_F(Judging, ShowKeepsTheRouteThatAFileHasAndDrawsAnother) {
    put("solved.txt", "So#\n.oG\n");
    EXPECT_EQ(shell("ratrun show solved.txt").out, "So#\n.oG\n");
    put("mine.txt", "[(0, 0), (1, 0), (1, 1), (1, 2)]");
    EXPECT_EQ(shell("ratrun show solved.txt --route mine.txt --places row,column").out,
              "S.#\nooG\n");
}

TEST_F(Judging, HomeworkHasASheetForEachNameAndOneKey) {
    put("class.csv", "Name,Year\nMia,2\nLeo,2\n<b>Jo,2\n");
    const Outcome made =
        shell("ratrun homework --names class.csv --seed 1 -o set.pdf && pdftotext set.pdf -");
    const QStringList pages = QString::fromStdString(made.out).split('\f', Qt::SkipEmptyParts);
    ASSERT_EQ(pages.size(), 4) << made.err;
    EXPECT_TRUE(pages[1].contains("Leo") && !pages[1].contains("Mia"));
    EXPECT_TRUE(pages[3].contains("Mia") && pages[3].contains("<b>Jo"));
    shell("pdftoppm -r 20 -png -singlefile set.pdf sheet");
    EXPECT_FALSE(QImage("sheet.png").copy(20, 60, 120, 50).allGray()) << "the grid is missing";
}

}  // namespace
}  // namespace ratrun
