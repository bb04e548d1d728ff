#include "book/book.hpp"

#include <algorithm>

#include "book/errands.hpp"
#include "formats/codes/packed.hpp"
#include "generate/generators.hpp"
#include "maze/geometry.hpp"
#include "maze/lattice.hpp"
#include "maze/limits.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

Puzzle puzzle_of(const OpenedMaze& opened, const Control& control, std::vector<Message>& warnings) {
    check_tiles(area(opened.maze.grid), 1);
    warnings.insert(warnings.end(), opened.notes.begin(), opened.notes.end());
    Puzzle puzzle{.level = opened.level()};
    if (opened.format == "code" || opened.format == "level") puzzle.code = opened.label();
    if (opened.maze.cells ||
        (puzzle.level.is_plain() && opened.maze.goals.size() == 1 && has_thin_walls(opened.maze)))
        puzzle.cells = opened.maze.as_cells();
    const auto route = puzzle.cells ? solve_cells(*puzzle.cells, {.control = control})
                                    : best_route(opened, {.control = control});
    if (!route) {
        warnings.push_back(
            say("{}: {}", opened.name, translated(say("The goal cannot be reached"))));
        return puzzle;
    }
    puzzle.route = *route;
    if (puzzle.level.is_puzzle()) {
        // With cats the walls are not what makes it hard.
        puzzle.band = route->steps() < 16   ? Band::easy
                      : route->steps() < 30 ? Band::medium
                                            : Band::hard;
    } else {
        puzzle.difficulty = puzzle.cells ? difficulty_of(*puzzle.cells, *route, control)
                                         : difficulty_of(opened.maze, *route, control);
        puzzle.band = puzzle.difficulty.band();
    }
    return puzzle;
}

class BookMaker {
public:
    BookMaker(const BookOptions& options, const Control& control)
        : options_(options), control_(control) {
        for (const BookOptions::Section& section : options.sections)
            total_ += section.given.size() + section.count;
    }

    Book make() {
        for (const BookOptions::Section& section : options_.sections) {
            for (const MazeSource& source : section.given)
                add(puzzle_of(open_source(source, options_.reading, quiet()), quiet(),
                              book_.warnings));
            for (std::size_t i = 0; i < section.count; ++i)
                add(section.grade ? cat_puzzle(*section.grade) : new_maze(section, i));
            if (section.challenge && section.challenge->rising)
                std::ranges::stable_sort(std::span(book_.puzzles).last(section.count), {},
                                         [](const Puzzle& puzzle) { return puzzle.band; });
        }
        if (missed_) book_.warnings.push_back(*missed_);
        give_errands();
        check_widths();
        const std::string& site = book_.layout.trimmings.qr;
        const auto without = std::ranges::count(
            book_.puzzles, "", [&](const Puzzle& puzzle) { return address_of(puzzle, site); });
        if (!site.empty() && without > 0)
            book_.warnings.push_back(
                say("mazes with no QR code, since they have no short code: {}", without));
        return std::move(book_);
    }

private:
    [[nodiscard]] Control quiet() const { return {control_.stop}; }
    /// Short enough to type from a page.
    std::uint64_t next_seed() { return std::exchange(seed_, seeds_.below(1'000'000)); }

    void add(Puzzle puzzle) {
        tiles_ += puzzle.cells ? 4 * puzzle.cells->grid().count() : area(puzzle.level.maze.grid);
        check_book_tiles(tiles_);
        book_.puzzles.push_back(std::move(puzzle));
        if (control_.progress)
            control_.progress(static_cast<double>(book_.puzzles.size()) /
                              static_cast<double>(total_));
    }

    Puzzle cat_puzzle(Grade grade) {
        const std::string code = pack_level({make_puzzle(grade, next_seed(), quiet())});
        Puzzle puzzle = puzzle_of(open_source(MazeSource::of_code(code)), quiet(), book_.warnings);
        puzzle.code = code;
        puzzle.band = static_cast<Band>(grade);
        return puzzle;
    }

    /// A shape has the one that suits it, and the other mazes take turns. No neighbours share one.
    void give_errands() {
        std::vector<Puzzle>& puzzles = book_.puzzles;
        const auto suited = [&](std::size_t i) {
            if (i >= puzzles.size() || !puzzles[i].inlay) return errands().size();
            const std::string& name = drawn_shapes().at(puzzles[i].inlay->shape).traveller;
            return static_cast<std::size_t>(std::ranges::find(errands(), name, &Errand::traveller) -
                                            errands().begin());
        };
        std::size_t turn = options_.seed % errands().size();
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
            std::size_t& errand = puzzles[i].errand = suited(i);
            const auto is_just_used = [&] {
                return std::ranges::count(
                           std::span(puzzles).first(i).last(std::min<std::size_t>(i, 8)), errand,
                           &Puzzle::errand) > 0;
            };
            while (errand == errands().size() || is_just_used() ||
                   (errand == suited(i + 1) && errand != suited(i)))
                errand = turn++ % errands().size();
        }
    }

    Puzzle new_maze(const BookOptions::Section& section, std::size_t number) {
        MazeRequest request = section.requests[number % section.requests.size()];
        request.recipe.seed = next_seed();
        request.recipe.control = quiet();
        try {
            return maze_as_asked(section, request, number);
        } catch (const Error&) {
            if (!request.is_in_a_mix) throw;
            request.shape.reset();
            return maze_as_asked(section, request, number);
        }
    }

    Puzzle maze_as_asked(const BookOptions::Section& section, const MazeRequest& request,
                         std::size_t number) {
        if (is_ground(request.recipe) && !request.shape)
            return puzzle_of(open_source(MazeSource::of_code(to_code(request.recipe)), {}, quiet()),
                             quiet(), book_.warnings);
        const Age* age = book_.layout.age();
        if (request.shape && request.shape->name && !request.shape->name->fits)
            book_.warnings.push_back(say(
                "'{}' would be too small to read; it needs an older age, fewer mazes on a page, or larger paper",
                excerpt(request.shape->name->text)));
        if (age != nullptr) return maze_for(*age, section, request, number);
        const auto waste = section.challenge
                               ? std::optional(section.challenge->waste(number, section.count))
                               : std::nullopt;
        Puzzle puzzle = pick_maze(request, waste, made_);
        if (waste && !missed_) missed_ = missed_band(puzzle, *waste);
        return puzzle;
    }

    /// The mazes grow through the section, and each shrinks until its passages are wide enough.
    Puzzle maze_for(const Age& age, const BookOptions::Section& section, MazeRequest request,
                    std::size_t number) {
        const double along = section.count > 1 ? 1.0 * number / (section.count - 1) : 0.6;
        const bool has_its_size = request.size_is_fixed || (request.shape && request.shape->name);
        // The same for each grid and shape, so that the work rises evenly from page to page.
        const double cells = 0.6 * request.room.x * request.room.y /
                             std::pow(passage_share(grid_of(request.recipe).kind), 2);
        if (!request.shape && !has_its_size && grid_of(request.recipe).kind == GridKind::square)
            request.room = request.room * std::lerp(0.74, 1.0, along);
        while (true) {
            const std::size_t waste =
                section.challenge ? section.challenge->waste(number, section.count)
                                  : std::lround(age.waste * cells * std::lerp(0.5, 1.2, along));
            Puzzle puzzle = pick_maze(request, waste, made_);
            const double passage = book_.layout.passage_of(puzzle, section.per_page);
            if (section.challenge && !missed_) missed_ = missed_band(puzzle, waste);
            if (passage >= age.passage) return puzzle;
            const CellGrid fitting = grid_within(grid_of(request.recipe).kind, request.room);
            if (has_its_size || std::min(request.room.x, request.room.y) < 2)
                fail("such a maze cannot have passages of {} mm; about {}x{} cells would fit",
                     std::lround(age.passage / millimetre), fitting.width, fitting.height);
            request.room = request.room * std::clamp(passage / age.passage - 0.01, 0.9, 0.98);
        }
    }

    void check_widths() {
        constexpr double finest_printed = 2 * least_line;
        const BookLayout& layout = book_.layout;
        double narrowest = pencil;
        int per_page = 1;
        for (const Sheet& sheet : layout.sheets) {
            const bool is_answer = sheet.kind == Sheet::Kind::answers;
            if (is_answer ? !layout.cover : sheet.kind != Sheet::Kind::puzzles) continue;
            for (std::size_t i = sheet.first; i < sheet.first + sheet.count; ++i) {
                const double width = layout.passage_of(book_.puzzles[i], sheet.per_page, is_answer);
                if (layout.cover && width < finest_printed)
                    fail(
                        "maze {} is too fine for the press to print; use a smaller one, or a larger trim size",
                        i + 1);
                if (is_answer) continue;
                if (layout.age() != nullptr && width < layout.age()->passage)
                    fail(
                        "maze {} would have passages of only {} mm; it needs an older age, fewer mazes on a page, or larger paper",
                        i + 1, std::floor(width / millimetre * 10) / 10);
                if (width < narrowest)
                    std::tie(narrowest, per_page) = std::pair(std::max(0.0, width), sheet.per_page);
            }
        }
        if (narrowest >= pencil) return;
        book_.warnings.push_back(
            say("some passages are {} mm wide, too narrow for a pencil; {}",
                std::floor(narrowest / millimetre * 10) / 10,
                translated(per_page > 1 ? say("put fewer mazes on a page")
                                        : say("use an easier or smaller maze, or larger paper"))));
    }

    const BookOptions& options_;
    const Control& control_;
    Book book_{options_.layout};
    Random seeds_{options_.seed};
    std::uint64_t seed_ = options_.seed;
    std::size_t total_ = 0;
    std::size_t tiles_ = 0;
    std::unordered_set<std::uint64_t> made_;
    std::optional<Message> missed_;
};

}  // namespace

void check_tiles(std::size_t each, std::size_t count) {
    if (each > limits::vector_tiles)
        fail("this maze is too large to print; up to {0}x{0} cells would work",
             static_cast<int>(std::sqrt(limits::vector_tiles) - 1) / 2);
    if (each * count > limits::book_tiles)
        fail("this book is too large; up to {} such mazes would work", limits::book_tiles / each);
}

void check_book_tiles(std::size_t tiles) {
    if (tiles > limits::book_tiles)
        fail("this book is too large; its mazes may have up to {} tiles in all",
             limits::book_tiles);
}

std::string band_label(Band band) {
    return std::array{phrase("Easy"), phrase("Medium"), phrase("Hard"),
                      phrase("Expert")}[static_cast<int>(band)];
}

std::optional<Message> missed_band(const Puzzle& puzzle, std::size_t waste) {
    if (puzzle.band == band_for_waste(waste)) return std::nullopt;
    return say("no maze of this size and kind came out as {}; the nearest is {}",
               band_label(band_for_waste(waste)), band_label(puzzle.band));
}

std::string address_of(const Puzzle& puzzle, const std::string& site) {
    // A longer one would be too fine for a phone to read from a page.
    constexpr std::size_t most_letters = 200;
    if (site.empty()) return {};
    const bool is_square = !puzzle.cells || puzzle.cells->grid().kind == GridKind::square;
    const std::string code = name_is_code(puzzle.code) ? puzzle.code
                             : !is_square              ? ""
                             : puzzle.cells            ? pack_maze(tiles_of(*puzzle.cells))
                             : puzzle.level.is_plain() ? pack_maze(puzzle.level.maze)
                                                       : pack_level({puzzle.level});
    return code.empty() || code.size() > most_letters ? ""
                                                      : site.substr(0, site.find('#')) + '#' + code;
}

Book make_book(const BookOptions& options, const Control& control) {
    return BookMaker(options, control).make();
}

}  // namespace ratrun
