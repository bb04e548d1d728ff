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
        const Dataset dataset(
            {.width = 9, .height = 9, .seed = 4, .loops = 10, .ends = "random", .grid = grid}, 0,
            600);
        const auto made_on = [&](std::size_t threads) {
            std::vector<std::pair<std::uint64_t, Route>> samples(dataset.count());
            dataset.make(0, dataset.count(), threads, {},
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
