// The fields of the Print screen: a gallery to start from, three choices, and the rest.
#include "design/line_art.hpp"
#include "flows/links.hpp"
#include "flows/print/book_form.hpp"
#include "flows/recipe_fields.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "views/card_pictures.hpp"

namespace ratrun {

using namespace ui;

namespace {

Texts framed_by(const std::string& first, Texts middle, const std::string& last) {
    middle.insert(middle.begin(), first);
    if (!last.empty()) middle.push_back(last);
    return middle;
}

/// Takes the line that has this field out of its form.
std::optional<Element> take_line(Element& fields, std::string_view id) {
    for (auto line = fields.children.begin(); line != fields.children.end(); ++line) {
        if (fields.kind == Element::Kind::form && line->find(id) != nullptr) {
            Element taken = std::move(*line);
            fields.children.erase(line);
            return taken;
        }
        if (std::optional<Element> taken = take_line(*line, id)) return taken;
    }
    return std::nullopt;
}

}  // namespace

void BookForm::begin_with(Start start) {
    if (start == start_ && (start == Start::name || !plan_.age.empty())) return;
    left_[start_] = kept_.record().id;
    if (start != start_ && !left_[start].empty()) {
        kept_.choose(left_[start]);
        catch_up();
        start_ = start;
        return;
    }
    begin_afresh(start);
}

void BookForm::begin_afresh(Start start) {
    BookPlan plan = usual_plan();
    SectionPlan& section = plan.sections[0];
    // Many names are too long for a young child's wide passages.
    if (start != Start::name) plan.age = plan_.age.empty() ? "5-7" : plan_.age;
    section = {.count = start == Start::book ? 40 : start == Start::pack ? 8 : 1};
    if (start == Start::pack) section.shape = "mixed";
    plan.trimmings.answers = section.count > 1;
    if (start == Start::book) {
        plan.trim = "8.5x11";
        plan.trimmings.codes = false;
        plan.trimmings.title = phrase("My maze book");
        plan.trimmings.title_page = plan.trimmings.instructions = true;
    }
    kept_.start_new();
    show_plan(std::move(plan));
    start_ = start;
    shown_();
}

Element BookForm::gallery() {
    const auto tile = [this](const char* id, std::string text, Start start, CardPicture picture) {
        return toggle(id, std::move(text), start == start_, [this, start] { begin_with(start); })
            .as("tile")
            .pictured([this, picture](Canvas& onto, Vec size) {
                draw_card_picture(onto, size, picture, app_.theme());
            })
            .grown();
    };
    return even_row({tile("start-page", phrase("One page"), Start::page, CardPicture::page),
                     tile("start-name", phrase("A name"), Start::name, CardPicture::name),
                     tile("start-pack", phrase("Party pack"), Start::pack, CardPicture::pack),
                     tile("start-book", phrase("A book"), Start::book, CardPicture::book)},
                    4)
        .called("gallery");
}

Element BookForm::age_choice() {
    const Act changed = [this] {
        for (SectionPlan& section : plan_.sections)
            section.difficulty = section.recipe["size"] = "";
        changed_();
    };
    return choice("age", {"", "3-5", "5-7", "7-9", "9-12", "adult"},
                  {phrase("Any"), "3–5", "5–7", "7–9", "9–12", phrase("Adult")}, plan_.age, changed)
        .named(phrase("Age"));
}

Element BookForm::view() {
    Texts sources{"new", "lab", "played"};
    Texts source_names{phrase("New mazes"), phrase("The maze in the Lab"),
                       phrase("The maze just played")};
    for (Texts* texts : {&sources, &source_names}) texts->resize(app_.game().has_stage() ? 3 : 2);
    Element title = text("title", 200, plan_.trimmings.title, changed_).named(phrase("Title"));
    Element rest = column(
        {form({choice("source", sources, source_names, source_, changed_).named(phrase("Mazes")),
               std::move(title), age_choice()}),
         source_ == "new" ? section_fields() : column({}), label(phrase("Pages"), "section"),
         page_fields(), label(phrase("For a book"), "section"), extra_fields(),
         even_row(
             {small_button("open-book", phrase("Open a book's file…"),
                           [this] { choose(phrase("Open a book's file…"), &BookForm::take_plan); }),
              small_button("save-book", phrase("Save its file…"), [this] { save_plan(); })},
             6)});
    using Ids = std::array<const char*, 4>;
    const std::array<Ids, 4> first_choices{Ids{"age", "shape", "title", "-"},
                                           {"letters", "names", "age", "-"},
                                           {"age", "count", "title", "-"},
                                           {"title", "age", "count", "cover-palette"}};
    Elements first;
    for (const char* id : source_ == "new" ? first_choices.at(static_cast<int>(start_))
                                           : Ids{"source", "title", "paper", "-"}) {
        if (std::optional<Element> line = take_line(rest, id)) first.push_back(std::move(*line));
    }
    bool& shows_all = app_.settings().shows_all_of_print;
    const Act flip = [this, &shows_all] {
        shows_all = !shows_all;
        app_.settings_changed();
        if (shows_all) app_.focus(source_ == "new" ? "per-page" : "binding");
    };
    const Elements doors{toggle("more", phrase("More"), shows_all, flip).with_icon("settings"),
                         small_button("new", phrase("New"), [this] { begin_afresh(start_); }),
                         things_button(app_, folders::books, phrase("My books"))};
    return column({gallery(), form(std::move(first), 4), even_row(doors, 6),
                   std::move(rest).shown_if(shows_all), gap()},
                  8);
}

Element BookForm::open_choice(const char* id, Texts keys, Texts titles, std::string& value) {
    if (std::ranges::count(keys, value) == 0) {
        keys.push_back(value);
        titles.push_back(value.empty() ? phrase("To suit") : printable(excerpt(value)));
    }
    return choice(id, std::move(keys), std::move(titles), value, changed_);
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
    const Act listed = [this, &section] {
        section.letters = section.shape = section.mask = "";
        section.difficulty = "any";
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
    const bool has_names = !trim(section.names).empty();
    const bool has_letters = has_names || !trim(section.letters).empty();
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
             .named(phrase("How many"))
             .enabled_if(!has_names),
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
             .named(phrase("Name or word"))
             .hinted(start_ == Start::name ? phrase("MAYA") : "")
             .enabled_if(section.mask.empty() && section.shape.empty() && !has_names),
         row({text("names", most_list_letters, section.names, listed)
                  .named(phrase("A whole class"))
                  .hinted(phrase("Mia, Leo, Ava"))
                  .grown(),
              small_button("class-list", phrase("Open…"),
                           [this] { choose(phrase("A whole class"), &BookForm::take_names); })},
             6)
             .named(phrase("A whole class")),
         open_choice("algorithm", framed_by("", generators_for(GridKind::square), {}),
                     framed_by(phrase("To suit"), generators_for(GridKind::square), {}),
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
    Element paper = text("paper", 30, plan_.paper, changed_).named(phrase("Paper"));
    paper.items = {"A4", "Letter", "A5", "6x9 in", "297x210 mm"};
    const Texts themes = Theme::ids(app_.host().themes());
    Element fields = column(
        {form({std::move(paper),
               text("binding", 12, plan_.binding, changed_).hinted("0 mm").named(phrase("Binding")),
               open_choice("ink", {"", "colour", "black"},
                           {phrase("To suit"), phrase("Colour"), phrase("Black")}, plan_.ink)
                   .named(phrase("Ink")),
               open_choice("theme", framed_by("", themes, {}),
                           framed_by(phrase("Line art"), themes, {}), trimmings.theme)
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
    if (!plan_.trim.empty()) take_line(fields, "paper");
    return fields;
}

Element BookForm::extra_fields() {
    BookTrimmings& trimmings = plan_.trimmings;
    Element address = text("qr", 120, trimmings.qr, changed_)
                          .hinted(phrase("The site's address"))
                          .named(phrase("QR codes"));
    if (!app_.host().site().empty()) address.items = {app_.host().site()};
    Element fields = column(
        {check("title-page", phrase("A title page"), trimmings.title_page, changed_),
         form({open_choice("trim", framed_by("", trim_names(), {}),
                           framed_by(phrase("None"), trim_names(), {}), plan_.trim)
                   .named(phrase("Trim size")),
               open_choice("paper-stock", {"", "cream", "colour"},
                           {phrase("White"), phrase("Cream"), phrase("Colour")}, plan_.paper_stock)
                   .named(phrase("Paper")),
               open_choice("cover-palette", {"", "sun", "berry", "forest", "night"},
                           {phrase("Sky"), phrase("Sun"), phrase("Berry"), phrase("Forest"),
                            phrase("Night")},
                           plan_.cover_palette)
                   .named(phrase("Cover")),
               open_choice("cover-layout", {"", "pages", "parade"},
                           {phrase("One picture"), phrase("Three pages"), phrase("A parade")},
                           plan_.cover_layout)
                   .named(phrase("Layout")),
               text("spine", 12, plan_.spine, changed_)
                   .hinted(phrase("To suit"))
                   .named(phrase("Spine")),
               text("author", 200, trimmings.author, changed_).named(phrase("Author")),
               text("copyright", 1000, trimmings.copyright, changed_).named(phrase("Copyright")),
               text("closing", 1000, trimmings.closing, changed_).named(phrase("Last words")),
               std::move(address)}),
         check("instructions", phrase("A page of instructions"), trimmings.instructions, changed_),
         check("dividers", phrase("A page before each section"), trimmings.dividers, changed_)},
        6);
    if (!trimmings.title_page && plan_.trim.empty()) take_line(fields, "author");
    for (const char* id : {"paper-stock", "cover-palette", "cover-layout", "spine"}) {
        if (plan_.trim.empty()) take_line(fields, id);
    }
    return fields;
}

}  // namespace ratrun
