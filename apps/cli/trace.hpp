#pragma once

#include <functional>

#include "cli/output.hpp"
#include "ratrun/control.hpp"

namespace ratrun::cli {

/// Runs `work` with an observer that writes each event as a line of JSON, to the -o file or to
/// standard output.
void write_trace(const OutputFlags& output,
                 const std::function<void(const Observer&, const Control&)>& work);

inline const Given& trace_flag(Options& options) {
    return options.flag("--trace", say("Write each step of the algorithm as JSON Lines instead"));
}

}  // namespace ratrun::cli
