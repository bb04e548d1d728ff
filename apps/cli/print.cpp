#include <filesystem>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "formats/code.hpp"
#include "formats/packed.hpp"
#include "maze/limits.hpp"
#include "qt/disk.hpp"
#include "qt/graphics.hpp"
#include "text/language.hpp"
#include "views/book/pages.hpp"

namespace ratrun::cli {
namespace {

std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

/// Flags overrule the file.
BookPlan plan_from(const Arguments& arguments) {
    BookPlan plan;
    if (!arguments.book.empty())
        plan = naming(arguments.book, [&] {
            return read_book_plan(decode_text(read_input(arguments.book)),
                                  folder_of(arguments.book));
        });
    if (arguments.book_settings.contains("trim")) plan.paper.clear();
    if (arguments.book_settings.contains("paper")) plan.trim.clear();
    for (const auto& [name, value] : arguments.book_settings) plan.set(name, value);
    if (arguments.seed) plan.seed = spell(parse_seed(*arguments.seed));
    if (arguments.count)
        plan.set("count", spell(positive_number("--count", *arguments.count, limits::book_mazes)));

    const auto given = [](const std::string& value) {
        return value.empty() ? std::nullopt : std::optional(value);
    };
    const auto [shape, mask] = shape_and_mask(arguments);
    const std::map<std::string, std::optional<std::string>> for_new_mazes{
        {"size", arguments.size},
        {"grid", arguments.grid},
        {"algorithm", arguments.algorithm},
        {"difficulty", arguments.difficulty},
        {"loops", arguments.loops},
        {"shape", given(shape)},
        {"mask", given(mask)},
        {"mask-text", given(arguments.mask_text)},
        {"puzzle", arguments.puzzle}};
    const bool makes_only_puzzles =
        arguments.puzzle || std::ranges::none_of(plan.sections, [](const SectionPlan& section) {
            return section.puzzle.empty();
        });
    for (const auto& [name, value] : for_new_mazes) {
        if (!value) continue;
        if (!arguments.mazes.empty() && !arguments.count && arguments.book.empty()) {
            if (name == "loops" && value == "0") continue;
            fail(
                "--size, --algorithm, --loops, --difficulty and masks describe new mazes; add --count, or leave the given mazes out");
        }
        if (makes_only_puzzles && name != "puzzle")
            fail("--puzzle makes its own board, so of the options for a maze it takes only --seed");
        plan.set(name, *value);
    }
    std::vector<std::string>& first = plan.sections[0].mazes;
    first.insert(first.begin(), arguments.mazes.begin(), arguments.mazes.end());
    return plan;
}

/// The files that it names are found from wherever it is put.
void save_plan(BookPlan plan, const std::string& path) {
    const auto relocate = [&](std::string& name) {
        if (!name.empty() && !looks_like_code(name) && !is_packed(name, "shape"))
            name = std::filesystem::proximate(name, std::filesystem::absolute(path).parent_path());
    };
    for (SectionPlan& section : plan.sections) {
        relocate(section.mask);
        std::ranges::for_each(section.mazes, relocate);
    }
    check_not_input(path);
    write_file(path, [&](std::ostream& out) { out << book_plan_text(plan); });
}

}  // namespace

int run_print(const Arguments& arguments) {
    check_output(arguments, "pdf");
    if (!arguments.save_book.empty()) check_output({.output = arguments.save_book}, "text");
    if (arguments.output == "-" && output_is_terminal())
        fail("a picture cannot be shown on a terminal; write it to a file with -o");
    if (arguments.from || arguments.to || !arguments.wall.empty()) {
        if (arguments.mazes.empty()) fail("--from, --to and --wall need a MAZE to apply to");
        if (!arguments.save_book.empty())
            fail(
                "a book's file cannot hold --from, --to or --wall; save the maze with ratrun show -o first");
    }
    BookPlan plan = plan_from(arguments);
    const bool had_seed = !plan.seed.empty();
    if (!had_seed) plan.seed = spell(fresh_seed());
    const Theme theme =
        load_theme(plan.trimmings.theme.empty() ? Theme::usual : plan.trimmings.theme);
    BookOptions options = options_for(plan, qt_graphics(), source_named);
    options.reading = read_options(arguments);
    // Standard input is read first, since a read that waits on a pipe must leave Ctrl-C alone.
    for (MazeSource& source : options.sections[0].given) {
        if (source.load && std::ranges::count(arguments.mazes, "-") > 0)
            source.content = naming(source.name, std::exchange(source.load, {}));
    }

    const auto book = [&] {
        LongJob job(say("Generating"));
        return std::make_shared<const Book>(make_book(options, job.control()));
    }();
    note(book->warnings);
    note(missing_letters(qt_graphics(), words_of(*book)));
    if (!had_seed && std::ranges::any_of(options.sections, &BookOptions::Section::count))
        note(say("seed {}", plan.seed));
    LongJob job(say("Writing"));
    write_document(arguments, document_of(book, theme, qt_graphics()), "pdf", job.control());
    if (!arguments.save_book.empty()) save_plan(plan, arguments.save_book);
    return exit_done;
}

}  // namespace ratrun::cli
