#include "judge/judge.hpp"

#include "judge/cases.hpp"
#include "lab/review.hpp"
#include "support/ground.hpp"
#include "support/mazes.hpp"

namespace ratrun::judge {
namespace {

using testing::HasSubstr;

std::string printed(std::span<const Point> route) {
    std::string text;
    for (const Point tile : route)
        text += '(' + std::to_string(tile.x) + ", " + std::to_string(tile.y) + ") ";
    return text + '\n';
}

Verdict verdict_on(const Rules& rules, const std::function<std::string(const Case&)>& answer) {
    return judge({rules}, [&](const Case& asked, const std::string& /*input*/, double /*limit*/) {
        return ratrun::judge::Run{.output = answer(asked)};
    });
}

std::string found_by(const char* algorithm, const Maze& maze) {
    return printed(solve(maze, {.algorithm = algorithm}).value_or(Route{}).points);
}

/// Downhill on the oracle's distances, taking the last of the steps that tie.
std::string oracle_route(const Case& asked, int moves) {
    const Maze& maze = asked.maze;
    const Costs costs = asked.terrain.costs(maze.grid);
    const std::vector<double> left = plain_distances(maze, moves, &costs);
    std::vector<Point> route{maze.start};
    if (std::isinf(left[index_of(maze.grid, maze.start)])) return "unreachable\n";
    while (route.back() != maze.goals[0]) {
        const Point here = route.back();
        route.push_back(here);
        for (int i = 0; i < 9; ++i) {
            const Point next = here + Point{i % 3 - 1, i / 3 - 1};
            if (may_move(maze.grid, here, next, moves) &&
                left[index_of(maze.grid, next)] +
                        std::sqrt(manhattan(here, next)) * costs.at(next) <
                    left[index_of(maze.grid, here)] + 1e-9)
                route.back() = next;
        }
    }
    return printed(route);
}

TEST(Judge, ARightProgramPassesWhicheverTieItTakes) {
    for (const Rules& rules : {Rules{}, Rules{.moves = 8, .is_weighted = true}}) {
        const Verdict verdict =
            verdict_on(rules, [&](const Case& asked) { return oracle_route(asked, rules.moves); });
        EXPECT_FALSE(verdict.failure) << report_on(rules, verdict);
        EXPECT_EQ(verdict.passed, 250);
    }
}

TEST(Judge, EachMistakeIsShownOnASmallMazeAndNamed) {
    struct Mistake {
        Rules rules;
        std::function<std::string(const Case&)> answer;
        std::string kind;
        std::string words;
    };
    const auto changed = [](const auto& change) {
        return [change](const Case& asked) {
            std::vector<Point> route = solve(asked.maze).value_or(Route{}).points;
            change(route);
            return printed(route);
        };
    };
    const auto swap = [](std::vector<Point>& route) {
        for (Point& tile : route) std::swap(tile.x, tile.y);
    };
    const std::vector<Mistake> mistakes{
        {{}, [](const Case& c) { return found_by("greedy", c.maze); }, "too-long", "are enough"},
        {{.is_weighted = true},
         [](const Case& c) { return found_by("bfs", c.maze); },
         "too-long",
         "Steps are counted"},
        {{}, changed(swap), "", "x and y are swapped"},
        {{}, changed(std::ranges::reverse), "", "backwards"},
        {{}, [](const Case&) { return "none"; }, "no-route", "there is one"},
        {{Task::routes},
         [](const Case& c) { return found_by("dfs", c.maze); },
         "missing",
         "never unmarked"},
        {{Task::generate},
         [](const Case& c) {
             return text_of(generate({.width = c.cells.x, .height = c.cells.y, .loops = 30}));
         },
         "loop",
         "not perfect"},
    };
    for (const auto& [rules, answer, kind, words] : mistakes) {
        const Verdict verdict = verdict_on(rules, answer);
        ASSERT_TRUE(verdict.failure) << words;
        EXPECT_THAT(verdict.failure->fault.kind, HasSubstr(kind));
        EXPECT_LE(verdict.failure->asked.area(), 40) << words;
        EXPECT_THAT(report_on(rules, verdict), HasSubstr(words));
    }
}

TEST(Judge, PairsAreReadInAnyPunctuation) {
    for (const char* text : {"[1,0]->[1,1]", "[(1, 0), (1, 1)]", "1 0\r\n1 1\r\n", "1,0-1,1",
                             "Steps: 1\n(1,0) (1,1)\ncost 2.5", "(np.int64(1), 0) (1, 1)"})
        EXPECT_EQ(pairs_in(text), (std::vector<Point>{{1, 0}, {1, 1}})) << text;
    EXPECT_THAT(error_of([] { pairs_in("1 0 1"); }), HasSubstr("pairs"));
}

TEST(Judge, TheCasesHaveWhatExposesMistakes) {
    const std::vector<Case> cases = cases_for({}, 250, 1);
    const auto some = [&](const auto& test) { return std::ranges::any_of(cases, test); };
    EXPECT_TRUE(some([](const Case& c) { return c.size().y == 1; }));
    EXPECT_TRUE(some([](const Case& c) { return c.size().x == 1; }));
    EXPECT_TRUE(some([](const Case& c) { return fewest_steps(c.maze) < 0; }));
    EXPECT_TRUE(some([](const Case& c) { return fewest_steps(c.maze) > 1500; }));
    EXPECT_FALSE(some([](const Case& c) { return fewest_steps(c.maze) == 0; }));
}

TEST(Review, EveryRightOrderOfVisitsPassesAndAnEarlyGoalDoesNot) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Maze maze = random_maze(seed, 9);
        if (fewest_steps(maze) < 3) continue;
        for (const char* algorithm : {"astar", "dijkstra", "bfs", "greedy"}) {
            Experiment experiment{.maze = maze, .contender = {algorithm}};
            for (const Event& event : record(experiment, 100'000).events) {
                if (event.kind == EventKind::take) experiment.theirs.push_back(event.at);
            }
            EXPECT_THAT(review(experiment).review->pattern,
                        testing::AnyOf(HasSubstr("A right run"), HasSubstr("route")))
                << algorithm << seed;
        }
    }
    const Experiment hasty{.maze = maze_of("S...\n....\n...G"),
                           .contender = {"bfs"},
                           .theirs = {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {3, 2}}};
    EXPECT_THAT(Error(*review(hasty).review).what(), HasSubstr("visit 3 cannot be right"));
    const Experiment breadth_first{.maze = maze_of(".S..\n.#.G"),
                                   .theirs = {{1, 0}, {0, 0}, {2, 0}, {0, 1}}};
    EXPECT_THAT(Error(*review(breadth_first).review).what(), HasSubstr("right for Breadth-first"));
}

}  // namespace
}  // namespace ratrun::judge
