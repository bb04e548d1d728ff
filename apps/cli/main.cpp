#include <QString>
#include <csignal>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "text/language.hpp"
#include "text/locale.hpp"

namespace ratrun::cli {
namespace {

std::vector<Options::Command> commands() {
    return {
        {"play",
         run_play,
         say("Play the game"),
         {"play", "play prim:30x20:7", "play level:9 --terminal"}},
        {"generate",
         run_generate,
         say("Make a new maze"),
         {"generate --size 30x12", "generate --size 8x8 --seed 42 --loops 10 -o maze.txt",
          "generate --count 1000 --size 10 --seed 1 -o mazes.npz"}},
        {"solve",
         run_solve,
         say("Find a shortest route"),
         {"solve prim:20x15:42", "solve maze.txt --from 1,1 --to 5,3 --json",
          "solve maze.jpg -o solved.png"}},
        {"distances",
         run_distances,
         say("Give the cost from every tile to the nearest goal"),
         {"distances level:1", "distances swamp.csv --weighted --moves 8 -o heat.png"}},
        {"routes",
         run_routes,
         say("List every route"),
         {"routes level:1", "routes prim:9x9:1:loops=20 --order length --limit 5"}},
        {"count",
         run_count,
         say("Count the routes exactly, without listing them"),
         {"count prim:30x30:1:loops=10", "count level:1 --by-length"}},
        {"show",
         run_show,
         say("Draw a maze, or convert it to another format"),
         {"show prim:20x15:42", "show maze.txt --format digits"}},
        {"info", run_info, say("Describe a maze"), {"info prim:20x15:42", "info maze.png --json"}},
        {"judge",
         run_judge,
         say("Check your own maze program, and show the smallest maze on which it is wrong"),
         {"judge -- python3 mine.py", "judge --task routes --places row,column -- ./mine"}},
        {"homework",
         run_homework,
         say("Make a grid to search by hand for each name in a class, with one key"),
         {"homework --names class.txt -o homework.pdf"}},
        {"print",
         run_print,
         say("Make a PDF of mazes to solve with a pencil"),
         {"print --count 24 --per-page 4 --difficulty rising --answers -o book.pdf",
          "print --mask-text LEO --paper letter -o leo.pdf",
          "print maze.txt prim:20x15:42 -o two.pdf"}}};
}

}  // namespace
}  // namespace ratrun::cli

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
        const int status = Options::run(commands(), {argv + std::min(argc, 1), argv + argc});
        flush_output();
        return status;
    } catch (const PipeClosed&) {
        return exit_done;
    } catch (const Options::Answered&) {
        return exit_done;
    } catch (const std::exception& failure) {
        note(explain_with_flags(failure));
        return exit_failure;
    }
}
