#pragma once

#include <array>

#include "flows/element.hpp"
#include "flows/link_options.hpp"
#include "lab/recording.hpp"
#include "lab/sketch.hpp"

namespace ratrun {

enum class LabTab : std::uint8_t { search, compare, all_routes, generate, count, edit };

/// The choices of the tabs that watch an algorithm.
struct ExperimentForm {
    struct Acts {
        Act restart;  ///< For another algorithm or maze.
        Act rerun;    ///< For a setting, whose effect should show at once.
        Act use_generated;
    };

    /// `recording` is the one on show, if it is ready. Each of `explainers` goes under its own
    /// fields.
    [[nodiscard]] Element view(LabTab tab, const Recording* recording,
                               const ui::Elements& explainers, const Acts& acts);
    /// None for a tab that watches nothing.
    [[nodiscard]] std::vector<Experiment> experiments(LabTab tab, const Sketch& sketch) const;
    /// Drops the solvers that its grid does not have.
    void suit(const Sketch& sketch);
    void link(LinkOptions& options, LabTab tab);
    [[nodiscard]] int searches(LabTab tab) const {
        return tab == LabTab::compare ? compared : tab == LabTab::search ? 1 : 0;
    }

    std::array<Contender, 4> contenders{{{"astar"}, {"bfs"}, {"dijkstra"}, {"greedy"}}};
    int compared = 2;
    Walker walker;  ///< For all the contenders.
    bool distances = false;
    bool prune = false;
    GenerateOptions recipe{.width = 6, .height = 4, .seed = 1};
    bool graph = false;
    bool on_cells = false;
};

}  // namespace ratrun
