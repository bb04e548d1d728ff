#include <QApplication>
#include <QCommandLineParser>
#include <QPointer>
#include <csignal>
#include <iostream>

#include "cli/flags.hpp"
#include "desktop/window.hpp"
#include "flows/links.hpp"
#include "flows/play/launch.hpp"
#include "formats/codes/code.hpp"
#include "qt/convert.hpp"
#include "qt/sources.hpp"
#include "text/locale.hpp"

namespace {

using namespace ratrun;

/// Keeps the program, and with it a drawing or a game, alive through a failure in any action.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::exception& failure) {
            if (window != nullptr)
                window->app().guarded([&] { window->app().tell(explain(failure)); });
            return true;
        }
    }

    QPointer<desktop::Window> window;
};

/// Where it cannot reach a display, Qt would abort.
void explain_missing_display(QtMsgType type, const QMessageLogContext& /*context*/,
                             const QString& /*text*/) {
    if (type != QtFatalMsg) return;
    const QByteArray display =
        qgetenv(qEnvironmentVariableIsEmpty("DISPLAY") ? "WAYLAND_DISPLAY" : "DISPLAY");
    std::cerr
        << "ratrun: "
        << printable(translated(say(
               "no window can be opened on the display '{}'; to play in this terminal, run: ratrun play --terminal",
               display.toStdString())))
        << '\n';
    std::_Exit(2);
}

int run(int argc, char** argv) {
    const std::string language = Settings::from(stored_settings()).language;
    set_language(language.empty() ? preferred_languages() : std::vector{language});
    if (qEnvironmentVariableIsEmpty("DISPLAY") && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "wayland");
    qInstallMessageHandler(explain_missing_display);
    Application application(argc, argv);
    qInstallMessageHandler(nullptr);
    QApplication::setApplicationVersion(RATRUN_VERSION);
    QApplication::setDesktopFileName("ratrun");

    QCommandLineParser parser;
    parser.addOptions(
        {{{"h", "help"}, qt(phrase("Show this help"))},
         {"version", qt(phrase("Show the version"))},
         {"lab", qt(phrase("Open the Lab, to watch the algorithms"))},
         {"daily", qt(phrase("Play the puzzle of a day, or of today")), "YYYY-MM-DD"},
         {"from", qt(phrase("The start; 0,0 is the top left")), "X,Y"},
         {"to", qt(phrase("The goal; 0,0 is the top left")), "X,Y"},
         {"grid", qt(phrase("Take the tiles of a map as hexagons (hex) or triangles (triangle)")),
          "NAME", "square"},
         {"wall", qt(phrase("The symbol that means wall; all others are then floor")), "SYMBOL"}});
    parser.addPositionalArgument("MAZE", qt(phrase("A file, - for standard input, or a code")),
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
    std::optional<Link> link;
    std::optional<MazeSource> in_doubt;
    if (const std::string given = parser.positionalArguments().value(0).toStdString();
        Link::is_address(given) && !looks_like_code(Link::parse(given).place)) {
        link = Link::parse(given);
    } else if (!parser.positionalArguments().isEmpty()) {
        // As it was given, since Qt changes a name that is not UTF-8.
        const std::string name =
            argv[QApplication::arguments().lastIndexOf(parser.positionalArguments().constFirst())];
        MazeSource source = source_named(name);
        source.grid = grid_named(parser.value("grid").toStdString());
        if (const auto grid = source.grid_ahead(); grid && parser.isSet("lab"))
            check_fits_lab(*grid);
        try {
            opened = open_source(source, options);
        } catch (const Error& doubt) {
            // The window has buttons for what a file leaves open.
            if (doubt.message().choices.empty() || name == "-") throw;
            in_doubt = source;
        }
        if (opened && parser.isSet("lab")) check_fits_lab(opened->maze);
    }

    const int day = parser.isSet("daily") ? day_named(parser.value("daily").toStdString()) : 0;

    desktop::Window window;
    application.window = &window;
    App& app = window.app();
    app.guarded([&] {
        if (link) {
            follow_link(app, *link);
        } else if (in_doubt) {
            app.files().offer(*in_doubt);
        } else if (parser.isSet("lab")) {
            opened ? app.study({opened->maze, opened->label(), opened->terrain()})
                   : app.go_to("lab");
        } else if (day > 0) {
            play_daily(app, day);
        } else if (opened) {
            const Stage stage = opened->stage();
            app.play(stage);
            if (const auto mismatch = opened->par_mismatch(stage.par))
                app.tell(translated(*mismatch));
        }
        if (opened) app.tell(opened->notes);
    });
    window.show();
    return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // comes back as a write error, which can be explained
    try {
        return run(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << "ratrun: " << printable(cli::explain_with_flags(failure)) << '\n';
        return 2;
    }
}
