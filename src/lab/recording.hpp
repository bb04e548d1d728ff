#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lab/algorithms.hpp"
#include "ratrun/error.hpp"
#include "ratrun/generate.hpp"

namespace ratrun {

enum class Subject : std::uint8_t { solver, all_routes, generator };

/// One run of an algorithm for the Lab to show.
struct Experiment {
    Subject subject = Subject::solver;
    Maze maze{};  ///< Unless a generator makes it.
    std::string solver{};
    bool prune = true;         ///< For all routes.
    GenerateOptions recipe{};  ///< For a generator.
};

struct Recording {
    Subject subject;
    std::string algorithm;  ///< For `auto`, the one that it picked.
    Maze before;
    Maze after;
    std::vector<Event> events{};
    bool capped = false;  ///< The run went on after the last event.
    std::optional<Route> route{};
    std::optional<Message> gave_up{};
    int fewest_steps = -1;  ///< Of any route, to judge a solver's by; -1 if there is none.
    /// For all routes: the steps forward with and without pruning, unless those are past the cap.
    std::optional<std::size_t> pruned_steps{};
    std::optional<std::size_t> plain_steps{};

    [[nodiscard]] const Algorithm& about() const { return algorithm_named(algorithm); }
};

/// Runs the engine's own code, and keeps the first `most_events` that its observer gets.
Recording record(const Experiment& experiment, std::size_t most_events,
                 const Control& control = {});

}  // namespace ratrun
