#pragma once

#include <future>
#include <optional>
#include <thread>

namespace ratrun {

/// One piece of work on its own thread. Starting another, or going away, stops it.
template <class Result>
class Background {
public:
    /// `work` takes a std::stop_token.
    void start(auto work) {
        std::packaged_task<Result(std::stop_token)> task(std::move(work));
        result_ = task.get_future();
        thread_ = std::jthread(std::move(task));
    }

    void cancel() {
        thread_ = {};
        result_ = {};
    }

    /// True from `start` until the result is taken.
    [[nodiscard]] bool pending() const { return result_.valid(); }

    /// The result, once, when it is ready. Throws what the work threw.
    std::optional<Result> take() {
        if (!pending() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return std::nullopt;
        return std::optional<Result>(std::in_place, result_.get());
    }

private:
    std::future<Result> result_;
    std::jthread thread_;
};

}  // namespace ratrun
