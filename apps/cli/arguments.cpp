// The only file that sees CLI11, which is slow to compile.

#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "book/shapes.hpp"
#include "formats/file_format.hpp"
#include "ratrun/ratrun.hpp"
#include "text/language.hpp"

namespace ratrun::cli {
namespace {

using Command = int (*)(const Arguments&);

class Parser {
public:
    Parser() : app_(translated(say("Ratrun: play, make, solve and print mazes.")), "ratrun") {
        app_.formatter(formatter());
        app_.set_help_flag("-h,--help", translated(say("Show this help")));
        app_.set_version_flag("--version", "ratrun " RATRUN_VERSION,
                              translated(say("Show the version")));
        app_.require_subcommand(0, 1);
        app_.footer(
            translated(say(
                "MAZE is a file, - for standard input, or a code such as prim:20x15:42 or level:12.\n"
                "Exit status: 0 done, 1 no route exists, 2 bad input or another failure.")) +
            "\n\n" +
            examples({"play", "generate --size 12x8 | ratrun solve -", "routes level:1",
                      "solve --help"}));
        add_play();
        add_generate();
        add_solve();
        add_distances();
        add_routes();
        add_count();
        add_show();
        add_info();
        add_print();
    }

    Arguments parse(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
            if (arguments_.command == nullptr) std::cout << app_.help();
        } catch (const CLI::Success& request) {
            app_.exit(request);
        } catch (const CLI::ParseError& error) {
            fail("{}; see ratrun --help", error.what());
        }
        return arguments_;
    }

private:
    static std::shared_ptr<CLI::Formatter> formatter() {
        auto layout = std::make_shared<CLI::Formatter>();
        layout->column_width(26);
        layout->label("Usage", translated(say("Usage")));
        layout->label("Positionals", translated(say("Arguments")));
        layout->label("REQUIRED", "");
        return layout;
    }

    static std::string examples(std::initializer_list<const char*> lines) {
        std::string text = translated(say("Examples:"));
        for (const char* line : lines) text += std::string("\n  ratrun ") + line;
        return text;
    }

    void begin(const char* name, Command run, const Message& summary,
               std::initializer_list<const char*> lines) {
        command_ = app_.add_subcommand(name, translated(summary));
        command_->group(translated(say("Commands")));
        command_->get_help_ptr()->group(translated(say("Options")));
        command_->footer(examples(lines));
        command_->callback([this, run] { arguments_.command = run; });
    }

    CLI::Option* option(const char* name, const char* value_name, auto& value,
                        const Message& help) {
        return command_->add_option(name, value, translated(help))
            ->type_name(value_name)
            ->group(translated(say("Options")));
    }

    CLI::Option* flag(const char* name, bool& value, const Message& help) {
        return command_->add_flag(name, value, translated(help))->group(translated(say("Options")));
    }

    /// One of a book's; it is a flag if its value has no name.
    void setting(const std::string& name, const char* value_name, const Message& help) {
        const bool is_off = name.starts_with("no-");
        const auto keep = [this, key = name.substr(is_off ? 3 : 0)](const std::string& value) {
            arguments_.book_settings[key] = value;
        };
        (value_name == nullptr
             ? command_->add_flag_callback(
                   "--" + name, [=] { keep(is_off ? "no" : "yes"); }, translated(help))
             : command_->add_option_function<std::string>("--" + name, keep, translated(help))
                   ->type_name(value_name))
            ->group(translated(say("Options")));
    }

    CLI::Option* takes_maze() {
        takes_ends();
        return option("MAZE", "", arguments_.maze, say("A file, - for standard input, or a code"));
    }

    void takes_ends() {
        option("--from", "X,Y", arguments_.from, say("The start; 0,0 is the top left"));
        option("--to", "X,Y", arguments_.to, say("The goal"));
        option("--wall", "SYMBOL", arguments_.wall,
               say("The symbol that means wall; all others are then floor"));
    }

    void takes_recipe() {
        option("--grid", "NAME", arguments_.grid,
               say("{} (default {})", listed(grid_names()), GenerateOptions{}.grid));
        option("--size", "WxH", arguments_.size,
               say("Cells across and down (default 20x15), or rings"));
        option("--algorithm", "NAME", arguments_.algorithm,
               say("{} (default {})", listed(generator_names()), GenerateOptions{}.algorithm));
        option("--seed", "N", arguments_.seed,
               say("The same seed gives the same maze (default: a random one)"));
        option("--loops", "PERCENT", arguments_.loops,
               say("Also open this share of the inner walls"));
        option("--difficulty", "NAME", arguments_.difficulty,
               say("easy, medium, hard, expert or, in a book, rising"));
        option("--shape", "NAME", arguments_.shape, say("{}", listed(shape_names())));
        option("--mask", "PICTURE", arguments_.mask, say("Grow the maze inside this silhouette"));
        option("--mask-text", "TEXT", arguments_.mask_text,
               say("Grow the maze inside these letters"));
    }

    void writes_maze() {
        option("--format", "F", arguments_.format,
               say("{} (default: by the file's extension)", listed(maze_format_names())));
        option("-o,--output", "FILE", arguments_.output, say("Write to this file"));
        const std::string group = translated(say("Pictures"));
        option("--style", "NAME", arguments_.style,
               say("lines, blocks, or a theme such as pantry or castle"))
            ->group(group);
        option("--cell", "PIXELS", arguments_.cell, say("The size of a cell or a block"))
            ->group(group);
        option("--wall-width", "PIXELS", arguments_.wall_width, say("The width of lines"))
            ->group(group);
        option("--wall-colour,--wall-color", "C", arguments_.wall_colour,
               say("A name such as navy, or #203080"))
            ->group(group);
        option("--floor-colour,--floor-color", "C", arguments_.floor_colour, say("Likewise"))
            ->group(group);
        option("--route-colour,--route-color", "C", arguments_.route_colour, say("Likewise"))
            ->group(group);
    }

    CLI::Option* writes_json() { return flag("--json", arguments_.json, say("Answer in JSON")); }

    void traces() {
        flag("--trace", arguments_.trace,
             say("Write each step of the algorithm as JSON Lines instead"));
    }

    void add_play() {
        begin("play", run_play, say("Play the game"),
              {"play", "play prim:30x20:7", "play level:9 --terminal"});
        takes_maze();
        flag("--terminal", arguments_.terminal, say("Play in this terminal, not in a window"));
        flag("--lab", arguments_.lab, say("Open the Lab, to watch the algorithms"));
        command_
            ->add_option_function<std::string>(
                "--daily", [this](const std::string& date) { arguments_.daily = date; },
                translated(say("Play the puzzle of a day, or of today")))
            ->expected(0, 1)
            ->type_name("[YYYY-MM-DD]")
            ->group(translated(say("Options")));
    }

    void add_generate() {
        begin("generate", run_generate, say("Make a new maze"),
              {"generate --size 30x12", "generate --size 8x8 --seed 42 --loops 10 -o maze.txt",
               "generate --count 1000 --size 10 --seed 1 -o mazes.npz"});
        takes_recipe();
        option("--ends", "ENDS", arguments_.ends,
               say("corners (default), random, farthest, or two cells such as 3,0-7,14"));
        option("--count", "N", arguments_.count,
               say("Make a data set of this many solved mazes, as .npz or .jsonl"));
        option("--skip", "N", arguments_.skip, say("Begin the data set after this many"));
        option("--threads", "N", arguments_.threads,
               say("Make the data set on this many threads (default: all cores)"));
        option("--puzzle", "NAME", arguments_.puzzle,
               say("Make a proved level with cats instead: easy, medium or hard"));
        traces();
        writes_maze();
    }

    void add_solve() {
        begin("solve", run_solve, say("Find a shortest route"),
              {"solve prim:20x15:42", "solve maze.txt --from 1,1 --to 5,3 --json",
               "solve maze.jpg -o solved.png"});
        takes_maze()->required();
        option("--algorithm", "NAME", arguments_.algorithm,
               say("{} (default {})", listed(solver_names()), SolveOptions{}.algorithm));
        takes_ground();
        option("--heuristic", "NAME", arguments_.heuristic,
               say("{} (default: the best for the moves)", listed(heuristic_names())));
        option("--weight", "W", arguments_.weight, say("Multiply the heuristic by this"));
        option("--ties", "NAME", arguments_.ties,
               say("Among equally good tiles, take the nearest, the newest or the oldest"));
        option("--scenarios", "FILE", arguments_.scenarios,
               say("Answer every query of a Moving AI .scen file"));
        traces();
        writes_json();
        writes_maze();
    }

    void add_distances() {
        begin("distances", run_distances, say("Give the cost from every tile to the nearest goal"),
              {"distances level:1", "distances swamp.csv --weighted --moves 8 -o heat.png"});
        takes_maze()->required();
        takes_ground();
        writes_json();
        option("-o,--output", "FILE", arguments_.output,
               say("Write to this .csv, .json, .npy or .png file"));
    }

    void takes_ground() {
        option("--moves", "4|8", arguments_.moves, say("With 8, diagonals too"));
        flag("--weighted", arguments_.weighted,
             say("The file's numbers are costs, and 0 or # is wall"));
    }

    void add_routes() {
        begin("routes", run_routes, say("List every route"),
              {"routes level:1", "routes prim:9x9:1:loops=20 --order length --limit 5"});
        takes_maze()->required();
        option("--order", "ORDER", arguments_.order,
               say("dfs (default: right, down, left, up) or length (shortest first)"));
        option("--limit", "N", arguments_.limit, say("Stop after this many routes"));
        writes_json();
    }

    void add_count() {
        begin("count", run_count, say("Count the routes exactly, without listing them"),
              {"count prim:30x30:1:loops=10", "count level:1 --by-length"});
        takes_maze()->required();
        flag("--by-length", arguments_.by_length, say("Count the routes of each length"));
        option("--memory", "SIZE", arguments_.memory,
               say("The most memory to use, such as 512M (default 4G, or half the machine's)"));
        writes_json();
    }

    void add_show() {
        begin("show", run_show, say("Draw a maze, or convert it to another format"),
              {"show prim:20x15:42", "show maze.txt --format digits"});
        takes_maze()->required();
        option("--title", "TEXT", arguments_.title, say("A heading above the maze"));
        writes_maze();
    }

    void add_info() {
        begin("info", run_info, say("Describe a maze"),
              {"info prim:20x15:42", "info maze.png --json"});
        takes_maze()->required();
        writes_json();
    }

    void add_print() {
        begin("print", run_print, say("Make a PDF of mazes to solve with a pencil"),
              {"print --count 24 --per-page 4 --difficulty rising --answers -o book.pdf",
               "print --mask-text LEO --paper letter -o leo.pdf",
               "print maze.txt prim:20x15:42 -o two.pdf"});
        option("MAZE", "", arguments_.mazes, say("A file, - for standard input, or a code"));
        option("-o,--output", "FILE", arguments_.output, say("Write to this file"))->required();
        option("--count", "N", arguments_.count,
               say("Make this many new mazes (default: a page of them)"));
        option("--book", "FILE", arguments_.book, say("Make the book that this file describes"));
        option("--save-book", "FILE", arguments_.save_book, say("Also write such a file"));
        setting("per-page", "N", say("1 (default), 2, 4 or 6"));
        setting("answers", nullptr, say("Answers at the back"));
        setting("title", "TEXT", say("A heading on each page"));
        setting("paper", "SIZE",
                say("a4 (default), letter, a5, a3, legal, or a size such as 6x9in"));
        setting("binding", "LENGTH", say("More margin on the inner edge, such as 12mm or 0.5in"));
        setting("trim", "SIZE", say("For print on demand: 8.5x11 or 6x9"));
        setting("title-page", nullptr, say("A title page"));
        setting("author", "TEXT", say("The name on the title page"));
        setting("copyright", "TEXT", say("A page with this notice"));
        setting("instructions", nullptr, say("A page of instructions"));
        setting("dividers", nullptr, say("A page before each section"));
        setting("closing", "TEXT", say("A last page with these words"));
        setting("no-name-line", nullptr, say("Leave out the line for a name"));
        setting("no-codes", nullptr, say("Leave out the codes"));
        setting("no-mascots", nullptr, say("Leave out the figures at the ends"));
        setting("theme", "NAME", say("A theme such as pantry or castle"));
        setting("qr", "ADDRESS", say("A QR code that opens each maze on the site at this address"));
        option("--puzzle", "NAME", arguments_.puzzle,
               say("Make a proved level with cats instead: easy, medium or hard"));
        takes_recipe();
        takes_ends();
    }

    CLI::App app_;
    CLI::App* command_ = nullptr;
    Arguments arguments_;
};

}  // namespace

Arguments parse_arguments(int argc, char** argv) {
    return Parser().parse(argc, argv);
}

}  // namespace ratrun::cli
