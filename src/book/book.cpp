#include "book/book.hpp"

#include <array>
#include <cmath>
#include <span>

#include "book/puzzle_layout.hpp"
#include "formats/code.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

constexpr double pencil = 3 * millimetre;

Puzzle puzzle_of(const OpenedMaze& opened, std::vector<Message>& warnings) {
    const Route route = solve(opened.maze).value_or(Route{});
    if (route.points.empty())
        warnings.push_back(
            say("{}: {}", opened.name, translated(say("The goal cannot be reached"))));
    if (const auto remark = opened.rules_left_out()) warnings.push_back(*remark);
    const bool is_code = opened.format == "code" || opened.format == "level";
    return {opened.maze, is_code ? opened.label() : "", route, difficulty_of(opened.maze, route)};
}

void add_new_puzzles(Book& book, BookOptions& options, const Rect& frame, const Control& control) {
    MazeRequest& request = options.request;
    if (options.silhouette) {
        if (!request.size_is_fixed) options.silhouette->turn_to_fit(frame.size(), pencil);
        options.silhouette->apply_to(request);
        request.size_is_fixed |= !options.challenge;
    } else if (!request.size_is_fixed) {
        // The proportions of the frame, less the room for the figures above and below.
        request.recipe.width = std::lround(frame.width);
        request.recipe.height =
            std::lround(frame.height - std::min({frame.width, frame.height, 400.0}) / 5);
        request.roomy_cells =
            (request.recipe.width / pencil - 2.5) * (request.recipe.height / pencil - 2.5);
        options.challenge = options.challenge.value_or(Challenge{});
    }
    if (request.size_is_fixed)
        check_tiles((2UL * request.recipe.width + 1) * (2 * request.recipe.height + 1),
                    options.count);
    request.recipe.control = {control.stop};
    MazePicker picker(request);
    std::optional<Message> missed;
    for (std::size_t i = 0; i < options.count; ++i) {
        if (control.progress) control.progress(1.0 * i / options.count);
        const auto score = options.challenge
                               ? std::optional(options.challenge->score(i, options.count))
                               : std::nullopt;
        book.puzzles.push_back(picker.next(score));
        if (score && !missed) missed = missed_band(book.puzzles.back(), *score);
    }
    if (missed) book.warnings.push_back(*missed);
    if (options.challenge && options.challenge->rising)
        std::ranges::stable_sort(std::span(book.puzzles).last(options.count), {},
                                 [](const Puzzle& puzzle) { return puzzle.difficulty.score; });
}

}  // namespace

void check_tiles(std::size_t each, std::size_t count) {
    if (each > limits::vector_tiles)
        fail("this maze is too large to print; up to {0}x{0} cells would work",
             static_cast<int>(std::sqrt(limits::vector_tiles) - 1) / 2);
    if (each * count > limits::book_tiles)
        fail("this book is too large; up to {} such mazes would work", limits::book_tiles / each);
}

std::string band_label(Band band) {
    return std::array{phrase("Easy"), phrase("Medium"), phrase("Hard"),
                      phrase("Expert")}[static_cast<int>(band)];
}

std::optional<Message> missed_band(const Puzzle& puzzle, std::size_t score) {
    const Band wanted = Difficulty{.score = score}.band();
    if (puzzle.difficulty.band() == wanted) return std::nullopt;
    return say("no maze of this size and kind came out as {}; the nearest is {}",
               band_label(wanted), band_label(puzzle.difficulty.band()));
}

int Book::pages() const {
    return puzzle_pages() + (answers ? (static_cast<int>(puzzles.size()) + answers_per_page() - 1) /
                                           answers_per_page()
                                     : 0);
}

Book make_book(BookOptions options, const Control& control) {
    Book book{{}, {}, options.paper, options.per_page, options.answers, options.title};
    const Rect frame = book.frame_in(book.paper.slot(0, book.per_page, 0));
    for (const OpenedMaze& opened : options.given) {
        check_tiles(area(opened.maze.grid), 1);
        book.puzzles.push_back(puzzle_of(opened, book.warnings));
    }
    if (options.count > 0) add_new_puzzles(book, options, frame, control);

    double narrowest = pencil;
    for (const Puzzle& puzzle : book.puzzles)
        narrowest = std::min(narrowest, PuzzleLayout(puzzle.maze, frame).cell_side());
    if (narrowest < pencil) {
        book.warnings.push_back(say(
            "some passages are {} mm wide, too narrow for a pencil; {}",
            std::floor(narrowest / millimetre * 10) / 10,
            translated(book.per_page > 1 ? say("put fewer mazes on a page")
                                         : say("use an easier or smaller maze, or larger paper"))));
    }
    return book;
}

}  // namespace ratrun
