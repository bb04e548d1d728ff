#include "judge/judge.hpp"

#include <QFileInfo>
#include <cstring>
#include <iostream>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/process.hpp"
#include "formats/codes/code.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"

namespace ratrun::cli {
namespace {

std::string verdict_json(const judge::Rules& rules, const judge::Verdict& verdict) {
    nlohmann::ordered_json answer{{"right", !verdict.failure}, {"passed", verdict.passed}};
    if (verdict.failure) {
        const auto& [asked, run, fault] = *verdict.failure;
        constexpr std::size_t most_shown = 100'000;
        const std::string link = judge::lab_link(rules, *verdict.failure);
        answer.update({{"fault", fault.kind},
                       {"message", translated(fault.what)},
                       {"guess", nullptr},
                       {"input", judge::input_for(rules, asked)},
                       {"output", run.output.substr(0, most_shown)},
                       {"errors", run.errors},
                       {"link", nullptr}});
        if (fault.guess) answer["guess"] = translated(*fault.guess);
        if (!link.empty()) answer["link"] = '#' + link;
    }
    return answer.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

/// An interpreter that cannot find its script has not run the program at all.
void check_script_exists(const std::vector<std::string>& command, const judge::Run& run) {
    if (run.end != judge::Run::End::crashed || command.size() != 2) return;
    const std::string& script = command[1];
    const QFileInfo file(QString::fromStdString(script));
    if (!file.suffix().isEmpty() && !file.exists() && contains(run.errors, script))
        fail("cannot start {}: {}", excerpt(script), std::strerror(ENOENT));
}

}  // namespace

int run_judge(Options& options) {
    const std::vector<std::string>& command = options.list(
        "COMMAND", say("Your program, after --. It runs with your own rights: this is no sandbox"));
    const Given& task =
        options.add("--task", "NAME", say("What it does: shortest (default), routes or generate"));
    const Given& moves = options.add(
        "--moves", "4|8", say("Move in 4 directions (default), or in 8 with the diagonals"));
    const Given& weighted =
        options.flag("--weighted", say("The grid's numbers are costs from 1 to 9, and 0 is wall"));
    const Given& places = places_option(options);
    const std::string& format = options.text(
        "--input", "FORMAT", say("Give it each maze as: {}", listed(text_format_names())));
    const Given& count = options.add(
        "--count", "N", say("Try it on this many mazes (default {})", judge::Trial{}.count));
    const Given& seed =
        options.add("--seed", "N", say("Another seed gives other mazes (default 1)"));
    const Given& seconds =
        options.add("--seconds", "S", say("The time that it may take for each (default 5)"));
    const Given& as_json = json_flag(options);
    options.parse();
    if (command.empty() || (command[0].ends_with(".py") && !contains(command[0], '/')))
        fail("name your program after --, as in: ratrun judge -- python3 mine.py");

    judge::Trial trial{
        {judge::task_named(task.value_or("shortest")),
         static_cast<int>(positive_number("--moves", moves, 4, 8)), weighted.has_value(),
         judge::are_rows_first(places.value_or("x,y")), lower_case(format)},
        positive_number("--count", count, judge::Trial{}.count, 100'000),
        parse_seed(seed.value_or("1")),
        parse_number<double>(seconds.value_or("5")).value_or(0)};
    if (!(trial.seconds > 0)) fail("--seconds takes a number above 0, not '{}'", excerpt(*seconds));
    const judge::Verdict verdict = in_long_job(say("Judging"), [&](const Control& control) {
        trial.control = control;
        return judge::judge(
            trial, [&](const judge::Case& /*asked*/, const std::string& input, double limit) {
                judge::Run run = run_process(command, input, limit, control.stop);
                check_script_exists(command, run);
                return run;
            });
    });
    std::cout << (as_json ? verdict_json(trial.rules, verdict)
                          : judge::report_on(trial.rules, verdict));
    return verdict.failure ? exit_no_route : exit_done;
}

}  // namespace ratrun::cli
