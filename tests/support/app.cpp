#include "support/app.hpp"

#include <QApplication>
#include <QSettings>

#include "qt/folders.hpp"
#include "text/language.hpp"

namespace ratrun {

std::vector<Example> examples_in(const QString& transcript) {
    std::vector<Example> examples;
    for (const QString& line : transcript.split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("$ ")) {
            examples.push_back({line.mid(2)});
        } else {
            examples.at(examples.size() - 1).output += line + '\n';
        }
    }
    return examples;
}

InScratchFolder::InScratchFolder() {
    QDir::setCurrent(folder_.path());
    qputenv("XDG_DATA_HOME", folder_.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", folder_.filePath("config").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.filePath("config"));
    set_language({"en"});
}

InScratchFolder::~InScratchFolder() {
    QDir::setCurrent(QDir::tempPath());
}

void InScratchFolder::put(const QString& path, std::string_view content) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(content.data(), std::ssize(content));
}

std::string InScratchFolder::get(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "no such file";
}

Outcome InScratchFolder::shell(const QString& line) {
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start("bash",
                  {"-o", "pipefail", "-c", "PATH='" + qt(program_folder()) + "':$PATH; " + line});
    EXPECT_TRUE(process.waitForFinished(300'000)) << line.toStdString();
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

}  // namespace ratrun

int main(int argc, char** argv) {
    for (const char* name :
         {"DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "TMUX"})
        qunsetenv(name);
    qputenv("LANG", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    qunsetenv("QT_QPA_PLATFORM");  // the commands must manage without
    return RUN_ALL_TESTS();
}
