#include "paint/print/book.hpp"

#include <array>
#include <cmath>
#include <span>

#include "files/language.hpp"
#include "formats/code.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "paint/canvas.hpp"
#include "paint/print/puzzle.hpp"

namespace ratrun {
namespace {

constexpr double pencil = 3 * millimetre;

Design design_of(const OpenedMaze& opened, std::vector<Message>& warnings) {
    const Route route = solve(opened.maze).value_or(Route{});
    if (route.points.empty())
        warnings.push_back(
            say("{}: {}", opened.name, translated(say("The goal cannot be reached"))));
    if (const auto remark = opened.rules_left_out()) warnings.push_back(*remark);
    const bool is_code = opened.format == "code" || opened.format == "level";
    return {opened.maze, is_code ? opened.label() : "", route, difficulty_of(opened.maze, route)};
}

void add_new_puzzles(Book& book, BookOptions& options, const QRectF& frame,
                     const Control& control) {
    Brief& brief = options.brief;
    if (options.silhouette) {
        if (!brief.size_is_fixed) options.silhouette->turn_to_fit(frame.size(), pencil);
        options.silhouette->apply_to(brief);
        brief.size_is_fixed |= !options.challenge;
    } else if (!brief.size_is_fixed) {
        // The proportions of the frame, less the room for the figures above and below.
        brief.recipe.width = qRound(frame.width());
        brief.recipe.height =
            qRound(frame.height() - std::min({frame.width(), frame.height(), 400.0}) / 5);
        brief.roomy_cells =
            (brief.recipe.width / pencil - 2.5) * (brief.recipe.height / pencil - 2.5);
        options.challenge = options.challenge.value_or(Challenge{});
    }
    if (brief.size_is_fixed)
        check_tiles((2UL * brief.recipe.width + 1) * (2 * brief.recipe.height + 1), options.count);
    brief.recipe.control = {control.stop};
    Designer designer(brief);
    std::optional<Message> missed;
    for (std::size_t i = 0; i < options.count; ++i) {
        if (control.progress) control.progress(1.0 * i / options.count);
        const auto score = options.challenge
                               ? std::optional(options.challenge->score(i, options.count))
                               : std::nullopt;
        book.puzzles.push_back(designer.next(score));
        if (score && !missed) missed = missed_band(book.puzzles.back(), *score);
    }
    if (missed) book.warnings.push_back(*missed);
    if (options.challenge && options.challenge->rising)
        std::ranges::stable_sort(std::span(book.puzzles).last(options.count), {},
                                 [](const Design& design) { return design.difficulty.score; });
}

}  // namespace

void check_tiles(std::size_t each, std::size_t count) {
    if (each > limits::vector_tiles)
        fail("this maze is too large to print; up to {0}x{0} cells would work",
             static_cast<int>(std::sqrt(limits::vector_tiles) - 1) / 2);
    if (each * count > limits::book_tiles)
        fail("this book is too large; up to {} such mazes would work", limits::book_tiles / each);
}

QString band_label(Band band) {
    return std::array{phrase("Easy"), phrase("Medium"), phrase("Hard"),
                      phrase("Expert")}[static_cast<int>(band)];
}

std::optional<Message> missed_band(const Design& design, std::size_t score) {
    const Band wanted = Difficulty{.score = score}.band();
    if (design.difficulty.band() == wanted) return std::nullopt;
    return say("no maze of this size and kind came out as {}; the nearest is {}",
               band_label(wanted).toStdString(),
               band_label(design.difficulty.band()).toStdString());
}

int Book::pages() const {
    return puzzle_pages() + (answers ? (static_cast<int>(puzzles.size()) + answers_per_page() - 1) /
                                           answers_per_page()
                                     : 0);
}

Book make_book(BookOptions options, const Control& control) {
    Book book{{}, {}, options.paper, options.per_page, options.answers, options.title};
    const QRectF frame = book.frame_in(book.paper.slot(0, book.per_page, 0));
    for (const OpenedMaze& opened : options.given) {
        check_tiles(area(opened.maze.grid), 1);
        book.puzzles.push_back(design_of(opened, book.warnings));
    }
    if (options.count > 0) add_new_puzzles(book, options, frame, control);

    if (const auto warning = missing_letters(book.title)) book.warnings.push_back(*warning);
    double narrowest = pencil;
    for (const Design& design : book.puzzles)
        narrowest = std::min(narrowest, cell_side(design.maze, frame));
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
