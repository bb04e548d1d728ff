#pragma once

#include "judge/task.hpp"

namespace ratrun::cli {

/// Runs a command, with no shell, until it ends, its time is up or it has printed too much. Nothing
/// that it started outlives this. Throws Error if it cannot be started, or Stopped.
judge::Run run_process(const std::vector<std::string>& command, std::string_view input,
                       double seconds, const std::stop_token& stop);

}  // namespace ratrun::cli
