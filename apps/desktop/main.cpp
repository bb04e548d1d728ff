#include <QApplication>
#include <QCommandLineParser>
#include <csignal>
#include <iostream>

#include "desktop/window.hpp"
#include "files/language.hpp"
#include "formats/code.hpp"

namespace {

using namespace ratrun;

int run(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(RATRUN_VERSION);
    QApplication::setDesktopFileName("ratrun");
    set_language(Settings::load().language);

    QCommandLineParser parser;
    parser.addOptions(
        {{{"h", "help"}, phrase("Show this help")},
         {"version", phrase("Show the version")},
         {"lab", phrase("Open the Lab, to watch the algorithms")},
         {"from", phrase("The start; 0,0 is the top left"), "X,Y"},
         {"to", phrase("The goal"), "X,Y"},
         {"wall", phrase("The symbol that means wall; all others are then floor"), "SYMBOL"}});
    parser.addPositionalArgument("MAZE", phrase("A file, - for standard input, or a code"),
                                 "[MAZE]");
    if (!parser.parse(QApplication::arguments()))
        fail("{}; see ratrun --help", parser.errorText().toStdString());
    if (parser.isSet("help")) parser.showHelp();
    if (parser.isSet("version")) parser.showVersion();

    ReadOptions options{.wall = parser.value("wall").toStdString()};
    if (parser.isSet("from")) options.from = parse_point(parser.value("from").toStdString());
    if (parser.isSet("to")) options.to = parse_point(parser.value("to").toStdString());
    // Opened before the window, so that a bad maze is an error on the command line.
    std::optional<OpenedMaze> opened;
    if (!parser.positionalArguments().isEmpty())
        opened = open_maze(parser.positionalArguments().constFirst(), options);

    desktop::Window window;
    if (parser.isSet("lab")) {
        opened ? window.study(opened->maze, opened->label()) : window.go_to(desktop::Page::lab);
    } else if (opened) {
        window.game().start_or_resume(opened->stage());
        window.go_to(desktop::Page::play);
    }
    if (opened) window.tell_all(opened->notes);
    window.show();
    return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // comes back as a write error, which can be explained
    try {
        return run(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << "ratrun: " << printable(explain(failure)) << '\n';
        return 2;
    }
}
