#include "flows/print/book_form.hpp"

#include "design/class_list.hpp"
#include "flows/links.hpp"
#include "formats/codes/code.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"

namespace ratrun {

namespace {

/// A link holds no files. Returns whether there were any.
bool drop_files(BookPlan& plan) {
    bool had_any = false;
    for (SectionPlan& section : plan.sections) {
        had_any |= !std::exchange(section.mask, {}).empty();
        if (is_list_file(section.names)) section.names.clear();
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
    const SectionPlan& first = plan_.sections.at(0);
    start_ = !first.letters.empty() || !first.names.empty()      ? Start::name
             : plan_.trimmings.title_page || !plan_.trim.empty() ? Start::book
             : first.count == 1                                  ? Start::page
                                                                 : Start::pack;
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
    // A book that was printed, and then gets another title, is the next child's.
    const bool was_printed = !kept_.record().field("printed").empty();
    const bool is_another = was_printed && kept_.record().title != plan_.trimmings.title;
    if (is_another) kept_.start_new();
    was_printed && !is_another
        ? keep_as_printed()
        : kept_.keep(plan_.trimmings.title, {{"plan", book_plan_text(plan_)}});
}

void BookForm::keep_as_printed() {
    kept_.keep(plan_.trimmings.title, {{"plan", book_plan_text(plan_)}, {"printed", "yes"}});
}

void BookForm::note_printing() {
    if (source_ == "new") keep_as_printed();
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
        if (start_ == Start::name) take_names({file.name, content});
        return start_ == Start::name;
    }
}

void BookForm::take_shape(const MazeSource& file) {
    SectionPlan& section = plan_.sections.at(section_);
    section.mask = Silhouette::of_picture(file).code();
    section.shape = section.letters = section.names = section.puzzle = "";
    section.difficulty = "any";
    source_ = "new";
    changed_();
}

void BookForm::take_names(const MazeSource& file) {
    std::vector<std::string> names;
    for (const Pupil& pupil : class_list_of(file)) names.push_back(pupil.given);
    SectionPlan& section = plan_.sections.at(section_);
    section.names = joined(names, ", ");
    section.shape = section.letters = section.mask = section.puzzle = "";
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
    SectionPlan& first = plan.sections[0];
    if (start_ == Start::name && first.letters.empty() && first.names.empty() &&
        first.shape.empty() && first.mask.empty())
        first.letters = phrase("MAYA");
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
            options.keep(name.c_str(), value, name == "names" ? most_list_letters : 1000);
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
