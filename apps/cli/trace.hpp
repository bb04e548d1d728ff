#pragma once

#include <functional>

#include "cli/arguments.hpp"
#include "ratrun/control.hpp"

namespace ratrun::cli {

/// Runs `work` with an observer that writes each event as a line of JSON, to the -o file or to
/// standard output.
void write_trace(const Arguments& arguments,
                 const std::function<void(const Observer&, const Control&)>& work);

}  // namespace ratrun::cli
