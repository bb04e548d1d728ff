#include "flows/lab/experiment_form.hpp"

#include "flows/recipe_fields.hpp"
#include "generate/generators.hpp"
#include "lab/sketch.hpp"
#include "maze/limits.hpp"
#include "maze/random.hpp"
#include "ratrun/solve.hpp"
#include "search/solvers.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

using namespace ui;

/// In links, and as the ids of fields.
constexpr std::array contender_names{"algorithm", "rival", "third", "fourth"};

std::string setting_name(std::size_t contender, const char* setting) {
    return contender == 0 ? setting : contender_names.at(contender) + ("-" + std::string(setting));
}

Element contender_fields(std::size_t number, Contender& contender, bool on_cells,
                         const ExperimentForm::Acts& acts) {
    // Each shows what is in use. Choosing the usual one leaves it to the algorithm and the moves
    // again.
    const auto field = [&](const char* setting, Texts keys, std::string& value,
                           const std::string& in_use, const std::string& usual,
                           Message (*title)(const std::string&)) {
        std::erase(keys, "auto");
        Texts titles;
        for (const std::string& key : keys) titles.push_back(translated(title(key)));
        const auto choose = [keys, &value, usual, rerun = acts.rerun](int item) {
            value = keys.at(item) == usual ? "auto" : keys.at(item);
            rerun();
        };
        return picker(setting_name(number, setting), titles,
                      static_cast<int>(std::ranges::find(keys, in_use) - keys.begin()), choose)
            .wide(70);
    };
    const auto set_moves = [&contender, rerun = acts.rerun](int item) {
        contender.moves = item == 0 ? 4 : 8;
        rerun();
    };
    const Texts move_titles{phrase("{} moves", 4), phrase("{} moves", 8)};
    const auto weight_title = [](const std::string& weight) { return say("H × {}", weight); };
    const Algorithm& algorithm = contender.about();
    const Contender usual{contender.algorithm, contender.moves};
    const bool guesses = algorithm.weighs_ground && algorithm.has_h();
    const Texts solvers = on_cells ? cell_solver_names() : solver_names();
    const Elements first{
        algorithm_choice(number == 0 ? "solver" : contender_names.at(number), solvers,
                         contender.algorithm, acts.restart)
            .wide(90)
            .grown(),
        picker(setting_name(number, "moves"), move_titles, contender.moves / 8, set_moves)
            .named(phrase("Moves"))
            .shown_if(algorithm.weighs_ground && !on_cells)};
    const Elements second{
        field("heuristic", Contender::heuristics(), contender.heuristic,
              contender.heuristic_in_use(), usual.heuristic_in_use(), heuristic_title)
            .named(phrase("Heuristic"))
            .grown(4)
            .shown_if(guesses && !on_cells),
        field("weight", Contender::weights(), contender.weight, contender.weight, "", weight_title)
            .named(phrase("Weight"))
            .grown(3)
            .shown_if(guesses),
        field("ties", Contender::tie_breaks(), contender.ties, contender.tie_break(),
              usual.tie_break(), tie_break_title)
            .named(phrase("Ties"))
            .grown(5)
            .shown_if(!algorithm.usual_ties.empty())};
    return column({row(first, 4), row(second, 4).as("wrapping").shown_if(algorithm.weighs_ground)},
                  3);
}

/// A link leaves out the usual settings, so those can never change.
void link_contender(LinkOptions& options, std::size_t number, Contender& contender) {
    std::string algorithm = options.reads() ? "" : contender.algorithm;
    options.keep(contender_names.at(number), algorithm, solver_names());
    if (options.reads() && !algorithm.empty()) contender = {algorithm};
    const auto keep = [&](const char* setting, std::string& value, const std::string& usual,
                          const Texts& allowed) {
        if (options.reads() || value != usual)
            options.keep(setting_name(number, setting).c_str(), value, allowed);
    };
    const Contender usual;
    std::string moves = spell(contender.moves);
    keep("moves", moves, spell(usual.moves), {"4", "8"});
    contender.moves = std::stoi(moves);
    keep("heuristic", contender.heuristic, usual.heuristic, Contender::heuristics());
    keep("weight", contender.weight, usual.weight, Contender::weights());
    keep("ties", contender.ties, usual.ties, Contender::tie_breaks());
}

Element walker_fields(Walker& walker, bool has_diagonals, const Act& changed) {
    const auto set_body = [&walker, changed](int item) {
        walker.body = item + 1;
        walker.nearest = walker.nearest || item > 0;  // since few goals have room for it
        changed();
    };
    return column(
        {form({picker("body", {"1×1", "2×2", "3×3"}, walker.body - 1, set_body)
                   .named(phrase("Walker")),
               choice("corners", {"never", "one", "always"},
                      {phrase("Never"), phrase("One"), phrase("Both")}, walker.corners, changed)
                   .named(phrase("Cut corners"))
                   .enabled_if(has_diagonals)}),
         check("nearest", phrase("Go as near as it can"), walker.nearest, changed),
         check("smooth", phrase("Pull the route straight"), walker.smooth, changed)},
        4);
}

void link_walker(LinkOptions& options, Walker& walker) {
    if (!options.reads() && walker == Walker{}) return;
    options.keep("body", walker.body, 1, 3);
    options.keep("corners", walker.corners, {"never", "one", "always"});
    options.keep("nearest", walker.nearest);
    options.keep("smooth", walker.smooth);
}

std::string saving(const Recording& recording) {
    const auto steps = [](std::optional<std::size_t> count) {
        return count ? spell(*count) : phrase("past the cap");
    };
    return phrase("Steps forward in all: {} with pruning, {} without.",
                  steps(recording.pruned_steps), steps(recording.plain_steps));
}

}  // namespace

Element ExperimentForm::view(LabTab tab, const Recording* recording, const Elements& explainers,
                             const Acts& acts) {
    const Act& changed = acts.restart;
    Element count = number("searches", 2, contenders.size(), compared, changed);
    const auto explainer = [&](std::size_t which) {
        return which < explainers.size() ? explainers[which]
                                         : column({}).called("explainer-" + spell(which));
    };
    Elements fields;
    for (int i = 0; i < searches(tab); ++i)
        fields.insert(fields.end(),
                      {contender_fields(i, contenders.at(i), on_cells, acts), explainer(i)});
    fields.push_back(
        form({std::move(count).named(phrase("Searches"))}).shown_if(tab == LabTab::compare));
    const bool has_diagonals =
        std::ranges::count(std::span(contenders).first(searches(tab)), 8, &Contender::moves) > 0;
    fields.push_back(walker_fields(walker, has_diagonals, acts.rerun).shown_if(!on_cells));
    const Act shuffle = [this, changed] {
        recipe.seed = fresh_seed();
        changed();
    };
    const bool lists = tab == LabTab::all_routes;
    const int most = is_square(recipe) ? limits::lab_side / 2 : limits::lab_other_grid_side;
    const Elements uses{small_button("shuffle", phrase("Shuffle"), shuffle).with_icon("shuffle"),
                        small_button("use", phrase("Use this maze"), acts.use_generated)};
    const Elements making{form(recipe_fields(recipe, most, changed)),
                          check("graph", phrase("Show nodes and edges"), graph, {}),
                          even_row(uses, 4)};
    return column(
        {column(std::move(fields), 5).shown_if(searches(tab) > 0),
         check("prune", phrase("Prune hopeless branches"), prune, changed).shown_if(lists),
         paragraph(lists && recording != nullptr ? saving(*recording) : "", "small")
             .shown_if(lists),
         column(making, 6).shown_if(tab == LabTab::generate),
         searches(tab) == 0 ? explainer(0) : column({})},
        6);
}

void ExperimentForm::suit(const Sketch& sketch) {
    on_cells = sketch.maze().cells != nullptr;
    for (Contender& contender : contenders) {
        if (on_cells && std::ranges::count(cell_solver_names(), contender.algorithm) == 0)
            contender = {};
    }
}

void ExperimentForm::link(LinkOptions& options, LabTab tab) {
    if (tab == LabTab::compare) options.keep("searches", compared, 2, contenders.size());
    for (int i = 0; i < searches(tab); ++i) link_contender(options, i, contenders.at(i));
    if (searches(tab) > 0 && (distances || options.reads())) options.keep("distances", distances);
    if (searches(tab) > 0) link_walker(options, walker);
    if (tab == LabTab::all_routes) options.keep("prune", prune);
    if (tab != LabTab::generate) return;
    std::string code = to_code(recipe);
    options.keep("code", code, 200);
    options.keep("graph", graph);
    const GenerateOptions linked = parse_code(code);
    check_fits_lab(grid_of(linked));
    recipe = linked;
}

std::vector<Experiment> ExperimentForm::experiments(LabTab tab, const Sketch& sketch) const {
    if (tab == LabTab::all_routes)
        return {{.subject = Subject::all_routes, .maze = sketch.maze(), .prune = prune}};
    if (tab == LabTab::generate) return {{.subject = Subject::generator, .recipe = recipe}};
    std::vector<Experiment> all;
    for (const Contender& contender : std::span(contenders).first(searches(tab)))
        all.push_back({.maze = sketch.maze(),
                       .contender = contender,
                       .terrain = sketch.terrain(),
                       .maps_distances = distances});
    for (Experiment& experiment : all) experiment.contender.walker = walker;
    return all;
}

}  // namespace ratrun
