#include "ratrun/routes.hpp"

#include <algorithm>
#include <iostream>

#include "cli/commands.hpp"
#include "formats/json_points.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun::cli {
namespace {

/// Spells one route after another, redoing only the part in which each differs from the last.
class RoutePrinter {
public:
    RoutePrinter(Unit unit, bool json, bool rows_first)
        : unit_(unit), json_(json), rows_first_(rows_first) {}

    void print(std::span<const Point> route) {
        const std::size_t same = std::ranges::mismatch(route, previous_).in1 - route.begin();
        previous_.resize(same);
        ends_.resize(same);
        text_.resize(same > 0 ? ends_.back() : 0);
        for (std::size_t i = same; i < route.size(); ++i) {
            if (i % tiles_a_step(unit_) == 0 && (i > 0 || json_)) {
                if (!text_.empty()) text_ += json_ ? "," : "->";
                append_point(text_, in_order(shown(unit_, route[i]), rows_first_));
            }
            previous_.push_back(route[i]);
            ends_.push_back(text_.size());
        }
        const std::size_t steps = (route.size() - 1) / tiles_a_step(unit_);
        if (json_) pending_.append(R"({"steps":)").append(spell(steps)).append(R"(,"route":[)");
        pending_.append(text_).append(json_ ? "]}\n" : "\n");
        fewest_ = std::min(fewest_, steps);
        // The first routes show at once; after that, large writes are much faster.
        if (++count_ <= 100 || pending_.size() > 60'000) flush();
    }

    void flush() {
        std::cout << pending_;
        pending_.clear();
        flush_output();
    }

    [[nodiscard]] std::uint64_t count() const { return count_; }
    [[nodiscard]] std::size_t fewest() const { return fewest_; }

private:
    Unit unit_;
    bool json_;
    bool rows_first_;
    std::vector<Point> previous_;
    std::vector<std::size_t> ends_;  // of each previous point's text
    std::string text_;
    std::string pending_;
    std::uint64_t count_ = 0;
    std::size_t fewest_ = SIZE_MAX;
};

}  // namespace

int run_routes(Options& options) {
    MazeInput input(options);
    input.reading.places = &places_option(options);
    const Given& order_name = options.add(
        "--order", "ORDER",
        say("Which come first: dfs (default: right, down, left, up) or length (the shortest)"));
    const Given& most = options.add("--limit", "N", say("Stop after this many routes"));
    const Given& as_json = json_flag(options);
    options.parse();
    const std::uint64_t limit = positive_number("--limit", most, UINT64_MAX);
    const std::string order = lower_case(order_name.value_or("dfs"));
    if (order != "dfs" && order != "length")
        fail("unknown order '{}'; choose from {}", excerpt(order), "dfs, length");
    const AnyMaze maze = input.open_still().maze;
    if (output_is_terminal() && !as_json && !maze.cells) draw_blocks(maze);

    RoutePrinter printer(maze.unit, as_json.has_value(), input.reading.has_rows_first());
    const auto visit = [&](std::span<const Point> route) {
        if (printer.count() == limit) return false;
        printer.print(route);
        return true;
    };
    bool whole = false;
    bool interrupted = false;
    try {
        LongJob job(say("Searching"));
        whole = list_routes(maze, visit,
                            {.order = order == "dfs" ? RouteOrder::depth_first : RouteOrder::length,
                             .control = {job.control().stop}});
    } catch (const Stopped&) {
        interrupted = true;
    } catch (const Error&) {
        printer.flush();
        throw;
    }
    printer.flush();

    if (!whole)
        note(interrupted
                 ? say("the list was cut short after route {}", printer.count())
                 : say("the list was cut short after route {}; there are more", printer.count()));
    if (!as_json && printer.count() > 0) {
        print(whole ? say("Fewest steps: {}", printer.fewest())
                    : say("Fewest steps among these: {}", printer.fewest()));
    }
    if (interrupted) return exit_failure;
    if (printer.count() > 0) return exit_done;
    const Message unreachable = say("The goal cannot be reached");
    as_json ? note(unreachable) : print(unreachable);
    return exit_no_route;
}

}  // namespace ratrun::cli
