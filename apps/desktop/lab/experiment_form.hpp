#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "desktop/ui/widgets.hpp"
#include "lab/recording.hpp"

namespace ratrun::desktop {

enum class LabTab : std::uint8_t { search, compare, all_routes, generate, count, edit };

/// The choices of the tabs that watch an algorithm.
class ExperimentForm : public QWidget {
public:
    ExperimentForm(const Act& changed, const Act& redraw, const Act& use_generated);

    /// If the maze's name is a code, the generator will make that maze.
    void follow(const std::string& name);
    void show_tab(LabTab tab);
    /// None for a tab that watches nothing.
    [[nodiscard]] std::vector<Experiment> experiments(LabTab tab, const Maze& maze) const;
    [[nodiscard]] GenerateOptions recipe() const;
    [[nodiscard]] bool shows_graph() const { return graph_->isChecked(); }
    /// What pruning saves, or nothing.
    void show_saving(const Recording* recording);

private:
    std::array<QComboBox*, 2> solvers_;
    QCheckBox* prune_;
    QLabel* saving_ = paragraph({}, "small");
    QComboBox* generator_;
    QSpinBox* width_;
    QSpinBox* height_;
    QCheckBox* graph_;
    QWidget* generating_ = new QWidget;
    GenerateOptions recipe_{.width = 6, .height = 4, .seed = 1};
};

}  // namespace ratrun::desktop
