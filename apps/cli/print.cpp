#include <climits>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "maze/limits.hpp"
#include "text/language.hpp"
#include "views/pages.hpp"

namespace ratrun::cli {
namespace {

BookOptions options_from(const Arguments& arguments) {
    BookOptions options{
        .request = {recipe_from(arguments), arguments.size.has_value()},
        .silhouette = silhouette_from(arguments),
        .paper = Paper::parse(arguments.paper, arguments.binding),
        .per_page = static_cast<int>(positive_number("--per-page", arguments.per_page, INT_MAX)),
        .answers = arguments.answers,
        .title = arguments.title};
    if (options.per_page > 6 || (options.per_page > 1 && options.per_page % 2 != 0))
        fail("--per-page may be 1, 2, 4 or 6");
    if (arguments.difficulty) options.challenge = Challenge::named(*arguments.difficulty);
    options.count = arguments.count
                        ? positive_number("--count", *arguments.count, limits::book_mazes)
                    : arguments.mazes.empty() ? options.per_page
                                              : 0;
    if (options.count == 0 && (arguments.size || options.request.recipe.loops > 0 ||
                               arguments.algorithm || options.challenge || options.silhouette))
        fail(
            "--size, --algorithm, --loops, --difficulty and masks describe new mazes; add --count, or leave the given mazes out");
    for (const std::string& maze : arguments.mazes) {
        if (const auto tiles = source_named(maze).tiles_ahead())
            check_tiles(std::size_t{1} * tiles->x * tiles->y, 1);
    }
    Arguments one = arguments;
    for (const std::string& maze : arguments.mazes) {
        one.maze = maze;
        options.given.push_back(open_input(one));
        options.given.back().picture.reset();
    }
    return options;
}

}  // namespace

int run_print(const Arguments& arguments) {
    check_output(arguments, "pdf");
    if (arguments.output == "-" && output_is_terminal())
        fail("a picture cannot be shown on a terminal; write it to a file with -o");
    if (arguments.mazes.empty() && (arguments.from || arguments.to || !arguments.wall.empty()))
        fail("--from, --to and --wall need a MAZE to apply to");
    const BookOptions options = options_from(arguments);
    const auto book = [&] {
        LongJob job(say("Generating"));
        return std::make_shared<const Book>(make_book(options, job.control()));
    }();
    note(book->warnings);
    if (!arguments.seed && options.count > 0) note(say("seed {}", options.request.recipe.seed));
    LongJob job(say("Writing"));
    write_document(arguments, document_of(book, load_theme()), "pdf", job.control());
    return exit_done;
}

}  // namespace ratrun::cli
