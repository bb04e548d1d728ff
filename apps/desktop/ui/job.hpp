#pragma once

#include <QTimer>
#include <functional>
#include <optional>

#include "desktop/ui/widgets.hpp"
#include "maze/background.hpp"
#include "ratrun/control.hpp"

namespace ratrun::desktop {

/// Work off the UI thread whose result, or the reason that it failed, comes back on it.
template <class Result>
class Job {
public:
    /// `owner` only holds the timer, so that a screen that is retired hears no more.
    Job(QObject* owner, std::function<void(Result)> done,
        std::function<void(const QString&)> failed)
        : timer_(owner), done_(std::move(done)), failed_(std::move(failed)) {
        timer_.callOnTimeout([this] { poll(); });
    }

    /// Stops any earlier work.
    void start(std::function<Result(const Control&)> work) {
        work_.start([work = std::move(work)](const std::stop_token& stop) { return work({stop}); });
        timer_.start(10);
    }
    void cancel() {
        work_.cancel();
        timer_.stop();
    }
    [[nodiscard]] bool pending() const { return work_.pending(); }

private:
    void poll() {
        try {
            if (std::optional<Result> result = work_.take()) done_(std::move(*result));
        } catch (const std::exception& failure) {
            failed_(qt(explain(failure)));
        }
        if (!pending()) timer_.stop();
    }

    QTimer timer_;
    std::function<void(Result)> done_;
    std::function<void(const QString&)> failed_;
    Background<Result> work_;
};

}  // namespace ratrun::desktop
