#pragma once

#include <string>
#include <vector>

#include "lab/algorithms.hpp"
#include "ratrun/solve.hpp"

namespace ratrun {

/// Who walks, as in SolveOptions.
struct Walker {
    std::string corners = "never";
    int body = 1;
    bool nearest = false;
    bool smooth = false;

    friend bool operator==(const Walker&, const Walker&) = default;
};

/// A solver with its settings. Those that its algorithm does not take are kept, but not used.
struct Contender {
    std::string algorithm = "astar";
    int moves = 4;
    std::string heuristic = "auto";
    std::string weight = "1";
    std::string ties = "auto";
    Walker walker{};

    static std::vector<std::string> heuristics();
    static std::vector<std::string> weights() {
        return {"0.5", "1", "1.2", "1.5", "2", "3", "5", "10"};
    }
    static std::vector<std::string> tie_breaks() { return {"auto", "nearest", "newest", "oldest"}; }

    [[nodiscard]] const Algorithm& about() const { return algorithm_named(algorithm); }
    /// `costs` may be null, and are ignored by an algorithm that knows none.
    [[nodiscard]] SolveOptions options(const Costs* costs) const;
    /// The one that it runs with; empty unless one plain list orders the search.
    [[nodiscard]] std::string tie_break() const;
    [[nodiscard]] std::string heuristic_in_use() const;
    /// Those of its settings that are not the usual ones.
    [[nodiscard]] std::vector<Message> differences() const;

    friend bool operator==(const Contender&, const Contender&) = default;
};

Message heuristic_title(const std::string& name);
Message tie_break_title(const std::string& name);

}  // namespace ratrun
