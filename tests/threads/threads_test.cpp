// What runs on several threads. tools/sanitize also runs these under ThreadSanitizer.

#include <condition_variable>

#include "datasets/dataset.hpp"
#include "qt/workers.hpp"
#include "support/mazes.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

TEST(Threads, ADataSetIsTheSameOnAnyNumberOfThem) {
    for (const char* grid : {"square", "hex"}) {
        const auto made_on = [&](std::size_t threads) {
            Dataset dataset(
                {.width = 9, .height = 9, .seed = 4, .loops = 10, .ends = "random", .grid = grid},
                0, 600, {true, "1/2"});
            std::vector<std::pair<std::uint64_t, Route>> samples(dataset.count());
            dataset.make_next(dataset.count(), threads, {},
                              [&](std::size_t row, const Sample& sample) {
                                  samples[row] = {fingerprint(sample.maze), sample.route};
                              });
            return samples;
        };
        const auto alone = made_on(1);
        EXPECT_NE(alone.front(), alone.back());
        EXPECT_EQ(made_on(2), alone);
    }
}

TEST(Threads, CopiesOfASolverShareItsIndexesAndChangeAlone) {
    const Maze maze = generate({.width = 30, .height = 30, .seed = 1, .loops = 10});
    Costs costs(61, 61);
    costs.set({5, 5}, 4);
    Solver shared(maze.grid);
    ASSERT_GT(shared.prepare() + shared.prepare({.costs = &costs}), 61U * 61 * 64);
    const auto work = [&](int row) {
        Solver mine = shared;
        for (int x = 1; x < 60; x += 3) {
            for (const Costs* used :
                 {static_cast<const Costs*>(nullptr), static_cast<const Costs*>(&costs)})
                EXPECT_EQ(
                    cost_of(mine.solve({1, 1}, {59, 59}, {.costs = used}).value(), used),
                    cost_of(mine.solve({1, 1}, {59, 59}, {.algorithm = "dijkstra", .costs = used})
                                .value(),
                            used));
            mine.set_wall({x, row}, false);
        }
    };
    const std::jthread one(work, 20);
    const std::jthread other(work, 40);
}

TEST(Threads, WorkersDeliverWhatIsAwaitedAndStopTheRest) {
    std::mutex mutex;
    std::condition_variable woken;
    Workers workers([&] { woken.notify_all(); });
    std::vector<std::string> heard;
    Listener listener;
    listener.done = [&](const std::any& result) {
        heard.push_back(std::any_cast<std::string>(result));
    };
    listener.failed = [&](const std::string& reason) { heard.push_back(reason); };
    listener.progress = [](double /*share*/) {};

    const Ticket done = workers.start(
        [](const Control& control) {
            return phrase(
                "Steps: {}",
                solve(generate({.width = 200, .height = 1, .control = control})).value().steps());
        },
        listener);
    const Ticket failed =
        workers.start([](const Control&) -> std::any { fail("the maze is empty"); }, listener);
    (void)workers.start(
        [](const Control& control) {
            while (!control.stop.stop_requested()) std::this_thread::yield();
            return std::string("cancelled");
        },
        listener);
    for (std::unique_lock lock(mutex); workers.is_busy(); workers.deliver())
        woken.wait_for(lock, std::chrono::milliseconds(5));
    EXPECT_THAT(heard, testing::UnorderedElementsAre("Steps: 398", "the maze is empty"));
}

}  // namespace
}  // namespace ratrun
