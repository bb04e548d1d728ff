#include "flows/print/book_form.hpp"

#include "design/shapes.hpp"
#include "flows/links.hpp"
#include "flows/recipe_fields.hpp"
#include "formats/codes/code.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"

namespace ratrun {

using namespace ui;

namespace {

Texts framed_by(const std::string& first, Texts middle, const std::string& last) {
    middle.insert(middle.begin(), first);
    if (!last.empty()) middle.push_back(last);
    return middle;
}

/// A link holds no files. Returns whether there were any.
bool drop_files(BookPlan& plan) {
    bool had_any = false;
    for (SectionPlan& section : plan.sections) {
        had_any |= !std::exchange(section.mask, {}).empty();
        had_any |= std::erase_if(section.mazes, std::not_fn(looks_like_code)) > 0;
    }
    return had_any;
}

}  // namespace

BookForm::BookForm(App& app, const Act& changed)
    : app_(app),
      kept_(app.kept(folders::books)),
      shown_(changed),
      changed_([this, changed] {
          keep();
          changed();
      }),
      plan_(usual_plan()) {
    kept_.catch_up();
    app.guarded([this] { show_record(); });
}

BookPlan BookForm::usual_plan() const {
    return {.trimmings = {.answers = true},
            .paper = app_.host().usual_paper(),
            .seed = spell(fresh_seed()),
            .sections = {{.count = 8, .difficulty = "rising"}}};
}

void BookForm::show_plan(BookPlan plan) {
    plan_ = std::move(plan);
    source_ = "new";
    section_ = 0;
    removed_.clear();
}

void BookForm::show_record() {
    const Record record = kept_.record();
    // If it cannot be read, an edit must not take its place.
    try {
        show_plan(record.id.empty() ? usual_plan() : read_book_plan(record.field("plan")));
    } catch (const Error&) {
        kept_.start_new();
        throw;
    }
    plan_.trimmings.title = record.title;  // a copy has its new title only there
}

void BookForm::catch_up() {
    if (!kept_.catch_up()) return;
    show_record();
    shown_();
}

void BookForm::keep() {
    kept_.keep(plan_.trimmings.title, {{"plan", book_plan_text(plan_)}});
}

bool BookForm::take(const MazeSource& file) {
    const MazeSource::Content content = naming(file.name, [&] { return load_content(file); });
    if (std::holds_alternative<Bitmap>(content)) {
        take_shape({file.name, content});
        return true;
    }
    // Any other text may be a maze.
    try {
        take_plan({file.name, content});
        return true;
    } catch (const Error&) {
        return false;
    }
}

void BookForm::take_shape(const MazeSource& file) {
    SectionPlan& section = plan_.sections.at(section_);
    section.mask = Silhouette::of_picture(file).code();
    section.shape = section.letters = section.puzzle = "";
    section.difficulty = "any";
    source_ = "new";
    changed_();
}

void BookForm::take_plan(const MazeSource& file) {
    show_plan(naming(file.name, [&] {
        const MazeSource::Content content = load_content(file);
        if (!std::holds_alternative<std::string>(content))
            fail("a book's file is text, not a picture");
        return read_book_plan(std::get<std::string>(content),
                              file.name.substr(0, file.name.rfind('/') + 1));
    }));
    if (plan_.seed.empty()) plan_.seed = spell(fresh_seed());
    kept_.start_new();
    if (kept_.choose_with("plan", book_plan_text(plan_))) kept_.catch_up();
    changed_();
}

Element BookForm::open_choice(const char* id, Texts keys, Texts titles, std::string& value) {
    if (std::ranges::count(keys, value) == 0) {
        keys.push_back(value);
        titles.push_back(value.empty() ? phrase("To suit") : printable(excerpt(value)));
    }
    return choice(id, std::move(keys), std::move(titles), value, changed_);
}

Element BookForm::view() {
    Texts sources{"new", "lab", "played"};
    Texts source_names{phrase("New mazes"), phrase("The maze in the Lab"),
                       phrase("The maze just played")};
    for (Texts* texts : {&sources, &source_names}) texts->resize(app_.game().has_stage() ? 3 : 2);
    const Act start_new = [this] {
        kept_.start_new();
        show_plan(usual_plan());
        shown_();
    };
    return column(
        {even_row({small_button("new-book", phrase("New book"), start_new),
                   things_button(app_, folders::books, phrase("My books"))},
                  6),
         form({choice("source", sources, source_names, source_, changed_).named(phrase("Mazes")),
               text("title", 200, plan_.trimmings.title, changed_)
                   .hinted(phrase("Help the mouse find the cheese"))
                   .named(phrase("Title"))}),
         section_fields().shown_if(source_ == "new"), label(phrase("Pages"), "section"),
         page_fields(), label(phrase("For a book"), "section"), extra_fields(),
         even_row(
             {small_button("open-book", phrase("Open a book's file…"),
                           [this] { choose(phrase("Open a book's file…"), &BookForm::take_plan); }),
              small_button("save-book", phrase("Save its file…"), [this] { save_plan(); })},
             6),
         gap()});
}

Element BookForm::section_fields() {
    SectionPlan& section = plan_.sections.at(section_);
    Texts names;
    for (const SectionPlan& each : plan_.sections)
        names.push_back(each.name.empty() ? phrase("Part {}", names.size() + 1)
                                          : printable(excerpt(each.name)));
    const Act add = [this] {
        SectionPlan copy = plan_.sections[section_++];
        copy.name.clear();
        plan_.sections.insert(plan_.sections.begin() + section_, std::move(copy));
        changed_();
    };
    const Act bring_back = [this] {
        section_ = std::min(removed_.back().first, static_cast<int>(plan_.sections.size()));
        plan_.sections.insert(plan_.sections.begin() + section_, removed_.back().second);
        removed_.pop_back();
        changed_();
    };
    const Act remove = [this] {
        removed_.emplace_back(section_, plan_.sections[section_]);
        plan_.sections.erase(plan_.sections.begin() + section_);
        section_ = std::max(0, section_ - 1);
        changed_();
    };
    const Act spelled = [this, &section] {
        // A shape has a size of its own, which leaves little choice of difficulty.
        if (letters_of(section.letters).size() == 1) section.difficulty = "any";
        changed_();
    };
    const Act picture = [this, &section] {
        if (!std::exchange(section.mask, {}).empty()) return changed_();
        choose(phrase("A picture of the shape"), &BookForm::take_shape);
    };
    const Texts grades{band_label(Band::easy), band_label(Band::medium), band_label(Band::hard)};
    Texts bands = grades;
    bands.insert(bands.end(), {band_label(Band::expert), phrase("Rising"), phrase("Any")});
    Texts grids = grid_names();
    grids[0].clear();
    grids.emplace_back("mixed");
    Texts grid_words = grid_titles();
    grid_words.push_back(phrase("Mixed"));
    const bool has_letters = !trim(section.letters).empty();
    const bool has_room = plan_.sections.size() < limits::book_sections;
    const bool has_several = plan_.sections.size() > 1;
    Elements chooser{
        choice("section", names, section_, {}).named(phrase("Section")).wide(90).grown(),
        small_button("add-section", phrase("Add"), add).enabled_if(has_room),
        small_button("remove-section", phrase("Remove"), remove).enabled_if(has_several)};
    Elements fields{row(std::move(chooser), 6).named(phrase("Section"))};
    if (has_several || !section.name.empty())
        fields.push_back(
            text("section-name", 100, section.name, changed_).named(phrase("Heading")));
    if (!removed_.empty() && has_room)
        fields.push_back(
            small_button("undo-remove", phrase("Bring back the removed section"), bring_back));
    const int fewest = section.count == 0 || !section.mazes.empty() ? 0 : 1;
    fields.insert(
        fields.end(),
        {number("count", fewest, limits::book_mazes, section.count, changed_)
             .named(phrase("How many")),
         open_choice("per-page", {"", "2", "4", "6"}, {"1", "2", "4", "6"}, section.per_page)
             .named(phrase("On a page")),
         open_choice("puzzle", {"", "easy", "medium", "hard"},
                     framed_by(phrase("None"), grades, {}), section.puzzle)
             .named(phrase("Cats"))});
    if (!section.puzzle.empty()) return form(std::move(fields));
    fields.insert(
        fields.end(),
        {open_choice("grid", grids, grid_words, section.recipe["grid"]).named(phrase("Grid")),
         open_choice("difficulty", {"easy", "medium", "hard", "expert", "rising", "any"}, bands,
                     section.difficulty)
             .named(phrase("Difficulty")),
         row({open_choice("shape", framed_by("", shape_names(), "mixed"),
                          framed_by(section.mask.empty() ? phrase("None") : phrase("Your picture"),
                                    shape_titles(), phrase("Mixed")),
                          section.shape)
                  .named(phrase("Shape"))
                  .enabled_if(section.mask.empty() && !has_letters)
                  .grown(),
              small_button("picture", section.mask.empty() ? phrase("Picture…") : phrase("Remove"),
                           picture)
                  .enabled_if(section.shape.empty() && !has_letters)},
             6)
             .named(phrase("Shape")),
         text("letters", limits::mask_letters, section.letters, spelled)
             .named(phrase("Letters"))
             .enabled_if(section.mask.empty() && section.shape.empty()),
         open_choice("algorithm", framed_by("", generator_names(), {}),
                     framed_by(phrase("To suit"), generator_names(), {}),
                     section.recipe["algorithm"])
             .named(phrase("Algorithm")),
         text("size", 20, section.recipe["size"], changed_)
             .hinted(phrase("To suit, or 20x15"))
             .named(phrase("Size")),
         text("loops", 8, section.recipe["loops"], changed_).hinted("0%").named(phrase("Loops"))});
    return form(std::move(fields));
}

Element BookForm::page_fields() {
    BookTrimmings& trimmings = plan_.trimmings;
    const Act shuffle = [this] {
        plan_.seed = spell(fresh_seed());
        changed_();
    };
    Element paper = text("paper", 30, plan_.paper, changed_)
                        .named(phrase("Paper"))
                        .enabled_if(plan_.trim.empty());
    paper.items = {"A4", "Letter", "A5", "6x9 in", "297x210 mm"};
    const Texts themes = Theme::ids(app_.host().themes());
    return column(
        {form({std::move(paper),
               text("binding", 12, plan_.binding, changed_).hinted("0 mm").named(phrase("Binding")),
               open_choice("theme", framed_by("", themes, {}),
                           framed_by(phrase("Black ink"), themes, {}), trimmings.theme)
                   .named(phrase("Theme")),
               row({text("seed", 20, plan_.seed, changed_).named(phrase("Seed")).grown(),
                    small_button("shuffle", phrase("Shuffle"), shuffle)},
                   6)
                   .named(phrase("Seed"))}),
         check("answers", phrase("Answers at the back"), trimmings.answers, changed_),
         check("name-line", phrase("A line for a name"), trimmings.name_line, changed_),
         check("codes", phrase("Each maze's code"), trimmings.codes, changed_),
         check("mascots", phrase("Figures at the ends"), trimmings.mascots, changed_)},
        6);
}

Element BookForm::extra_fields() {
    BookTrimmings& trimmings = plan_.trimmings;
    Element address = text("qr", 120, trimmings.qr, changed_)
                          .hinted(phrase("The site's address"))
                          .named(phrase("QR codes"));
    if (!app_.host().site().empty()) address.items = {app_.host().site()};
    return column(
        {form({open_choice("trim", {"", "8.5x11", "6x9"}, {phrase("None"), "8.5x11 in", "6x9 in"},
                           plan_.trim)
                   .named(phrase("Trim size")),
               text("author", 200, trimmings.author, changed_).named(phrase("Author")),
               text("copyright", 1000, trimmings.copyright, changed_).named(phrase("Copyright")),
               text("closing", 1000, trimmings.closing, changed_).named(phrase("Last words")),
               std::move(address)}),
         check("title-page", phrase("A title page"), trimmings.title_page, changed_),
         check("instructions", phrase("A page of instructions"), trimmings.instructions, changed_),
         check("dividers", phrase("A page before each section"), trimmings.dividers, changed_)},
        6);
}

void BookForm::choose(const std::string& title, void (BookForm::*use)(const MazeSource&)) {
    app_.host().choose_file(title, app_.on_this_screen<MazeSource>(std::bind_front(use, this)));
}

void BookForm::save_plan() {
    if (source_ != "new" && !name_is_code(given().name))
        fail(
            "this maze has no code to put into a book's file; save it from the Lab, and name that file");
    app_.files().save_ready(phrase("Save its file…"), "book", {{"text", "txt", "text"}},
                            book_plan_text(whole_plan()));
}

Specimen BookForm::given() const {
    if (source_ == "lab") return app_.sketch().specimen();
    return Specimen::of(app_.game().stage());
}

BookPlan BookForm::whole_plan() const {
    BookPlan plan = plan_;
    if (!plan.trim.empty()) plan.paper.clear();
    if (source_ != "new") plan.sections = {{.mazes = {given().name}}};
    return plan;
}

BookOptions BookForm::options() const {
    return options_for(whole_plan(), app_.host().graphics(), [this](const std::string& name) {
        if (source_ == "played" && !name_is_code(name) && !app_.game().level().is_plain())
            return MazeSource::of_code(pack_level({app_.game().level()}));
        if (source_ != "new") return source_of(given());
        if (!looks_like_code(name) && !app_.host().abilities().names_files)
            fail("a browser cannot open {} by its name", excerpt(name));
        return app_.host().source_named(name);
    });
}

void BookForm::link(LinkOptions& options) {
    const auto keep = [&]<class Setting>(std::string name, Setting& value) {
        if (name == "mask-text") name = "letters";
        if constexpr (std::is_same_v<Setting, bool>) {
            options.keep(name.c_str(), value);
        } else if constexpr (std::is_same_v<Setting, int>) {
            options.keep(name.c_str(), value, 0, limits::book_mazes);
        } else if (name == "theme" && options.reads()) {
            options.keep(name.c_str(), value, Theme::ids(app_.host().themes()));
        } else {
            options.keep(name.c_str(), value, 1000);
        }
    };
    if (kept_.link(options)) {
        catch_up();
        options.keep("source", source_, {"new", "lab"});
        return;
    }
    if (options.reads() && options.is_empty()) return;
    // Another person's book, which must not take the place of the one in hand.
    BookPlan plan = options.reads() ? usual_plan() : plan_;
    std::string left_out = drop_files(plan) && source_ == "new" ? "picture" : "";
    plan.for_each_setting(keep);
    // Whichever maze it is, a link brings it to the Lab.
    std::string source = source_ == "new" ? "new" : "lab";
    options.keep("source", source, {"new", "lab"});
    if (source == "lab" && !options.reads()) link_maze(options, given());

    const bool is_simple = plan.sections.size() == 1 && plan.sections[0].name.empty() &&
                           plan.sections[0].mazes.empty() && !plan.sections[0].difficulty.empty();
    std::string sections = is_simple ? "" : book_plan_text({.sections = plan.sections});
    if (source == "new") {
        options.keep("left-out", left_out, 20);
        if (is_simple) plan.sections[0].for_each_setting(keep);
        options.keep("sections", sections, limits::book_file_bytes);
    }
    if (!options.reads()) return;
    if (!sections.empty()) plan.sections = read_book_plan(sections).sections;
    drop_files(plan);
    if (plan.sections[0].per_page == "1") plan.sections[0].per_page.clear();
    kept_.start_new();
    show_plan(std::move(plan));
    source_ = source;
}

}  // namespace ratrun
