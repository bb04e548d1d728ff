#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/recording.hpp"

namespace ratrun {

/// A line of pseudocode, and the event that it causes.
struct ScriptLine {
    Message text;
    std::optional<EventKind> causes{};
};

/// Takes a generator's or solver's name, or "routes".
const std::vector<ScriptLine>& script_of(const std::string& algorithm);

/// What textbooks call it.
Message title_of(const std::string& algorithm);

bool can_report(const std::string& algorithm, EventKind kind);

/// The line to light for an event. `step` counts from 1.
std::size_t line_for(const std::string& algorithm, const Event& event, std::size_t step);

}  // namespace ratrun
