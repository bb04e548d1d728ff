#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "maze/say.hpp"
#include "ratrun/control.hpp"
#include "ratrun/error.hpp"

namespace ratrun {

/// A line of pseudocode, and the event that it causes.
struct ScriptLine {
    Message text;
    std::optional<EventKind> causes{};
    /// What to say of such an event at a cell, where the usual sentence would not fit.
    Message (*sentence)(Point cell) = nullptr;
    bool when_upright = false;  ///< It is for such events that go up or down.
};

/// The number by which a search takes tiles from its open list.
enum class Priority : std::uint8_t { g, h, f };

/// All that the Lab knows about an algorithm. Nothing else in it goes by an algorithm's name.
struct Algorithm {
    std::string_view name;
    Message title;
    std::vector<ScriptLine> script;
    Priority priority = Priority::g;
    bool from_both_ends = false;
    bool opens_again = false;       ///< It may list a tile a second time, by a worse way.
    bool forgets_retreats = false;  ///< A tile that a walk gives up may be entered again.
    Message list_heading = say("Frontier ({})");  ///< Of a generator that keeps a list.
    bool weighs_ground = false;                   ///< It takes costs and diagonals.
    std::string_view usual_ties{};  ///< As in SolveOptions; empty unless one plain list orders it.

    [[nodiscard]] bool has_h() const { return priority != Priority::g; }
    [[nodiscard]] bool has_f() const { return priority == Priority::f; }
    [[nodiscard]] const char* priority_letter() const {
        return has_f() ? "F" : has_h() ? "H" : "G";
    }
    /// The tile's priority, rounded so that equal sums are equal.
    [[nodiscard]] double rank(const Event& event) const;
    [[nodiscard]] const ScriptLine* line_causing(EventKind kind) const;
    [[nodiscard]] bool reports(EventKind kind) const { return line_causing(kind) != nullptr; }
    /// The line to light for an event. `step` counts from 1.
    [[nodiscard]] std::size_t line_for(const Event& event, std::size_t step) const;
};

/// The search for every route, which is neither a solver nor a generator.
inline constexpr const char* route_listing = "routes";

const Algorithm& algorithm_named(std::string_view name);

}  // namespace ratrun
