#include <QRegularExpression>

#include "support/app.hpp"

namespace ratrun {
namespace {

class Manual : public InScratchFolder {
protected:
    /// The contents of each code block of that kind in the READMEs and docs/.
    static QStringList blocks(const QString& kind) {
        QStringList found;
        for (const char* folder : {RATRUN_SOURCE, RATRUN_SOURCE "/docs"}) {
            for (const QFileInfo& page : QDir(folder).entryInfoList({"*.md"})) {
                const QString text = QString::fromStdString(get(page.filePath()));
                for (const auto& match :
                     QRegularExpression("^```" + kind + "\n(.*?)^```",
                                        QRegularExpression::MultilineOption |
                                            QRegularExpression::DotMatchesEverythingOption)
                         .globalMatch(text))
                    found << match.captured(1);
            }
        }
        return found;
    }
};

TEST_F(Manual, EveryCommandExampleRunsAndPrintsWhatIsShown) {
    shell("cp -r '" RATRUN_SOURCE "/examples' .");
    const std::vector<Example> examples = examples_in(blocks("console").join(""));
    ASSERT_GT(examples.size(), 20);
    for (const auto& [command, output] : examples) {
        const Outcome outcome = shell(command);
        EXPECT_EQ(outcome.status, 0) << command.toStdString() << '\n' << outcome.err;
        EXPECT_EQ(outcome.out, output.toStdString()) << command.toStdString();
    }
}

TEST_F(Manual, EveryMazeExampleIsReadAndSolved) {
    const QStringList mazes = blocks("maze");
    ASSERT_GT(mazes.size(), 8);
    for (const QString& maze : mazes)
        EXPECT_TRUE(solve(maze_of(maze.toStdString()))) << maze.toStdString();
}

TEST_F(Manual, CompletionAndTheManPageKnowEveryCommandAndOption) {
    const auto completions = [](const QString& words) {
        const QString line =
            "source '" RATRUN_SOURCE "/packaging/completion.bash'; COMP_WORDS=(ratrun " + words +
            R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _ratrun ratrun; echo -n "${COMPREPLY[@]}")";
        return QString::fromStdString(shell(line).out).split(' ');
    };
    EXPECT_EQ(completions("solve --algorithm b"), (QStringList{"bfs", "bidirectional"}));
    const QString page =
        QString::fromStdString(get(RATRUN_SOURCE "/packaging/ratrun.6")).remove('\\');
    const QStringList commands = completions("''");
    ASSERT_TRUE(commands.contains("print"));
    for (const QString& command : commands.mid(2)) {
        for (QString word : completions(command + " --") + QStringList{command})
            EXPECT_TRUE(page.contains(word.replace("color", "colour"))) << word.toStdString();
    }
}

}  // namespace
}  // namespace ratrun
