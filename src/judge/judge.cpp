#include "judge/judge.hpp"

#include <chrono>
#include <unordered_set>

#include "judge/cases.hpp"
#include "maze/say.hpp"

namespace ratrun::judge {
namespace {

using Clock = std::chrono::steady_clock;

class Judge {
public:
    Judge(const Trial& trial, const Program& program) : trial_(trial), program_(program) {}

    Verdict run() {
        const std::vector<Case> cases = cases_for(trial_.rules, trial_.count, trial_.seed);
        Verdict verdict;
        for (const Case& asked : cases) {
            if (std::optional<Failure> failure = attempt(asked, trial_.seconds)) {
                verdict.failure = shrunk(std::move(*failure));
                return verdict;
            }
            ++verdict.passed;
            if (trial_.control.progress)
                trial_.control.progress(static_cast<double>(verdict.passed) /
                                        static_cast<double>(cases.size()));
        }
        if (cases.size() > 2 && cases.back().area() == 4 * cases.end()[-2].area())
            verdict.growth = growth(cases.back().size());
        return verdict;
    }

private:
    std::optional<Failure> attempt(const Case& asked, double seconds) {
        if (trial_.control.stop.stop_requested()) throw Stopped();
        Run run = program_(asked, input_for(trial_.rules, asked), seconds);
        if (std::optional<Fault> fault = fault_in(trial_.rules, asked, run))
            return Failure{asked, std::move(run), std::move(*fault)};
        times_.push_back(run.seconds);
        return std::nullopt;
    }

    /// Takes any simpler case that fails in the same way, until there is none or time is up.
    Failure shrunk(Failure first) {
        const Clock::time_point end = Clock::now() + std::chrono::seconds(20);
        // A program that hangs would use up that time on a few cases.
        const double patience = times_.empty() || first.asked.area() > 1000
                                    ? trial_.seconds
                                    : std::min(trial_.seconds, 0.25 + 4 * std::ranges::max(times_));
        std::unordered_set<std::string> tried;
        Failure least = first;
        for (bool has_shrunk = true; std::exchange(has_shrunk, false) && Clock::now() < end;) {
            for (const Case& simpler : simpler_cases(trial_.rules, least.asked)) {
                if (Clock::now() > end || !tried.insert(input_for(trial_.rules, simpler)).second)
                    continue;
                std::optional<Failure> failure = attempt(simpler, patience);
                if (!failure || failure->fault.kind != least.fault.kind) continue;
                least = std::move(*failure);
                has_shrunk = true;
                break;
            }
        }
        if (least.run.end != Run::End::too_slow || least.run.seconds >= trial_.seconds)
            return least;
        return attempt(least.asked, trial_.seconds).value_or(std::move(first));
    }

    [[nodiscard]] Message growth(Point size) const {
        const double start_up = std::ranges::min(times_);
        const double largest = times_.back() - start_up;
        const double before = times_.end()[-2] - start_up;
        const auto milliseconds = std::lround(1000 * times_.back());
        // Starting a program takes a time that varies, and may hide the rest.
        if (before < 0.3 * start_up + 0.0002)
            return say("The largest, {}x{}, took {} ms: too quick to tell how the time grows.",
                       size.x, size.y, milliseconds);
        const double factor = std::round(10 * largest / before) / 10;
        return factor < 7
                   ? say("The largest, {}x{}, took {} ms. Four times the area takes {} times as long, so the time grows about as the area does.",
                         size.x, size.y, milliseconds, factor)
                   : say("The largest, {}x{}, took {} ms. Four times the area takes {} times as long: look for a list that is searched or shifted inside the loop.",
                         size.x, size.y, milliseconds, factor);
    }

    const Trial& trial_;
    const Program& program_;
    std::vector<double> times_;  // of the runs that passed
};

}  // namespace

Verdict judge(const Trial& trial, const Program& program) {
    trial.rules.check();
    return Judge(trial, program).run();
}

}  // namespace ratrun::judge
