#pragma once

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include "qt/convert.hpp"
#include "support/mazes.hpp"

namespace ratrun {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// A line that begins with "$ ", and the lines after it.
struct Example {
    QString command;
    QString output;
};
std::vector<Example> examples_in(const QString& transcript);

/// Runs each test in an empty folder, which also holds its saves and settings.
class InScratchFolder : public testing::Test {
protected:
    InScratchFolder();
    ~InScratchFolder() override;

    static void put(const QString& path, std::string_view content);
    static std::string get(const QString& path);
    /// Runs a line in bash, with the built programs first on the path.
    static Outcome shell(const QString& line);

private:
    QTemporaryDir folder_;
};

}  // namespace ratrun
