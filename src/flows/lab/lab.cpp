#include "flows/lab/lab.hpp"

#include <climits>

#include "flows/lab/exports.hpp"
#include "flows/links.hpp"
#include "formats/codes/code.hpp"
#include "formats/file_format.hpp"
#include "lab/commentary.hpp"
#include "maze/words.hpp"
#include "views/lab/notes.hpp"

namespace ratrun {

using namespace ui;

std::unique_ptr<Flow> make_lab(App& app) {
    return std::make_unique<Lab>(app);
}

Lab::Lab(App& app)
    : Flow(app),
      sketch_(app.sketch()),
      editor_(sketch_, [this] { edited(); }),
      routes_(app),
      transport_(app, [this] { stepped(); }),
      quiz_([this](int step) { transport_.seek(step); }, [&app] { return app.host().now(); }),
      recording_(app) {
    set_drag();
    app.guarded([this] { catch_up(); });
    form_.recipe = recipe_named(sketch_.name()).value_or(form_.recipe);
    show_tab(LabTab::search);
}

void Lab::catch_up() {
    app_.drawings().catch_up([this] { sketch_replaced(); });
}

void Lab::edited() {
    app_.drawings().changed();
    form_.on_cells != (sketch_.maze().cells != nullptr) ? restart() : rerun();
}

void Lab::describe(Model& model) {
    const std::string sentence = set_scenes();
    model.spoken =
        panels_[0].caption + ". " + panels_[0].verdict + ' ' + sentence + ' ' + guide_.words();
    model.keeps_keys = true;
    model.dark = app_.settings().dark_lab;
    if (explainers_.empty()) explainers_ = explain_step();
    // On a phone the pseudocode is in the sheet, so its current line is repeated here.
    std::string line;
    for (const Element& each :
         explainers_.size() == 1 && !shows_mine() ? explainers_[0].children : Elements{})
        line = each.role == "lit" ? each.text : line;
    const bool is_crowded =
        !is_quizzing() &&
        (guide_.lesson() != nullptr || (timelines_.size() > 1 && !shows_mine()) || !line.empty());
    Element main =
        column({tool_row(), guide_.view([this] { guide_.observe(timelines_); }), panels_.view(),
                paragraph(line, "lit")
                    .called("line")
                    .with(Element::when_narrow)
                    .shown_if(!line.empty() && !is_quizzing()),
                tip_line("sentence", sentence).with(is_crowded ? Element::when_wide : 0),
                transport_.view().shown_if(is_watching() && !is_quizzing())},
               5);
    model.body = column({top_row(), split_view(std::move(main), side_panel())}, 6);
}

Element Lab::top_row() {
    Elements tabs;
    for (const auto& [name, icon] : {std::pair{phrase("Search"), "search"},
                                     {phrase("Compare"), "compare"},
                                     {phrase("Routes"), "routes"},
                                     {phrase("Generate"), "generate"},
                                     {phrase("Count"), "count"},
                                     {phrase("Draw"), "edit"}}) {
        const auto tab = static_cast<LabTab>(tabs.size());
        const std::string digit = spell(tabs.size() + 1);
        const Act show = [this, tab] { show_tab(tab); };
        tabs.push_back(toggle("tab-" + digit, name, tab == tab_, show)
                           .named(app_.keyed(name, digit))
                           .with_icon(icon)
                           .with(Element::tool));
    }
    const int extra = Element::tool | Element::when_wide;
    Elements parts{
        back_button(),
        segments(std::move(tabs)).called("tabs"),
        gap(),
        round_button("dark", "dark", app_.keyed(phrase("Dark"), "D"), [this] { toggle_dark(); })
            .with(extra),
        share_button(app_, "round").with(extra),
        round_button("play", "play", app_.keyed(phrase("Play it"), "P"), [this] {
            play_maze();
        }).with(extra)};
    return row(std::move(parts), 6).as("header");
}

Element Lab::tool_row() {
    const auto choose = [this](const Lesson& lesson) {
        open_lesson(app_, lesson);
        take_lesson(lesson);
    };
    const bool draws = tab_ != LabTab::generate && !is_quizzing();
    return row({editor_.brushes(has_costs()).shown_if(draws),
                round_button("undo", "undo", phrase("Undo"), [this] { command('Z'); })
                    .with(Element::tool)
                    .shown_if(draws),
                guide_.choice(choose).wide(80, 260).grown(20), gap()},
               4)
        .called("tools");
}

Element Lab::side_panel() {
    const ExperimentForm::Acts acts{[this] { restart(); }, [this] { rerun(); },
                                    [this] { app_.files().open(generated()); }};
    const Act open_code = [this] {
        app_.files().offer(app_.host().source_named(std::string(trim(code_))));
    };
    const Recording* recording = timelines_.empty() ? nullptr : &timelines_[0].recording();
    const Elements files{
        open_button(app_),
        small_button("save", phrase("Save…"), [this] { save(); }).with_icon("save"),
        small_button("export", phrase("Export…"), [this] { command('E'); }).with_icon("print")};
    const Elements from_the_top{
        small_button("dark-too", phrase("Dark"), [this] { toggle_dark(); }).with_icon("dark"),
        share_button(app_).called("share-too"),
        small_button("play-too", phrase("Play it"), [this] { play_maze(); }).with_icon("play")};
    Elements parts{quiz_.view().shown_if(is_quizzing()),
                   form_.view(tab_, recording, explainers_, acts).shown_if(is_watching()),
                   editor_.view().shown_if(tab_ == LabTab::edit),
                   things_button(app_, folders::drawings, phrase("My drawings"))
                       .shown_if(tab_ == LabTab::edit),
                   routes_.view().grown(100).shown_if(!is_watching()),
                   gap(),
                   search_tools(),
                   mine_field().shown_if(tab_ == LabTab::search && !sketch_.maze().cells),
                   editor_.cost_field().shown_if(has_costs()),
                   text("code", 200, code_, {}, open_code)
                       .named(phrase("Code"))
                       .hinted(phrase("A code, such as prim:9x6:1")),
                   even_row(files, 4),
                   even_row(from_the_top, 4).with(Element::when_narrow)};
    return side_sheet(
        is_watching() ? phrase("Algorithm, code and list") : phrase("Routes and files"),
        is_sheet_open_, scroll(column(std::move(parts), 6)), 400);
}

void Lab::show_tab(LabTab tab) {
    tab_ = tab;
    if (tab == LabTab::compare && form_.contenders[0] == form_.contenders[1])
        form_.contenders[1] = {form_.contenders[0].algorithm == "bfs" ? "astar" : "bfs"};
    app_.focus();
    restart();
}

void Lab::set_drag() {
    panels_.grabs = [this](Point tile) {
        return is_quizzing() || (tab_ != LabTab::generate && editor_.grabs(tile));
    };
    panels_.on_drag = [this](Point tile, bool begins) {
        if (!is_quizzing()) return editor_.drag(tile, begins, has_costs());
        if (begins) quiz_.answer(tile);
    };
}

void Lab::sketch_replaced() {
    guide_.begin(nullptr);
    mine_.clear();
    typed_search_.clear();
    form_.recipe = recipe_named(sketch_.name()).value_or(form_.recipe);
    show_tab(tab_ == LabTab::generate ? LabTab::search : tab_);
}

void Lab::link(LinkOptions& options) {
    if (app_.drawings().link(options)) catch_up();
    link_lesson(options);
    const Texts tabs{"search", "compare", "routes", "generate", "count", "draw"};
    std::string tab = tabs.at(static_cast<int>(tab_));
    options.keep("tab", tab, tabs);
    tab_ = static_cast<LabTab>(std::ranges::find(tabs, tab) - tabs.begin());
    if (options.reads()) show_tab(tab_);
    const bool is_the_lessons =
        guide_.lesson() != nullptr &&
        std::apply(std::bind_front(&Sketch::shows, &sketch_), guide_.lesson()->ground());
    if (tab_ != LabTab::generate && !is_the_lessons) link_maze(options, sketch_.specimen());
    if (options.reads() || is_quizzing()) options.keep("quiz", quizzes_);
    form_.link(options, tab_);
    link_mine(options);
    panels_.link(options);
    int step = recording_.pending() ? linked_step_ : transport_.step();
    if (is_watching() && !is_quizzing()) options.keep("step", step, 0, INT_MAX);
    if (!options.reads()) return;
    restart();
    linked_step_ = step == 0 && shows_mine() ? INT_MAX : step;
}

/// The maze or a choice has changed, so everything that was worked out from it is stale.
void Lab::restart() {
    form_.suit(sketch_);
    quiz_.begin(nullptr);
    timelines_.clear();
    // A newcomer should see an outcome, which the first drag then changes.
    linked_step_ = sketch_.sheet() == 0 && form_.searches(tab_) > 0 && !is_quizzing() ? INT_MAX : 0;
    explainers_.clear();
    transport_.reset(0);
    panels_.shown = shows_mine() ? 2 : std::max(1, form_.searches(tab_));
    routes_.cancel();
    record();
}

/// Shows the new outcome, and the old one until then. A stroke of the brush makes many changes, so
/// each waits for the recording before it.
void Lab::rerun() {
    if (tab_ > LabTab::all_routes) return restart();
    linked_step_ = INT_MAX;
    is_outdated_ = recording_.pending();
    if (!is_outdated_) record();
}

void Lab::record() {
    failure_.clear();
    is_outdated_ = false;
    code_ = tab_ == LabTab::generate ? to_code(form_.recipe) : sketch_.name();
    recording_.cancel();
    if (!is_watching()) return routes_.study(sketch_.maze());
    const auto show = [this](std::vector<Timeline> made) {
        timelines_ = std::move(made);
        const auto longest = std::ranges::max_element(timelines_, {}, &Timeline::length);
        transport_.reset(static_cast<int>(longest->length()));
        transport_.seek(linked_step_);
        if (is_quizzing()) quiz_.begin(timelines_.data());
        stepped();
        if (is_outdated_) record();
    };
    const auto failed = [this](const std::string& reason) {
        quiz_.begin(nullptr);
        timelines_.clear();
        explainers_.clear();
        failure_ = reason;
    };
    std::vector<Experiment> experiments = form_.experiments(tab_, sketch_);
    if (shows_mine()) {
        experiments.push_back(experiments[0]);
        experiments.back().theirs = mine_;
    }
    recording_.start(RecordTask{std::move(experiments)}, show, failed);
}

void Lab::stepped() {
    for (Timeline& timeline : timelines_) timeline.seek(transport_.step());
    explainers_.clear();
    guide_.observe(timelines_);
}

std::string Lab::set_scenes() {
    const AnyMaze& maze = timelines_.empty() ? sketch_.maze() : timelines_[0].recording().before;
    if (!recording_.pending()) panels_.frame(maze.grid);
    for (std::size_t side = 0; side < panels_.shown; ++side) {
        panels_[side].scene = {
            .maze = tab_ == LabTab::generate ? nullptr : &maze,
            .graph = form_.graph && tab_ == LabTab::generate,
            .dark = app_.settings().dark_lab,
            .terrain = tab_ == LabTab::all_routes ? nullptr : &sketch_.terrain()};
        panels_[side].caption = panels_[side].verdict = "";
    }
    panels_[0].cursor = tab_ == LabTab::edit ? editor_.cursor() : std::nullopt;
    if (!timelines_.empty()) return set_timelines();
    if (is_watching()) return failure_.empty() ? recording_.report(phrase("Recording…")) : failure_;
    const Route& route = routes_.route();
    panels_[0].scene.route = &route;
    panels_[0].caption = route.points.empty() ? phrase("The goal cannot be reached")
                                              : phrase("Steps: {}", route.steps());
    const bool has_keys = app_.host().abilities().has_keys;
    if (tab_ != LabTab::edit)
        return has_keys ? phrase("Click a route in the list, or use the up and down arrows.")
                        : phrase("Choose a route in the list.");
    if (sketch_.maze().cells)
        return phrase(
            "Drag across a wall to open it, or across a gap to close it. The start and the goal can be dragged too.");
    if (has_keys)
        return phrase(
            "Drag to draw or erase walls, or to move the start or the goal. Keys: arrows, Space, S, G.");
    return phrase(
        "Drag to draw or erase walls, or to move the start or the goal. Two fingers zoom and pan.");
}

std::string Lab::set_timelines() {
    Texts sentences;
    for (const Timeline& timeline : timelines_) {
        panels_[sentences.size()].show(timeline);
        if (const std::optional<Message>& review = timeline.recording().review) {
            sentences.push_back(timeline.step() == timeline.length()
                                    ? translated(*review)
                                    : phrase("Your search is right so far."));
            continue;
        }
        sentences.push_back((timelines_.size() > 1 ? title_of(timeline.recording()) + ": " : "") +
                            translated(sentence(timeline)));
    }
    if (is_quizzing()) return quiz_.question();
    if (timelines_.back().recording().review) return sentences.back();
    if (transport_.step() == 0 && app_.host().abilities().has_keys)
        return translated(sentence(timelines_[0]));
    if (transport_.step() == 0) return phrase("Press Run. Drag the ends, or draw walls.");
    return joined(sentences, "\n");
}

std::string Lab::text_to_copy() const {
    if (tab_ == LabTab::generate) return to_code(form_.recipe);
    return code_or_text(sketch_.name(), sketch_.maze(), sketch_.terrain());
}

void Lab::play_maze() {
    if (tab_ == LabTab::generate) return app_.files().play({generated()});
    const Game& game = app_.game();
    if (game.has_stage() && game.state().status != Status::won &&
        sketch_.has_maze(game.level().maze))
        return app_.play_on(game.stage(), app_.shelf().id_in_hand());
    app_.files().play({source_of(sketch_.specimen())});
}

void Lab::save() {
    if (tab_ != LabTab::generate) return save_maze(app_, sketch_.specimen());
    app_.files().open(OpenTask{generated(), {}, false},
                      [&app = app_](const Stage& stage) { save_maze(app, Specimen::of(stage)); });
}

void Lab::toggle_dark() {
    app_.settings().dark_lab = !app_.settings().dark_lab;
    app_.settings_changed();
}

bool Lab::command(int key) {
    if (key == 'S') {
        save();
    } else if (key == 'E') {
        set_scenes();
        export_lab(app_, panels_, timelines_);
    } else if (key == 'Z' || key == 'Y') {
        if (key == 'Z' ? sketch_.undo() : sketch_.redo()) edited();
    } else {
        return false;
    }
    return true;
}

bool Lab::press(const Key& pressed) {
    const int key = pressed.meaning();
    if (pressed.control) return command(key == 'Z' && pressed.shift ? 'Y' : key);
    if (panels_.press(key, pressed.shift)) return true;
    if (tab_ == LabTab::edit && editor_.press(key)) {
        if (const std::optional<Point> cursor = editor_.cursor()) panels_[0].keep_in_sight(*cursor);
    } else if (key >= '1' && key <= '6') {
        show_tab(static_cast<LabTab>(key - '1'));
    } else if (key == 'P') {
        play_maze();
    } else if (key == 'D') {
        toggle_dark();
    } else if (tab_ == LabTab::count && (key == keys::up || key == keys::down)) {
        routes_.pick_next(key == keys::up ? -1 : 1);
    } else {
        return is_watching() && !is_quizzing() && transport_.press(key);
    }
    return true;
}

}  // namespace ratrun
