#include <filesystem>
#include <iostream>
#include <set>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "formats/codes/code.hpp"
#include "formats/codes/packed.hpp"
#include "maze/limits.hpp"
#include "qt/disk.hpp"
#include "qt/graphics.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"
#include "views/book/pages.hpp"

namespace ratrun::cli {
namespace {

std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

/// The options that set a book's own settings, by their names. One that begins with no- turns its
/// setting off.
std::map<std::string, const Given*> setting_flags(Options& options) {
    std::map<std::string, const Given*> flags;
    const auto add = [&](const std::string& name, const char* value_name, const Message& help) {
        flags[name] = &options.add("--" + name, value_name, help);
    };
    add("age", "YEARS",
        say("Suit the passages and the difficulty to an age: 3-5, 5-7, 7-9, 9-12 or adult"));
    add("per-page", "N", say("Mazes on a page: 1 (default), 2, 4 or 6"));
    add("answers", nullptr, say("Answers at the back"));
    add("title", "TEXT", say("A heading on each page"));
    add("paper", "SIZE",
        say("The paper: a4 (default), letter, a5, a3, legal, or a size such as 6x9in"));
    add("binding", "LENGTH", say("More margin on the inner edge, such as 12mm or 0.5in"));
    add("trim", "SIZE", say("The page size for print on demand: {}", listed(trim_names())));
    add("ink", "NAME", say("colour, or black for line art (the default with a trim size)"));
    add("paper-stock", "NAME",
        say("The printer's paper, which sets the spine: white (default), cream or colour"));
    add("spine", "LENGTH",
        say("The spine's width, such as 0.25in, if your printer asks for another"));
    add("cover-layout", "NAME", say("The cover's front: picture (default), pages or parade"));
    add("cover-palette", "NAME",
        say("The cover's colours: sky (default), sun, berry, forest or night"));
    add("title-page", nullptr, say("A title page"));
    add("author", "TEXT", say("The name on the title page"));
    add("copyright", "TEXT", say("A page with this notice"));
    add("instructions", nullptr, say("A page of instructions"));
    add("dividers", nullptr, say("A page before each section"));
    add("closing", "TEXT", say("A last page with these words"));
    add("no-name-line", nullptr, say("Leave out the line for a name"));
    add("no-codes", nullptr, say("Leave out the codes"));
    add("no-mascots", nullptr, say("Leave out the figures at the ends"));
    add("theme", "NAME", say("The theme of the figures, such as pantry or castle"));
    add("qr", "ADDRESS", say("A QR code that opens each maze on the site at this address"));
    return flags;
}

void set_new_mazes(BookPlan& plan, const TypedRecipe& typed, bool makes_none) {
    const bool makes_only_puzzles =
        typed.contains("puzzle") ||
        std::ranges::none_of(plan.sections,
                             [](const SectionPlan& section) { return section.puzzle.empty(); });
    for (const auto& [name, value] : typed) {
        if (name == "loops" && value == "0" && makes_none) continue;
        if (name != "seed" && makes_none)
            fail("--{} describes new mazes; add --count, or leave the given mazes out", name);
        if (name != "seed" && name != "puzzle" && makes_only_puzzles)
            fail("--puzzle makes its own board, so of the options for a maze it takes only --seed");
        plan.set(name, value);
    }
}

/// The files that it names are found from wherever it is put.
void save_plan(BookPlan plan, const std::string& path) {
    const auto relocate = [&](std::string& name) {
        if (!name.empty() && !looks_like_code(name) && !is_packed(name, "shape"))
            name = std::filesystem::proximate(name, std::filesystem::absolute(path).parent_path());
    };
    for (SectionPlan& section : plan.sections) {
        relocate(section.mask);
        if (is_list_file(section.names)) relocate(section.names);
        std::ranges::for_each(section.mazes, relocate);
    }
    check_not_input(path);
    write_file(path, [&](std::ostream& out) { out << book_plan_text(plan); });
}

std::string book_json(const Book& book) {
    nlohmann::ordered_json mazes = nlohmann::ordered_json::array();
    for (int page = 0; page < book.pages(); ++page) {
        const Sheet& sheet = book.layout.sheets[page];
        if (sheet.kind != Sheet::Kind::puzzles) continue;
        for (const Puzzle& puzzle : std::span(book.puzzles).subspan(sheet.first, sheet.count)) {
            const double width =
                std::max(0.0, book.layout.passage_of(puzzle, sheet.per_page)) / millimetre;
            mazes.push_back({{"page", page + 1},
                             {"code", nullptr},
                             {"passage_mm", std::floor(10 * width + 1e-6) / 10},
                             {"band", band_names.at(static_cast<int>(puzzle.band))}});
            if (!puzzle.code.empty()) mazes.back()["code"] = puzzle.code;
        }
    }
    return nlohmann::ordered_json{{"pages", book.pages()}, {"mazes", mazes}}.dump() + '\n';
}

}  // namespace

int run_print(Options& command) {
    const std::vector<std::string>& mazes =
        command.list("MAZE", say("A file, - for standard input, or a code"));
    const std::string& path = command.text("-o,--output", "FILE", say("Write to this file"), true);
    const Given& count =
        command.add("--count", "N", say("Make this many new mazes (default: a page of them)"));
    const std::string& book_file =
        command.text("--book", "FILE", say("Make the book that this file describes"));
    const std::string& saved_file = command.text(
        "--save-book", "FILE", say("Also write a file that describes this book, for --book"));
    const std::string& list = command.text(
        "--names", "FILE",
        say("A page for each name in a class list, as typed or saved from a spreadsheet"));
    const std::string& cover_path = command.text(
        "--cover", "FILE", say("Also write the cover of a book with a trim size to this file"));
    const Given& as_json = json_flag(command);
    const auto settings = setting_flags(command);
    const RecipeFlags recipe(command, true);
    const ReadFlags reading(command);
    command.parse();
    const Destination output{path};
    output.check("pdf");
    const Destination cover{cover_path};
    if (!cover_path.empty()) cover.check("pdf");
    std::set<std::filesystem::path> files;
    for (const std::string& name :
         {path, cover_path, saved_file, std::string(as_json ? "-" : "")}) {
        if (!name.empty() &&
            !files.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(name)))
                 .second)
            fail("two things would be written to {}; give each its own file", name);
    }
    if (!saved_file.empty()) Destination{saved_file}.check("text");
    if (const Given flag = command.any_of({"--from", "--to", "--wall"})) {
        if (mazes.empty()) fail("{} needs a MAZE to apply to", *flag);
        if (!saved_file.empty())
            fail("a book's file cannot hold {}; save the maze with ratrun show -o first", *flag);
    }

    // Flags overrule the file.
    BookPlan plan = book_file.empty() ? BookPlan{} : naming(book_file, [&] {
        return read_book_plan(decode_text(read_input(book_file)), folder_of(book_file));
    });
    if (*settings.at("trim")) plan.paper.clear();
    if (*settings.at("paper")) plan.trim.clear();
    for (const auto& [name, value] : settings) {
        if (*value)
            name.starts_with("no-") ? plan.set(name.substr(3), "no") : plan.set(name, **value);
    }
    if (count) plan.set("count", spell(positive_number("--count", count, 0, limits::book_mazes)));
    if (!list.empty()) {
        if (count) fail("{} takes no {}", "--names", "--count");
        std::vector<std::string> names;
        for (const Pupil& pupil : class_list_in(list)) names.push_back(pupil.given);
        plan.set("names", joined(names, ", "));
    }
    if (const Given flag = command.any_of(
            {"--cover", "--paper-stock", "--spine", "--cover-layout", "--cover-palette"});
        flag && plan.trim.empty())
        fail("{} is for print on demand, so it needs --trim", *flag);
    const bool makes_none = list.empty() && !mazes.empty() && !count && book_file.empty();
    set_new_mazes(plan, recipe.typed(), makes_none);
    plan.sections[0].mazes.insert(plan.sections[0].mazes.begin(), mazes.begin(), mazes.end());
    const bool had_seed = !plan.seed.empty();
    // Given mazes get the same figures each time.
    if (!had_seed) plan.seed = spell(makes_none ? 0 : fresh_seed());
    const Theme theme =
        load_theme(plan.trimmings.theme.empty() ? Theme::usual : plan.trimmings.theme);
    BookOptions options = options_for(plan, qt_graphics(), source_named);
    options.reading = reading.get();
    // Standard input is read first, since a read that waits on a pipe must leave Ctrl-C alone.
    for (MazeSource& source : options.sections[0].given) {
        if (source.load && std::ranges::count(mazes, "-") > 0)
            source.content = naming(source.name, std::exchange(source.load, {}));
    }

    const auto book = std::make_shared<const Book>(
        in_long_job(say("Generating"), std::bind_front(make_book, std::cref(options))));
    note(book->warnings);
    note(missing_letters(qt_graphics(), words_of(*book)));
    if (!had_seed && std::ranges::any_of(options.sections, &BookOptions::Section::count))
        note(say("seed {}", plan.seed));
    LongJob job(say("Writing"));
    output.write(document_of(book, theme, qt_graphics()), "pdf", job.control());
    if (!cover_path.empty()) cover.write(cover_of(book), "pdf", job.control());
    if (!saved_file.empty()) save_plan(plan, saved_file);
    if (as_json) std::cout << book_json(*book);
    return exit_done;
}

}  // namespace ratrun::cli
