#include <QBuffer>
#include <QImage>
#include <QtEndian>
#include <map>

#include "support/app.hpp"

namespace ratrun {
namespace {

using testing::HasSubstr;

class Limits : public InScratchFolder {
protected:
    /// AddressSanitizer reserves more address space than any cap.
    static QString capped(int mebibytes) {
        return RATRUN_SANITIZED ? "" : QString("ulimit -v %1; ").arg(mebibytes * 1024);
    }

    static void expect_refusal(const QString& line, const char* cause) {
        const Outcome outcome = shell(line);
        EXPECT_EQ(outcome.status, 2) << line.toStdString();
        EXPECT_THAT(outcome.err, HasSubstr(cause)) << line.toStdString();
    }

    /// Sends Ctrl-C once the command has set up to catch it, and gives its status and its notes.
    static Outcome interrupted(const QString& arguments) {
        return shell("set -m; ratrun " + arguments +
                     R"( >/dev/null & until grep -q 'Name:.ratrun' /proc/$!/status &&
            (($(sed -n 's/SigCgt:./0x/p' /proc/$!/status) & 2)); do sleep 0.01; done; sleep 0.1; kill -INT $!; wait $!)");
    }
};

std::string png_claiming(quint32 side) {
    QBuffer buffer;
    QImage(1, 1, QImage::Format_Mono).save(&buffer, "png");
    std::string png = buffer.data().toStdString();
    for (const int at : {16, 20}) qToBigEndian(side, &png[at]);
    quint32 check = ~0U;
    for (const char byte : png.substr(12, 17)) {
        check ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit) check = check >> 1 ^ (check % 2 * 0xEDB88320);
    }
    qToBigEndian(~check, &png[29]);
    return png;
}

TEST_F(Limits, AbsurdInputIsRefusedUnderAMemoryCap) {
    put("header.map", "type octile\nheight 2000000000\nwidth 5\nmap\n.....\n");
    put("header.txt", "2000000000 5\n0 0 0 0 0\n");
    put("huge.png", png_claiming(900'000));
    put("brackets.txt", std::string(2'000'000, '['));
    const std::map<QString, const char*> causes{
        {"ratrun solve header.map", "2000000000"},
        {"ratrun solve header.txt", "2000000000"},
        {"ratrun solve huge.png", "900000x900000"},
        {"ratrun print --mask huge.png -o book.pdf", "900000x900000"},
        {"ratrun solve brackets.txt", "nested"},
        {"ratrun solve - < <(yes)", "256 MiB"},
        {"ratrun generate --size 999999x999999", "impossible"},
        {"ratrun count prim:200x200:1:loops=100", "too wide"},
        {"ratrun print --count 999999 -o book.pdf", "at most 2000"},
        {"ratrun print --size 9000x9000 -o book.pdf", "1000x1000"}};
    for (const auto& [line, cause] : causes) expect_refusal(capped(2048) + line, cause);
}

TEST_F(Limits, RunningOutOfMemoryIsAMessage) {
    if (RATRUN_SANITIZED) GTEST_SKIP() << "no cap can be set";
    expect_refusal(capped(400) + "ratrun generate --size 12000x12000 --algorithm kruskal",
                   "memory");
    expect_refusal(capped(137) + "ratrun count prim:12000x6:1:loops=15 --by-length --memory 4G",
                   "memory");
}

TEST_F(Limits, AFailedWriteLosesNothing) {
    for (const char* command :
         {"generate --size 99x99 -o old.txt", "generate --size 99x99 -o old.png",
          "print -o old.pdf", "generate --trace -o old.jsonl"}) {
        const QString name = QString(command).section(' ', -1);
        put("full/" + name, "precious");
        expect_refusal(QString("cd full; ulimit -f 2; ratrun ") + command, "cannot write");
        EXPECT_EQ(get("full/" + name), "precious");
    }
    EXPECT_EQ(shell("ls -A full | wc -l").out, "4\n");
    expect_refusal("ratrun generate >/dev/full", "No space");
    expect_refusal("ratrun generate -o /proc/maze.txt", "cannot write");  // read-only for root too
}

TEST_F(Limits, AClosedPipeIsNoFailure) {
    for (const char* command : {"routes prim:9x9:1:loops=100", "generate --size 900x900 --seed 1",
                                "solve prim:300x300:1 --trace"}) {
        const Outcome outcome = shell(QString("ratrun %1 | head -c 10").arg(command));
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_EQ(outcome.err, "") << command;
    }
}

TEST_F(Limits, CtrlCStopsCleanly) {
    put("open.txt", "S" + QString(QString(16, '.') + "\n.").repeated(16).toStdString() +
                        std::string(15, '.') + "G");
    put("kept/old", "precious");
    EXPECT_THAT(interrupted("routes open.txt").err, HasSubstr("cut short"));
    for (const char* command : {"count open.txt", "generate --size 9000x9000 --seed 1 -o kept/old",
                                "print --count 2000 --difficulty expert -o kept/old"}) {
        const Outcome outcome = interrupted(command);
        EXPECT_EQ(outcome.status, 2) << command;
        EXPECT_THAT(outcome.err, HasSubstr("stopped")) << command;
    }
    EXPECT_EQ(shell("cat kept/*").out, "precious");
}

}  // namespace
}  // namespace ratrun
