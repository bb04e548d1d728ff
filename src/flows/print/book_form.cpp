#include "flows/print/book_form.hpp"

#include "flows/links.hpp"
#include "formats/code.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"

namespace ratrun {

using namespace ui;

namespace {

Texts bands() {
    return {"easy", "medium", "hard", "expert", "rising", "any"};
}

Texts to_a_page() {
    return {"1", "2", "4", "6"};
}

}  // namespace

BookForm::BookForm(App& app, Act changed)
    : app_(app),
      changed_(std::move(changed)),
      paper_(app.host().usual_paper()),
      seed_(spell(fresh_seed())) {}

Element BookForm::view() {
    Texts sources{"new", "lab", "played"};
    Texts source_names{phrase("New mazes"), phrase("The maze in the Lab"),
                       phrase("The maze just played")};
    for (Texts* texts : {&sources, &source_names}) texts->resize(app_.game().has_stage() ? 3 : 2);
    const Texts band_titles{band_label(Band::easy), band_label(Band::medium),
                            band_label(Band::hard), band_label(Band::expert),
                            phrase("Rising"),       phrase("Any")};
    const Act spelled = [this] {
        // A shape has a size of its own, which leaves little choice of difficulty.
        if (letters_of(letters_).size() == 1) difficulty_ = "any";
        changed_();
    };
    const Act shuffle = [this] {
        seed_ = spell(fresh_seed());
        changed_();
    };
    Element paper = text("paper", 30, paper_, changed_).named(phrase("Paper"));
    paper.items = {"A4", "Letter", "A5", "6x9 in", "297x210 mm"};
    return column(
        {form({row({choice("source", sources, source_names, source_, changed_)
                        .named(phrase("Mazes"))
                        .grown(),
                    number("count", 1, limits::book_mazes, count_, changed_)
                        .named(phrase("How many"))
                        .enabled_if(source_ == "new")},
                   6)
                   .named(phrase("Mazes")),
               text("title", 200, title_, changed_)
                   .hinted(phrase("Help the mouse find the cheese"))
                   .named(phrase("Title")),
               choice("difficulty", bands(), band_titles, difficulty_, changed_)
                   .named(phrase("Difficulty")),
               row({text("letters", limits::mask_letters, letters_, spelled)
                        .hinted(phrase("Letters"))
                        .named(phrase("Letters"))
                        .enabled_if(!picture_)
                        .grown(),
                    button(
                        "picture", picture_ ? phrase("No picture") : phrase("Picture…"),
                        [this] { choose_picture(); }, "compact")},
                   6)
                   .named(phrase("Shape")),
               choice("per-page", to_a_page(), to_a_page(), per_page_, changed_)
                   .named(phrase("On a page")),
               std::move(paper),
               number("binding", 0, 50, binding_, changed_).hinted(" mm").named(phrase("Binding")),
               choice("algorithm", generator_names(), generator_names(), algorithm_, changed_)
                   .named(phrase("Algorithm")),
               text("size", 20, size_, changed_)
                   .hinted(phrase("To suit, or 20x15"))
                   .named(phrase("Size")),
               number("loops", 0, 100, loops_, changed_).hinted("%").named(phrase("Loops")),
               row({text("seed", 20, seed_, changed_).named(phrase("Seed")).grown(),
                    button("shuffle", phrase("Shuffle"), shuffle, "compact")},
                   6)
                   .named(phrase("Seed"))}),
         check("answers", phrase("Answers at the back"), answers_, changed_), gap()});
}

void BookForm::choose_picture() {
    if (std::exchange(picture_, std::nullopt)) return changed_();
    app_.host().choose_file(phrase("A picture of the shape"),
                            [self = std::weak_ptr(self_)](const MazeSource& source) {
                                if (self.expired()) return;
                                BookForm& form = **self.lock();
                                form.app_.guarded([&] {
                                    form.picture_ = Silhouette::of_picture(source);
                                    form.difficulty_ = "any";
                                    form.changed_();
                                });
                            });
}

void BookForm::link(LinkOptions& options) {
    options.keep("title", title_, 200);
    options.keep("paper", paper_, 30);
    options.keep("binding", binding_, 0, 50);
    options.keep("answers", answers_);
    // Whichever maze it is, a link brings it to the Lab.
    std::string source = source_ == "new" ? "new" : "lab";
    options.keep("source", source, {"new", "lab"});
    if (options.reads()) source_ = source;
    if (source_ == "lab") return link_maze(options, app_.sketch().name(), app_.sketch().maze());
    if (source_ == "played")
        return link_maze(options, app_.game().stage().name, app_.game().level().maze);
    std::string left_out = picture_ ? "picture" : "";
    options.keep("left-out", left_out, 20);
    options.keep("count", count_, 1, limits::book_mazes);
    options.keep("difficulty", difficulty_, bands());
    options.keep("letters", letters_, limits::mask_letters);
    options.keep("per-page", per_page_, to_a_page());
    options.keep("algorithm", algorithm_, generator_names());
    options.keep("size", size_, 20);
    options.keep("loops", loops_, 0, 100);
    options.keep("seed", seed_, 20);
}

BookOptions BookForm::options() const {
    BookOptions options{
        .paper = Paper::parse(paper_, spell(binding_)), .answers = answers_, .title = title_};
    if (source_ != "new") {
        const bool from_lab = source_ == "lab";
        const std::string& name = from_lab ? app_.sketch().name() : app_.game().stage().name;
        options.given.push_back({{from_lab ? app_.sketch().maze() : app_.game().level().maze,
                                  recipe_named(name) ? "code" : ""},
                                 name});
        return options;
    }
    options.per_page = std::stoi(per_page_);
    options.count = count_;
    options.request.size_is_fixed = !trim(size_).empty();
    const Point size = options.request.size_is_fixed ? parse_size(size_) : Point{20, 15};
    options.request.recipe = {size.x, size.y, parse_seed(seed_), algorithm_, 1.0 * loops_};
    check_options(options.request.recipe);
    options.silhouette = picture_;
    if (!picture_ && !trim(letters_).empty())
        options.silhouette =
            Silhouette::of_text(std::string(trim(letters_)), app_.host().graphics());
    if (difficulty_ != "any") options.challenge = Challenge::named(difficulty_);
    return options;
}

}  // namespace ratrun
