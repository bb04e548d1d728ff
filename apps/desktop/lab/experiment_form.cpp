#include "desktop/lab/experiment_form.hpp"

#include <QtWidgets>
#include <algorithm>
#include <optional>

#include "formats/code.hpp"
#include "lab/script.hpp"
#include "maze/limits.hpp"
#include "maze/random.hpp"
#include "ratrun/solve.hpp"

namespace ratrun::desktop {

namespace {

QComboBox* algorithm_choice(const std::vector<std::string>& names, const std::string& chosen,
                            const Act& changed) {
    QStringList titles;
    for (const std::string& name : names) titles << qt(translated(title_of(name)));
    return choice(titles, static_cast<int>(std::ranges::find(names, chosen) - names.begin()),
                  changed);
}

}  // namespace

ExperimentForm::ExperimentForm(const Act& changed, const Act& redraw, const Act& use_generated) {
    solvers_ = {algorithm_choice(solver_names(), "astar", changed),
                algorithm_choice(solver_names(), "bfs", changed)};
    prune_ = check_box(phrase("Prune hopeless branches"), false, [changed](bool) { changed(); });
    generator_ = algorithm_choice(generator_names(), recipe_.algorithm, changed);
    width_ = number_box(1, limits::lab_side / 2, recipe_.width, changed);
    height_ = number_box(1, limits::lab_side / 2, recipe_.height, changed);
    graph_ = check_box(phrase("Show nodes and edges"), false, [redraw](bool) { redraw(); });
    const Act shuffle = [this, changed] {
        recipe_.seed = fresh_seed();
        changed();
    };
    generating_->setLayout(
        column({generator_,
                form({{phrase("Cells"), row({{width_, 1}, label("×"), {height_, 1}}, 4)}}), graph_,
                row({button(phrase("Shuffle"), shuffle, "compact"),
                     button(phrase("Use this maze"), use_generated, "compact")},
                    4)},
               6));
    setLayout(column({solvers_[0], solvers_[1], prune_, saving_, generating_}, 6));
}

void ExperimentForm::follow(const std::string& name) {
    const std::optional<GenerateOptions> named = recipe_named(name);
    if (!named) return;
    recipe_ = *named;
    const QSignalBlocker quiet_width(width_);
    const QSignalBlocker quiet_height(height_);
    width_->setValue(recipe_.width);
    height_->setValue(recipe_.height);
    generator_->setCurrentIndex(
        static_cast<int>(qt_list(generator_names()).indexOf(qt(recipe_.algorithm))));
}

void ExperimentForm::show_tab(LabTab tab) {
    setVisible(tab <= LabTab::generate);
    solvers_[0]->setVisible(tab <= LabTab::compare);
    solvers_[1]->setVisible(tab == LabTab::compare);
    prune_->setVisible(tab == LabTab::all_routes);
    saving_->setVisible(tab == LabTab::all_routes);
    generating_->setVisible(tab == LabTab::generate);
}

GenerateOptions ExperimentForm::recipe() const {
    return {width_->value(), std::max(height_->value(), width_->value() == 1 ? 2 : 1), recipe_.seed,
            generator_names()[generator_->currentIndex()], recipe_.loops};
}

std::vector<Experiment> ExperimentForm::experiments(LabTab tab, const Maze& maze) const {
    const auto solving = [&](const QComboBox* box) {
        return Experiment{Subject::solver, maze, solver_names()[box->currentIndex()]};
    };
    if (tab == LabTab::search) return {solving(solvers_[0])};
    if (tab == LabTab::compare) return {solving(solvers_[0]), solving(solvers_[1])};
    if (tab == LabTab::all_routes)
        return {{.subject = Subject::all_routes, .maze = maze, .prune = prune_->isChecked()}};
    if (tab == LabTab::generate) return {{.subject = Subject::generator, .recipe = recipe()}};
    return {};
}

void ExperimentForm::show_saving(const Recording* recording) {
    const auto steps = [](std::optional<std::size_t> count) {
        return count ? spell(*count) : translated(say("past the cap"));
    };
    saving_->setText(recording == nullptr
                         ? QString()
                         : phrase("Steps forward in all: {} with pruning, {} without.",
                                  steps(recording->pruned_steps), steps(recording->plain_steps)));
}

}  // namespace ratrun::desktop
