#include "judge/cases.hpp"

#include "generate/generators.hpp"
#include "maze/geometry.hpp"
#include "maze/lattice.hpp"
#include "maze/random.hpp"
#include "ratrun/routes.hpp"
#include "ratrun/text.hpp"

namespace ratrun::judge {
namespace {

/// One row and one column each way, ends that touch, no route, and ways that only a wrap would
/// open.
constexpr std::array edge_cases{"SG",
                                "GS",
                                "S\nG",
                                "G\nS",
                                "S..G",
                                "G..S",
                                "S\n.\n.\nG",
                                "G\n.\n.\nS",
                                "S#G",
                                "S\n#\nG",
                                "G#S",
                                "S.\n.G",
                                "S#\n#G",
                                "S#\n.G",
                                ".G\nS#",
                                "S#G\n...",
                                "S.\n#.\nG.",
                                "S..\n..G",
                                "S.\n..\n.G",
                                "...\n.S.\n..G",
                                ".#G\n.##\nS..",
                                "S#.\n.#.\n.#G",
                                "S..\n.#.\n..G"};

class CaseMaker {
public:
    CaseMaker(const Rules& rules, std::uint64_t seed) : rules_(rules), random_(seed) {}

    int between(int least, int most) {
        return least + static_cast<int>(random_.below(most - least + 1));
    }

    Case with_costs(Maze maze) {
        Case made{std::move(maze)};
        const int dearest = between(2, Terrain::dearest);
        for (int i = 0; rules_.is_weighted && i < made.area(); ++i) {
            const Point tile{i % made.size().x, i / made.size().x};
            if (made.maze.tile(tile) == Tile::floor && random_.coin())
                made.terrain.paint(made.maze.grid, tile, between(2, dearest));
        }
        return made;
    }

    Case of_about(int area, std::size_t number) {
        const int width = between(std::max(2, static_cast<int>(std::sqrt(area) / 1.6)),
                                  static_cast<int>(std::sqrt(area) * 1.6) + 1);
        const int height = std::max(2, area / width);
        if (rules_.task == Task::generate)
            return {.cells = {width, height}, .seed = between(0, 999)};
        if (rules_.counts_cells() || (number % 8 == 0 && area > 30))
            return with_costs(generate(with_chosen_ends({.width = (width + 1) / 2,
                                                         .height = height / 2 + 1,
                                                         .seed = random_.next(),
                                                         .loops = 1.0 * between(0, 60),
                                                         .ends = "random"})));
        // Most mistakes show only where the best way is not the obvious one, so that is looked for.
        Case made = scattered(width, height);
        for (int tries = 0; tries < 40 && number % 4 != 0 && !is_a_trap(made, number % 4 == 1);
             ++tries)
            made = scattered(width, height);
        return made;
    }

    /// A recursive search needs a call for each of its 2,500 tiles.
    static Maze corridor() {
        constexpr int side = 71;
        Maze maze{walled_cells(side / 2, side / 2), {1, 1}, {{side - 2, side - 2}}};
        for (int y = 1; y < side - 1; y += 2) {
            for (int x = 1; x < side - 1; ++x) maze.grid.set_wall({x, y}, false);
            if (y < side - 2) maze.grid.set_wall({y % 4 == 1 ? side - 2 : 1, y + 1}, false);
        }
        return maze;
    }

private:
    Case scattered(int width, int height) {
        Maze maze{Grid(width, height)};
        const int percent = between(0, 38);
        for (int i = 0; i < width * height; ++i)
            maze.grid.set_wall({i % width, i / width}, between(0, 99) < percent);
        const auto anywhere = [&] { return Point{between(0, width - 1), between(0, height - 1)}; };
        maze.start = anywhere();
        for (maze.goals = {anywhere()}; maze.goals[0] == maze.start;) maze.goals[0] = anywhere();
        for (const Point end : {maze.start, maze.goals[0]}) maze.grid.set_wall(end, false);
        return with_costs(std::move(maze));
    }

    static bool is_a_trap(const Case& made, bool for_greedy) {
        const std::optional<Route> best = solve(made.maze);
        const auto straight =
            static_cast<std::size_t>(manhattan(made.maze.start, made.maze.goals[0]));
        return best &&
               best->steps() <
                   (for_greedy ? solve(made.maze, {"greedy"}).value().steps() : SIZE_MAX) &&
               (for_greedy || best->steps() > straight);
    }

    const Rules& rules_;
    Random random_;
};

/// Without `count` columns, or rows, from `first` on. Nothing if an end is among them.
std::optional<Case> cut(const Case& whole, bool of_rows, int first, int count) {
    const auto along = [&](Point p) { return of_rows ? p.y : p.x; };
    const Point shift = of_rows ? Point{0, count} : Point{count, 0};
    const auto is_cut = [&](Point p) { return along(p) >= first && along(p) < first + count; };
    const auto moved = [&](Point p) { return along(p) < first ? p : p - shift; };
    if (is_cut(whole.maze.start) || is_cut(whole.maze.goals[0])) return std::nullopt;
    const Point size = whole.size() - shift;
    Case part{{Grid(size.x, size.y), moved(whole.maze.start), {moved(whole.maze.goals[0])}}};
    for (int i = 0; i < whole.area(); ++i) {
        const Point tile{i % whole.size().x, i / whole.size().x};
        if (is_cut(tile)) continue;
        part.maze.grid.set_wall(moved(tile), whole.maze.grid.is_wall(tile));
        if (whole.terrain.at(tile) > 1)
            part.terrain.paint(part.maze.grid, moved(tile), whole.terrain.at(tile));
    }
    return part;
}

void add_cuts(const Case& whole, std::vector<Case>& simpler) {
    for (auto count =
             static_cast<int>(std::bit_floor<unsigned>(std::max(whole.size().x, whole.size().y)));
         count > 0; count /= 2) {
        for (const bool of_rows : {false, true}) {
            const int length = of_rows ? whole.size().y : whole.size().x;
            for (int first = 0; first < length && count < length; first += count) {
                if (auto part = cut(whole, of_rows, std::min(first, length - count), count))
                    simpler.push_back(std::move(*part));
            }
        }
    }
}

void add_nearer_ends(const Rules& rules, const Case& whole, std::vector<Case>& simpler) {
    const std::vector<Point> way = cheapest_route(rules, whole).value_or(Route{}).points;
    for (std::size_t steps = way.size() / 2; steps > 0 && steps + 1 < way.size(); steps /= 2) {
        simpler.insert(simpler.end(), 2, whole);
        simpler.end()[-2].maze.start = way[steps];
        simpler.back().maze.goals = {way[way.size() - 1 - steps]};
    }
    for (Case& each : simpler) each.terrain = each.terrain.fitted_to(each.maze);
}

}  // namespace

bool is_fair(const Rules& rules, const Case& asked) {
    if (rules.task == Task::generate) return asked.area() > 1;
    if (rules.counts_cells() && (!has_thin_walls(asked.maze) || has_solid_cells(asked.maze.grid) ||
                                 !is_cell(asked.maze.start) || !is_cell(asked.maze.goals[0])))
        return false;
    if (rules.task == Task::shortest) return true;
    int steps = 0;
    const Observer count = [&steps](const Event& /*event*/) {
        if (++steps > 6000) throw Stopped();
    };
    try {
        return list_routes(asked.maze, [](std::span<const Point> /*route*/) { return true; },
                           {.prune = false, .observer = count});
    } catch (const Stopped&) {
        return false;
    }
}

std::vector<Case> cases_for(const Rules& rules, std::size_t count, std::uint64_t seed) {
    CaseMaker maker(rules, seed);
    std::vector<Case> last;
    if (rules.task == Task::shortest) last.push_back({CaseMaker::corridor()});
    for (std::size_t i = 0; i < timed_cases && rules.task != Task::routes; ++i) {
        const GenerateOptions recipe =
            rules.counts_cells()
                ? GenerateOptions{25 << i, 25 << i, seed, "wilson"}
                : GenerateOptions{
                      .width = 50 << i, .height = 50 << i, .seed = seed, .algorithm = "scatter"};
        last.push_back(rules.task == Task::generate ? Case{.cells = {7 << i, 7 << i}}
                                                    : maker.with_costs(generate(recipe)));
    }
    if (count < 10 * last.size()) last.clear();

    std::vector<Case> cases;
    const auto add = [&](Case made) {
        if (cases.size() + last.size() < count && is_fair(rules, made))
            cases.push_back(std::move(made));
    };
    if (rules.task == Task::generate) {
        for (const Point cells : {Point{2, 2}, {3, 2}, {2, 3}, {3, 1}, {1, 3}})
            add({.cells = cells});
    } else {
        for (const char* text : edge_cases) add({read_maze(text, {.wall = "#"}).maze});
    }
    // Two in three are small, since a mistake is best seen on those.
    const double most_area = rules.task == Task::shortest ? 900
                             : rules.task == Task::routes ? 90
                                                          : 400;
    for (std::size_t number = 0; cases.size() + last.size() < count; ++number) {
        const double along = 3.0 * static_cast<double>(cases.size()) / static_cast<double>(count);
        add(maker.of_about(
            static_cast<int>(along < 2 ? 6 + 17 * along : 40 * std::pow(most_area / 40, along - 2)),
            number));
    }
    std::ranges::stable_sort(cases, {}, &Case::area);
    cases.insert(cases.end(), last.begin(), last.end());
    return cases;
}

std::vector<Case> simpler_cases(const Rules& rules, const Case& asked) {
    std::vector<Case> simpler;
    if (rules.task == Task::generate) {
        const auto [width, height] = asked.cells;
        for (const Point cells :
             {Point{width / 2, height / 2}, {width - 1, height}, {width, height - 1}}) {
            for (int seed = 0; seed < 8; ++seed) simpler.push_back({.cells = cells, .seed = seed});
        }
    } else {
        add_cuts(asked, simpler);
        add_nearer_ends(rules, asked, simpler);
        for (int i = 0; i < asked.area() && asked.area() <= 400; ++i) {
            const Point tile{i % asked.size().x, i / asked.size().x};
            if (asked.maze.grid.is_floor(tile) && asked.terrain.at(tile) == 1) continue;
            Case& plainer = simpler.emplace_back(asked);
            plainer.maze.grid.set_wall(tile, false);
            if (asked.terrain.at(tile) > 1) plainer.terrain.paint(plainer.maze.grid, tile, 1);
        }
    }
    std::erase_if(simpler, [&](const Case& each) { return !is_fair(rules, each); });
    return simpler;
}

}  // namespace ratrun::judge
