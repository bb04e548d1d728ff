#pragma once

#include <array>

#include "flows/element.hpp"
#include "flows/link_options.hpp"
#include "lab/recording.hpp"

namespace ratrun {

enum class LabTab : std::uint8_t { search, compare, all_routes, generate, count, edit };

/// The choices of the tabs that watch an algorithm.
struct ExperimentForm {
    /// `recording` is the one on show, if it is ready.
    [[nodiscard]] Element view(LabTab tab, const Recording* recording, const Act& changed,
                               const Act& use_generated);
    /// None for a tab that watches nothing.
    [[nodiscard]] std::vector<Experiment> experiments(LabTab tab, const Maze& maze) const;
    void link(LinkOptions& options, LabTab tab);

    std::array<std::string, 2> solvers{"astar", "bfs"};
    bool prune = false;
    GenerateOptions recipe{.width = 6, .height = 4, .seed = 1};
    bool graph = false;
};

}  // namespace ratrun
