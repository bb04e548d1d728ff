#include "flows/lab/experiment_form.hpp"

#include "lab/sketch.hpp"
#include "maze/limits.hpp"
#include "maze/random.hpp"
#include "ratrun/solve.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

using namespace ui;

Element algorithm_choice(const char* id, const Texts& names, std::string& chosen,
                         const Act& changed) {
    Texts titles;
    for (const std::string& name : names) titles.push_back(translated(algorithm_named(name).title));
    return choice(id, names, titles, chosen, changed).named(phrase("Algorithm"));
}

std::string saving(const Recording& recording) {
    const auto steps = [](std::optional<std::size_t> count) {
        return count ? spell(*count) : phrase("past the cap");
    };
    return phrase("Steps forward in all: {} with pruning, {} without.",
                  steps(recording.pruned_steps), steps(recording.plain_steps));
}

}  // namespace

Element ExperimentForm::view(LabTab tab, const Recording* recording, const Act& changed,
                             const Act& use_generated) {
    const Act resized = [this, changed] {
        if (recipe.width == 1) recipe.height = std::max(recipe.height, 2);
        changed();
    };
    const Act shuffle = [this, changed] {
        recipe.seed = fresh_seed();
        changed();
    };
    const bool lists = tab == LabTab::all_routes;
    return column(
        {algorithm_choice("solver", solver_names(), solvers[0], changed)
             .shown_if(tab <= LabTab::compare),
         algorithm_choice("rival", solver_names(), solvers[1], changed)
             .shown_if(tab == LabTab::compare),
         check("prune", phrase("Prune hopeless branches"), prune, changed).shown_if(lists),
         paragraph(lists && recording != nullptr ? saving(*recording) : "", "small")
             .shown_if(lists),
         column({algorithm_choice("generator", generator_names(), recipe.algorithm, changed),
                 form({size_fields("", limits::lab_side / 2, recipe.width, recipe.height, resized)
                           .named(phrase("Cells"))}),
                 check("graph", phrase("Show nodes and edges"), graph, {}),
                 row({button("shuffle", phrase("Shuffle"), shuffle, "compact"),
                      button("use", phrase("Use this maze"), use_generated, "compact")},
                     4)
                     .as("even")},
                6)
             .shown_if(tab == LabTab::generate)},
        6);
}

void ExperimentForm::link(LinkOptions& options, LabTab tab) {
    if (tab <= LabTab::compare) options.keep("algorithm", solvers[0], solver_names());
    if (tab == LabTab::compare) options.keep("rival", solvers[1], solver_names());
    if (tab == LabTab::all_routes) options.keep("prune", prune);
    if (tab != LabTab::generate) return;
    std::string code = to_code(recipe);
    options.keep("code", code, 200);
    options.keep("graph", graph);
    const GenerateOptions linked = parse_code(code);
    check_fits_lab(tile_of_cell({linked.width, linked.height}));
    recipe = linked;
}

std::vector<Experiment> ExperimentForm::experiments(LabTab tab, const Maze& maze) const {
    if (tab == LabTab::search) return {{Subject::solver, maze, solvers[0]}};
    if (tab == LabTab::compare)
        return {{Subject::solver, maze, solvers[0]}, {Subject::solver, maze, solvers[1]}};
    if (tab == LabTab::all_routes)
        return {{.subject = Subject::all_routes, .maze = maze, .prune = prune}};
    if (tab == LabTab::generate) return {{.subject = Subject::generator, .recipe = recipe}};
    return {};
}

}  // namespace ratrun
