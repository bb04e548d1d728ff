// A homework key and the quiz, against a student who follows the sheet.

#include <cmath>

#include "lab/quiz.hpp"
#include "maze/random.hpp"
#include "support/ground.hpp"
#include "support/mazes.hpp"

namespace ratrun {
namespace {

class Student {
public:
    explicit Student(const Experiment& task)
        : task_(task), options_(task.contender.options(nullptr)) {}

    std::vector<Point> tiles_taken() {
        const Algorithm& algorithm = task_.contender.about();
        std::vector<Point> taken;
        for (open_ = {{task_.maze.start, 0}}; !open_.empty();) {
            const Entry best = take();
            taken.push_back(best.at);
            if (is_goal(task_.maze, best.at)) break;
            for (const Point step :
                 {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
                const Point next = best.at + step;
                if (!may_move(task_.maze.grid, best.at, next, options_.moves) ||
                    std::ranges::count(taken, next) > 0)
                    continue;
                const double g =
                    best.g + std::hypot(step.x, step.y) *
                                 (algorithm.weighs_ground ? task_.terrain.at(next) : 1);
                const auto known = std::ranges::find(open_, next, &Entry::at);
                if (known != open_.end() && (!algorithm.weighs_ground || g > known->g - slack))
                    continue;
                if (known != open_.end()) open_.erase(known);
                open_.push_back({next, g});
            }
        }
        return taken;
    }

private:
    struct Entry {
        Point at;
        double g;
    };
    static constexpr double slack = 1e-9;

    [[nodiscard]] double h(Point at) const {
        if (!task_.contender.about().has_h()) return 0;
        const std::string name = !options_.heuristic.empty() ? options_.heuristic
                                 : options_.moves == 8       ? "octile"
                                                             : "manhattan";
        double nearest = INFINITY;
        for (const Point goal : task_.maze.goals) {
            const double x = std::abs(goal.x - at.x);
            const double y = std::abs(goal.y - at.y);
            const std::map<std::string, double> formulas{
                {"manhattan", x + y},
                {"octile", std::abs(x - y) + std::sqrt(2) * std::min(x, y)},
                {"euclidean", std::hypot(x, y)},
                {"chebyshev", std::max(x, y)},
                {"zero", 0}};
            nearest = std::min(nearest, formulas.at(name));
        }
        return options_.weight * nearest;
    }

    /// The open list is in the order of opening.
    Entry take() {
        const std::string ties = task_.contender.tie_break();
        const auto rank = [&](const Entry& entry) {
            return (task_.contender.about().priority == Priority::h ? 0 : entry.g) + h(entry.at);
        };
        auto best = open_.begin();
        for (auto other = best + 1; other != open_.end(); ++other) {
            const double more = rank(*other) - rank(*best);
            const bool wins_tie =
                ties == "newest" || (ties == "nearest" && h(other->at) < h(best->at) + slack);
            if (more < -slack || (more < slack && wins_tie)) best = other;
        }
        const Entry entry = *best;
        open_.erase(best);
        return entry;
    }

    const Experiment& task_;
    SolveOptions options_;
    std::vector<Entry> open_;
};

TEST(ByHand, EverySearchTakesItsTilesInTheOrderThatTheSheetGives) {
    for (unsigned seed = 0; seed < 500; ++seed) {
        Random random(seed);
        const auto any_of = [&](const std::vector<std::string>& names) {
            return names[random.below(names.size())];
        };
        Experiment task{
            Subject::solver,
            random_maze(seed, 8, 2),
            {any_of({"astar", "astar", "astar", "dijkstra", "bfs", "greedy"}),
             seed % 2 == 0 ? 4 : 8, any_of(Contender::heuristics()),
             seed % 3 == 0 ? any_of(Contender::weights()) : "1", any_of(Contender::tie_breaks())}};
        const Grid& grid = task.maze.grid;
        for (unsigned i = 0; i < seed % 5 * 4; ++i)
            task.terrain.paint(grid,
                               {static_cast<int>(random.below(grid.width())),
                                static_cast<int>(random.below(grid.height()))},
                               2 + random.below(3));
        task.terrain = task.terrain.fitted_to(task.maze);
        std::vector<Point> taken;
        for (const Event& event : record(task, 10'000).events) {
            if (event.kind == EventKind::take) taken.push_back(event.at);
        }
        ASSERT_EQ(taken, Student(task).tiles_taken()) << seed;
    }
}

TEST(ByHand, TheQuizKnowsWhichEndIsSearching) {
    Timeline timeline(
        record({Subject::solver, {Grid(9, 1), {0, 0}, {{8, 0}}}, {"bidirectional"}}, 100));
    timeline.seek(Quiz::next_question(timeline, 0).value());
    Quiz quiz;
    EXPECT_FALSE(quiz.answer(timeline, {8, 0}));
    EXPECT_THAT(quiz.remark()->text(), testing::HasSubstr("other end"));
}

TEST(ByHand, TheQuizTakesWhatLooksEqualAndIgnoresTheMargin) {
    int hidden_ties = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        Timeline timeline(
            record({Subject::solver, random_maze(seed, 14), {"astar", 8, "euclidean"}}, 10'000));
        for (auto step = Quiz::next_question(timeline, 0); step;
             step = Quiz::next_question(timeline, *step + 1)) {
            timeline.seek(*step);
            const auto f = [](const Event& event) { return event.exact_g + event.exact_h; };
            const double best = f(timeline.recording().events[*step]);
            for (const Event& open : timeline.open_list(3).first) {
                Quiz quiz;
                EXPECT_FALSE(quiz.answer(timeline, {-1, 0}));
                const bool looks_equal = std::lround(100 * f(open)) == std::lround(100 * best);
                ASSERT_EQ(quiz.answer(timeline, open.at), looks_equal);
                EXPECT_EQ(quiz.score().text(),
                          looks_equal ? "Right first time: 1 of 1" : "Right first time: 0 of 0");
                hidden_ties += looks_equal && f(open) > best + 1e-5 ? 1 : 0;
            }
        }
    }
    EXPECT_GT(hidden_ties, 0);
}

}  // namespace
}  // namespace ratrun
