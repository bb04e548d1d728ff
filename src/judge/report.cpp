#include "formats/codes/packed.hpp"
#include "judge/judge.hpp"
#include "maze/geometry.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun::judge {
namespace {

constexpr int most_drawn = 38;

std::string indented(std::string_view text, std::size_t most_lines, bool from_the_end = false) {
    std::vector<std::string_view> lines = split(text, "\r\n", SIZE_MAX);
    const std::size_t left_out = lines.size() - std::min(lines.size(), most_lines);
    std::string shown;
    for (const std::string_view line :
         std::span(lines).subspan(from_the_end ? left_out : 0, lines.size() - left_out))
        shown += "    " + printable(to_utf8(letters_of(line.substr(0, 400)))) + '\n';
    return left_out == 0 ? shown : from_the_end ? "    …\n" + shown : shown + "    …\n";
}

/// A route is arrows, each pointing to the next tile, and the place in question is in brackets.
std::string drawing_of(const Rules& rules, const Case& asked, const Route& route,
                       std::optional<Point> at) {
    const Maze& maze = asked.maze;
    const auto label = [&](int number) {
        return rules.counts_cells() ? (number % 2 == 0 ? ' ' : '0' + number / 2 % 10)
                                    : '0' + number % 10;
    };
    const auto symbol_at = [&](Point tile) -> char {
        if (!maze.goals.empty() && (tile == maze.start || tile == maze.goals[0]))
            return tile == maze.start ? 'S' : 'G';
        const auto on = std::ranges::find(route.points, tile);
        if (on == route.points.end())
            return maze.grid.is_wall(tile)      ? '#'
                   : asked.terrain.at(tile) > 1 ? static_cast<char>('0' + asked.terrain.at(tile))
                                                : '.';
        if (maze.grid.is_wall(tile)) return 'X';
        const Point step = on + 1 == route.points.end() ? Point{} : on[1] - tile;
        return std::max(std::abs(step.x), std::abs(step.y)) > 1
                   ? 'o'
                   : "\\^/<o>/v\\"[3 * step.y + step.x + 4];
    };
    std::string text = "     ";
    for (int x = 0; x < maze.grid.width(); ++x) text += {' ', static_cast<char>(label(x))};
    for (int y = 0; y < maze.grid.height(); ++y) {
        std::string line = std::string("\n    ") + static_cast<char>(label(y));
        for (int x = 0; x <= maze.grid.width(); ++x) {
            line += Point{x, y} == at ? '[' : Point{x - 1, y} == at ? ']' : ' ';
            if (x < maze.grid.width()) line += symbol_at({x, y});
        }
        text += trim_end(line);
    }
    return text + '\n';
}

std::string pictures_of(const Rules& rules, const Failure& failure) {
    const auto& [asked, run, fault] = failure;
    if (fault.made)
        return fault.made->width() > most_drawn
                   ? ""
                   : '\n' + phrase("Your maze:") + '\n' +
                         drawing_of(rules, {{*fault.made}}, {}, fault.at);
    if (rules.task == Task::generate || std::max(asked.size().x, asked.size().y) > most_drawn)
        return {};
    std::string text;
    if (!fault.theirs.points.empty() || fault.right.points.empty())
        text += '\n' + (fault.theirs.points.empty() ? phrase("The maze:") : phrase("Your route:")) +
                '\n' + drawing_of(rules, asked, fault.theirs, fault.at);
    if (!fault.right.points.empty())
        text += '\n' + phrase("A right route:") + '\n' +
                drawing_of(rules, asked, fault.right,
                           fault.kind == "too-long" ? fault.at : std::nullopt);
    return text;
}

}  // namespace

std::string lab_link(const Rules& rules, const Failure& failure) {
    const Case& asked = failure.asked;
    if (rules.task == Task::generate || std::max(asked.size().x, asked.size().y) > most_drawn)
        return {};
    std::string link = "lab?maze=" + pack_maze(asked.maze);
    if (rules.task == Task::routes) return link + "&tab=routes";
    if (!asked.terrain.is_flat()) link += "&terrain=" + pack_terrain(asked.terrain);
    if (rules.moves == 8) link += "&moves=8";
    std::vector<std::string> places;
    for (const Point tile :
         std::span(failure.fault.theirs.points)
             .first(std::min<std::size_t>(failure.fault.theirs.points.size(), 200)))
        places.push_back(spell(tile));
    return places.empty() ? link : link + "&mine=" + joined(places, "_");
}

std::string report_on(const Rules& rules, const Verdict& verdict) {
    if (!verdict.failure)
        return phrase("Right on all {} mazes.", verdict.passed) + '\n' +
               (verdict.growth ? translated(*verdict.growth) + '\n' : "");
    const auto& [asked, run, fault] = *verdict.failure;
    const Point size = rules.counts_cells() ? cell_of_tile(asked.size()) : asked.size();
    std::string text =
        phrase("Wrong, after {} right. The smallest maze that shows it is {} wide and {} high.",
               verdict.passed, size.x, size.y) +
        "\n\n" + translated(fault.what) + '\n';
    if (run.end == Run::End::crashed) text += indented(run.errors, 8, true);
    text += pictures_of(rules, *verdict.failure);
    if (fault.guess) text += '\n' + phrase("A guess: {}", translated(*fault.guess)) + '\n';
    if (!trim(run.output).empty() && !fault.made)
        text += '\n' + phrase("Your program printed:") + '\n' + indented(run.output, 8);
    // Unindented, so that it can be pasted.
    if (asked.size().x <= 2 * most_drawn)
        text += '\n' + phrase("The input:") + '\n' + input_for(rules, asked);
    if (const std::string link = lab_link(rules, *verdict.failure); !link.empty())
        text +=
            '\n' + phrase("To step through it in the Lab:") + "\n    ratrun play '#" + link + "'\n";
    return text;
}

}  // namespace ratrun::judge
