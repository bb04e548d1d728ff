#pragma once

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "datasets/dataset.hpp"

namespace ratrun::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_no_route = 1;
inline constexpr int exit_failure = 2;

using Run = int(Options&);

/// Each is in the file of its name, and has a row in main.cpp.
Run run_count, run_distances, run_generate, run_homework, run_info, run_judge, run_play, run_print,
    run_routes, run_show, run_solve;

// The parts of `generate` and `solve` that have a file of their own.

int write_dataset(Dataset& dataset, std::size_t threads, const OutputFlags& flags);
int solve_scenarios(OpenedMaze opened, const std::string& path, SolveOptions options,
                    const Destination& output, bool as_json);

}  // namespace ratrun::cli
