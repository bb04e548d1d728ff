#include "judge/task.hpp"

#include <sstream>

#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "ratrun/text.hpp"

namespace ratrun::judge {
namespace {

std::vector<int> whole_numbers_in(std::string_view line) {
    constexpr std::string_view digits = "0123456789";
    const auto is_digit = [&](std::size_t at) {
        return at < line.size() && contains(digits, line[at]);
    };
    std::vector<int> numbers;
    for (std::size_t at = 0; (at = line.find_first_of(digits, at)) != std::string_view::npos;) {
        const std::size_t end = std::min(line.find_first_not_of(digits, at), line.size());
        // A cost such as 12.5 is no place, and nor is the 64 of np.int64(3).
        const bool is_part = (at > 1 && line[at - 1] == '.' && is_digit(at - 2)) ||
                             (line.substr(end).starts_with('.') && is_digit(end + 1)) ||
                             line.substr(0, at).ends_with(".int");
        // In 0,0-1,0 the dash only parts two places.
        const bool is_negative = at > 0 && line[at - 1] == '-' && (at == 1 || !is_digit(at - 2));
        const int size = std::min(
            parse_number<int>(line.substr(at, end - at)).value_or(max_side + 1), max_side + 1);
        if (!is_part) numbers.push_back(is_negative ? -size : size);
        at = end;
    }
    return numbers;
}

}  // namespace

Task task_named(std::string_view name) {
    constexpr std::array<std::string_view, 3> names{"shortest", "routes", "generate"};
    const auto number = std::ranges::find(names, lower_case(name)) - names.begin();
    if (number == std::ssize(names))
        fail("unknown task '{}'; choose from {}", excerpt(name), "shortest, routes, generate");
    return static_cast<Task>(number);
}

bool are_rows_first(std::string_view places) {
    const std::string text = lower_case(places);
    const auto words = split(text, ", ");
    if (words == split("x y", " ")) return false;
    if (words == split("row column", " ") || words == split("row col", " ")) return true;
    fail("places are x,y or row,column, not '{}'", excerpt(places));
}

void Rules::check() const {
    if (moves != 4 && moves != 8) fail("there are 4 or 8 moves, not {}", moves);
    if (!format.empty() && std::ranges::count(text_format_names(), format) == 0)
        fail("unknown format '{}'; choose from {}", excerpt(format), listed(text_format_names()));
    if ((task != Task::shortest || counts_cells()) && (moves == 8 || is_weighted))
        fail("eight moves and costs are only for the shortest route over tiles");
    if (!format.empty() && (is_weighted || task == Task::generate))
        fail("the format {} cannot hold this task's input", format);
}

Point Rules::told(Point tile) const {
    const Point place = counts_cells() ? cell_of_tile(tile) : tile;
    return rows_first ? Point{place.y, place.x} : place;
}

std::string input_for(const Rules& rules, const Case& asked) {
    std::ostringstream text;
    const auto put = [&](Point pair) {
        text << (rules.rows_first ? pair.y : pair.x) << ' ' << (rules.rows_first ? pair.x : pair.y);
    };
    const Maze& maze = asked.maze;
    if (!rules.format.empty()) {
        write_maze(text, maze, {rules.format});
        if (rules.format != "movingai") return std::move(text).str();
    } else {
        put(asked.size());
        if (rules.task == Task::generate)
            return std::move(text).str() + ' ' + spell(asked.seed) + '\n';
        text << '\n';
    }
    for (const Point end : {maze.start, maze.goals[0]}) {
        put(end);
        text << '\n';
    }
    for (int y = 0; y < maze.grid.height() && rules.format.empty(); ++y) {
        for (int x = 0; x < maze.grid.width(); ++x) {
            const bool is_wall = maze.grid.is_wall({x, y});
            text << (!rules.is_weighted ? int{is_wall}
                     : is_wall          ? 0
                                        : asked.terrain.at({x, y}))
                 << (x + 1 < maze.grid.width() ? ' ' : '\n');
        }
    }
    return std::move(text).str();
}

std::optional<Route> cheapest_route(const Rules& rules, const Case& asked) {
    const Costs costs = asked.terrain.costs(asked.maze.grid);
    return solve(asked.maze, {.moves = rules.moves, .costs = &costs});
}

std::vector<std::vector<Point>> pairs_by_line(std::string_view text) {
    std::vector<std::vector<Point>> lines;
    for (const std::string_view line : split(text, "\r\n", SIZE_MAX)) {
        const std::vector<int> numbers = whole_numbers_in(line);
        if (numbers.size() < 2) continue;
        if (numbers.size() % 2 != 0)
            fail("the numbers on this line do not come in pairs: {}", excerpt(line));
        std::vector<Point>& pairs = lines.emplace_back();
        for (std::size_t i = 0; i < numbers.size(); i += 2)
            pairs.push_back({numbers[i], numbers[i + 1]});
    }
    return lines;
}

std::vector<Point> pairs_in(std::string_view text) {
    std::vector<Point> all;
    for (const std::vector<Point>& line : pairs_by_line(text))
        all.insert(all.end(), line.begin(), line.end());
    return all;
}

}  // namespace ratrun::judge
