#pragma once

#include "judge/checking.hpp"

namespace ratrun::judge {

struct Trial {
    Rules rules;
    std::size_t count = 250;
    std::uint64_t seed = 1;
    double seconds = 5;  ///< For each run.
    Control control{};
};

struct Failure {
    Case asked;
    Run run;
    Fault fault;
};

struct Verdict {
    std::size_t passed = 0;
    std::optional<Failure> failure{};  ///< The smallest that was found.
    std::optional<Message> growth{};   ///< How a right program's time grows with the size.
};

Verdict judge(const Trial& trial, const Program& program);

/// In the student's language, with the maze drawn.
std::string report_on(const Rules& rules, const Verdict& verdict);
/// What follows the # in a link that shows the failure in the Lab; empty if there is none.
std::string lab_link(const Rules& rules, const Failure& failure);

}  // namespace ratrun::judge
