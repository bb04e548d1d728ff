#include <algorithm>
#include <random>
#include <span>

#include "lab/algorithms.hpp"
#include "lab/commentary.hpp"
#include "lab/sketch.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

std::vector<Experiment> every_experiment(unsigned seed) {
    std::vector<Experiment> all;
    for (const std::string& solver : solver_names())
        all.push_back({Subject::solver, random_maze(seed, 9, 2), {solver}});
    for (const bool prune : {false, true})
        all.push_back({Subject::all_routes, random_maze(seed, 4), {}, prune});
    for (const std::string& generator : generator_names())
        all.push_back(
            {.subject = Subject::generator,
             .recipe = {1 + static_cast<int>(seed % 5), 4, seed, generator, seed % 2 * 20.0}});
    return all;
}

/// All that the Lab shows of a step.
std::string snapshot(const Timeline& timeline) {
    std::string text = sentence(timeline).text();
    const Grid& grid = timeline.recording().before.grid;
    for (int i = 0; i < grid.width() * grid.height(); ++i) {
        const Point tile{i % grid.width(), i / grid.width()};
        const Event* arrival = timeline.arrival(tile);
        text += std::to_string(static_cast<int>(timeline.mark(tile))) +
                (arrival != nullptr ? details(timeline, tile).text() : "");
    }
    return text + std::to_string(timeline.open_list(3).size) +
           std::to_string(timeline.stack(3).size);
}

TEST(Timeline, AStepIsTheSameHoweverItIsReached) {
    std::mt19937 dice(1);
    for (unsigned seed = 0; seed < 6; ++seed) {
        for (const Experiment& experiment : every_experiment(seed)) {
            Timeline timeline(record(experiment, 300));
            std::vector<std::string> in_order;
            for (std::size_t step = 0; step <= timeline.length(); ++step) {
                timeline.seek(step);
                in_order.push_back(snapshot(timeline));
                if (step == 0) continue;
                const std::string& algorithm = timeline.recording().algorithm;
                ASSERT_LT(algorithm_named(algorithm).line_for(*timeline.current(), step),
                          algorithm_named(algorithm).script.size());
            }
            for (int jump = 0; jump < 20; ++jump) {
                timeline.seek(dice() % in_order.size());
                ASSERT_EQ(snapshot(timeline), in_order[timeline.step()])
                    << timeline.recording().algorithm;
            }
        }
    }
}

TEST(Timeline, EndsAsTheFullSpeedRunDoes) {
    for (unsigned seed = 0; seed < 25; ++seed) {
        for (const Experiment& experiment : every_experiment(seed)) {
            Timeline timeline(record(experiment, 1'000'000));
            timeline.seek(SIZE_MAX);
            const bool generating = experiment.subject == Subject::generator;
            const Maze maze = generating ? generate(experiment.recipe) : experiment.maze.tiles();
            Route route;
            if (experiment.subject == Subject::solver && !timeline.recording().gave_up)
                route = solve(maze, {experiment.contender.algorithm}).value_or(route);
            for (int i = 0; i < maze.grid.width() * maze.grid.height(); ++i) {
                const Point tile{i % maze.grid.width(), i / maze.grid.width()};
                ASSERT_EQ(timeline.mark(tile) == Mark::wall, maze.grid.is_wall(tile))
                    << timeline.recording().algorithm << seed;
                ASSERT_EQ(timeline.mark(tile) == Mark::route,
                          std::ranges::count(route.points, tile) > 0);
            }
            if (experiment.subject != Subject::all_routes) continue;
            std::size_t number = 0;
            list_routes(maze, [&](std::span<const Point> tiles) {
                return std::ranges::equal(tiles, timeline.route_found(number++).points);
            });
            EXPECT_EQ(number, timeline.count(EventKind::found));
        }
    }
}

TEST(Timeline, TheOpenListIsInTheOrderOfTakingAndParentsAreTheRoutes) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        Timeline timeline(
            record({Subject::solver, random_maze(seed, 9, 1 + seed % 2), {"astar"}}, 10'000));
        for (const Event& next : timeline.recording().events) {
            if (next.kind == EventKind::take) {
                ASSERT_EQ(timeline.open_list(1).first.at(0).at, next.at);
            } else if (next.kind == EventKind::trace) {
                ASSERT_EQ(timeline.arrival(next.at)->from, next.from);
            }
            timeline.seek(timeline.step() + 1);
        }
    }
}

TEST(Timeline, TheOpenListIsInTheOrderOfTakingWithEverySetting) {
    std::mt19937 dice(3);
    const auto any = [&](const std::vector<std::string>& names) {
        return names[dice() % names.size()];
    };
    for (unsigned seed = 0; seed < 150; ++seed) {
        Sketch sketch(random_maze(seed, 9));
        for (int y = 0; y < 9; ++y)
            sketch.paint({0, y}, {8, static_cast<int>(dice() % 9)},
                         static_cast<int>(1 + dice() % 9));
        const Contender contender{any({"astar", "astar", "dijkstra", "bfs", "greedy"}),
                                  seed % 2 == 0 ? 4 : 8, any(Contender::heuristics()),
                                  any(Contender::weights()), any(Contender::tie_breaks())};
        Timeline timeline(record(
            {.maze = sketch.maze(), .contender = contender, .terrain = sketch.terrain()}, 10'000));
        for (const Event& next : timeline.recording().events) {
            if (next.kind == EventKind::take) {
                ASSERT_EQ(timeline.open_list(1).first.at(0).at, next.at) << seed;
            }
            timeline.seek(timeline.step() + 1);
        }
        const Judgement& judged = timeline.recording().judgement;
        if (contender.about().weighs_ground && !judged.overestimate) {
            EXPECT_NEAR(judged.cost, judged.cheapest, 1e-9) << seed;
        }
    }
}

TEST(Timeline, SaysWhatHappenedAndWhenItIsCapped) {
    Timeline search(record({Subject::solver, maze_of(cheese_maze), {"astar"}}, 100));
    search.seek(2);
    EXPECT_EQ(sentence(search).text(), "Took 0,0 from the open list: F = 0 + 6 = 6, the lowest.");
    Timeline endless(record({Subject::all_routes, {Grid(9, 9), {0, 0}, {{8, 8}}}}, 500));
    endless.seek(500);
    EXPECT_THAT(sentence(endless).text(), testing::HasSubstr("cap of 500 steps"));
}

TEST(Recording, EveryRouteStopsWherePruningWouldTakeTooLong) {
    const Recording made =
        record({Subject::all_routes, generate({60, 60, 1, "prim", 100})}, 20'000);
    EXPECT_TRUE(made.capped);
    EXPECT_LT(made.events.size(), 20'000) << "it was the work that ran out";
}

TEST(Sketch, UndoesAStrokeAtATimeAndKeepsItsEnds) {
    Sketch sketch(Maze{Grid(5, 5)});
    const Maze blank = sketch.maze();
    sketch.begin_stroke();
    sketch.draw({-3, 7}, {2, 2}, true);
    sketch.draw({2, 2}, {4, 0}, true);
    EXPECT_FALSE(solve(sketch.maze()));
    EXPECT_TRUE(sketch.is_drawing());
    EXPECT_FALSE(sketch.move_start({2, 2}));
    const Maze walled = sketch.maze();
    sketch.resize(3, 3);
    EXPECT_EQ(sketch.maze().tile({2, 2}), Tile::goal);
    EXPECT_TRUE(sketch.undo() && sketch.undo());
    EXPECT_EQ(sketch.maze(), blank);
    EXPECT_FALSE(sketch.is_drawing());
    EXPECT_TRUE(sketch.redo());
    EXPECT_EQ(sketch.maze(), walled);
}

}  // namespace
}  // namespace ratrun
