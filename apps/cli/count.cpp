#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <optional>
#include <utility>

#include "cli/answers.hpp"
#include "cli/commands.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "routes/chart.hpp"

namespace ratrun::cli {
namespace {

/// "512M", "2 GiB"; a bare number is MiB.
std::size_t parse_memory(const std::string& text) {
    const std::string plain = lower_case(trim(text));
    const std::size_t digits = std::min(plain.find_first_not_of("0123456789."), plain.size());
    const std::optional<double> number = parse_number<double>(plain.substr(0, digits));
    const std::string unit(trim(plain.substr(digits)));
    const std::size_t power = unit.empty() ? 1 : std::string_view("kmgt").find(unit[0]);
    const std::string ending = unit.empty() ? "" : unit.substr(1);
    const double bytes = number && power < 4 ? *number * std::pow(1024, power + 1) : 0;
    if (bytes < (1 << 20) || bytes > 1e18 || !(ending.empty() || ending == "b" || ending == "ib"))
        fail("'{}' is not an amount of memory; write it as 512M or 8G, at least 1M", excerpt(text));
    return static_cast<std::size_t>(bytes);
}

std::string bar(double height) {
    constexpr int columns = 24;
    constexpr std::array tips{" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    const int eighths = std::max(1, static_cast<int>(std::lround(height * columns * 8)));
    std::string text;
    for (int i = 0; i < columns; ++i) text += tips[std::clamp(eighths - 8 * i, 0, 8)];
    return text;
}

void print_lengths(const RouteCount& count) {
    const std::vector<double> heights = bar_heights(count);
    const auto digits = static_cast<int>(spell(count.by_length.back().steps).size());
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const auto& [steps, routes] = count.by_length[i];
        if (output_is_terminal()) {
            std::cout << std::setw(digits) << steps << ' ' << bar(heights[i]) << ' ' << routes
                      << '\n';
        } else {
            std::cout << steps << '\t' << routes << '\n';
        }
    }
    print(say("Fewest steps: {}; routes that short: {}", count.by_length.front().steps,
              count.by_length.front().routes));
    print(say("Most steps: {}; routes that long: {}", count.by_length.back().steps,
              count.by_length.back().routes));
}

}  // namespace

int run_count(Options& options) {
    const MazeInput input(options);
    const Given& by_length = options.flag("--by-length", say("Count the routes of each length"));
    const Given& memory = options.add(
        "--memory", "SIZE",
        say("The most memory to use, such as 512M (default 4G, or half the machine's)"));
    const Given& as_json = json_flag(options);
    options.parse();
    const std::size_t bytes = memory ? parse_memory(*memory) : 0;
    const OpenedMaze opened = input.open_still();
    RouteCount count = in_long_job(say("Counting"), [&](const Control& control) {
        return count_routes(opened.maze, {by_length.has_value(), bytes, control});
    });
    for (RouteCount::Length& length : count.by_length)
        length.steps /= tiles_a_step(opened.maze.unit);
    if (as_json) {
        std::cout << count_json(opened, count, by_length.has_value());
    } else {
        if (!count.by_length.empty()) print_lengths(count);
        print(say("Routes: {}", count.routes));
        if (count.routes == "0") print(say("The goal cannot be reached"));
    }
    return count.routes == "0" ? exit_no_route : exit_done;
}

}  // namespace ratrun::cli
