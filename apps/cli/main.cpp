#include <QString>
#include <csignal>
#include <iostream>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "text/language.hpp"
#include "text/locale.hpp"

int main(int argc, char** argv) {
    using namespace ratrun::cli;
    // Both then come back as write errors, which can be explained.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::ios::sync_with_stdio(false);
    // Every failure gets a message of our own, which Qt's warnings would only bury.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    try {
        ratrun::set_language(ratrun::preferred_languages());
        const Arguments arguments = parse_arguments(argc, argv);
        const int status = arguments.command != nullptr ? arguments.command(arguments) : exit_done;
        flush_output();
        return status;
    } catch (const PipeClosed&) {
        return exit_done;
    } catch (const std::exception& failure) {
        note(ratrun::explain(failure));
        return exit_failure;
    }
}
