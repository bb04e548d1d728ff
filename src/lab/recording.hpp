#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "any/any_maze.hpp"
#include "formats/terrain.hpp"
#include "generate/generators.hpp"
#include "lab/contender.hpp"
#include "ratrun/error.hpp"
#include "ratrun/generate.hpp"

namespace ratrun {

enum class Subject : std::uint8_t { solver, all_routes, generator };

/// One run of an algorithm for the Lab to show.
struct Experiment {
    Subject subject = Subject::solver;
    AnyMaze maze{};  ///< Unless a generator makes it.
    Contender contender{};
    bool prune = true;         ///< For all routes.
    GenerateOptions recipe{};  ///< For a generator.
    Terrain terrain{};
    bool maps_distances = false;
    /// A student's route, or the order in which their program visited tiles. It is replayed in
    /// place of the search.
    std::vector<Point> theirs{};
};

/// What a solver's run is judged by: the best that its moves allow on its terrain.
struct Judgement {
    struct Overestimate {
        Point at;
        double guess = 0;
        double truth = 0;
    };
    /// A tile's cost to the goal, NaN where there is none, and the next tile on the way.
    struct Distance {
        float cost = 0;
        std::int16_t next_x = 0;
        std::int16_t next_y = 0;
    };

    double cheapest = 0;
    double cost = 0;                             ///< Of the solver's route.
    std::optional<Overestimate> overestimate{};  ///< The worst among the tiles that it opened.
    std::vector<Distance> distances{};           ///< In reading order, if they were asked for.
    double farthest = 0;
};

struct Recording {
    Subject subject;
    std::string algorithm;  ///< For `auto`, the one that it picked.
    AnyMaze before;
    AnyMaze after;
    std::vector<Event> events{};
    bool capped = false;  ///< The run went on after the last event.
    std::optional<Route> route{};
    std::optional<Message> gave_up{};
    Contender contender{};
    Terrain terrain{};
    Judgement judgement{};
    /// For all routes: the steps forward with and without pruning, unless those are past the cap.
    std::optional<std::size_t> pruned_steps{};
    std::optional<std::size_t> plain_steps{};
    std::optional<Message> review{};  ///< Of a student's run.

    /// What people count places in.
    [[nodiscard]] Unit unit() const {
        return subject == Subject::generator && !before.cells &&
                       !is_ground({.algorithm = algorithm})
                   ? Unit::cell
                   : Unit::tile;
    }

    /// Whether a route's cost is other than its steps.
    [[nodiscard]] bool has_costs() const {
        return !terrain.tiles.empty() || contender.options(nullptr).moves == 8;
    }
    [[nodiscard]] const Algorithm& about() const { return algorithm_named(algorithm); }
};

/// Runs the engine's own code, and keeps the first `most_events` that its observer gets.
Recording record(const Experiment& experiment, std::size_t most_events,
                 const Control& control = {});

}  // namespace ratrun
