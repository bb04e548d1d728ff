#pragma once

#include <algorithm>

#include "ratrun/control.hpp"
#include "ratrun/error.hpp"

namespace ratrun {

/// The observer of a full-speed run: its calls, and their arguments, compile to nothing.
struct Unwatched {
    void operator()(const Event& /*event*/) const {}
};

/// Calls `algorithm` with the observer, or with `Unwatched` if there is none.
template <class Algorithm>
auto watched_by(const Observer& observer, Algorithm algorithm) {
    return observer ? algorithm(observer) : algorithm(Unwatched{});
}

/// Counts work, and now and then reports progress and throws Stopped if asked to.
class Pacer {
public:
    /// It also throws Stopped once it has counted `most`.
    Pacer(const Control& control, std::size_t total, std::size_t most = SIZE_MAX)
        : control_(&control), total_(total), most_(most) {}

    void tick(std::size_t work = 1) {
        done_ += work;
        if (done_ >= next_check_) [[unlikely]]
            check();
    }

    /// Work that is no measure of progress.
    void idle(std::size_t work = 1) {
        next_check_ -= std::min(next_check_, work);
        tick(0);
    }

    [[nodiscard]] std::size_t done() const { return done_; }

private:
    void check() {
        next_check_ = done_ + (1 << 16);
        if (control_->stop.stop_requested() || done_ > most_) throw Stopped();
        if (control_->progress && total_ > 0) {
            control_->progress(
                std::min(1.0, static_cast<double>(done_) / static_cast<double>(total_)));
        }
    }

    const Control* control_;
    std::size_t total_;
    std::size_t most_;
    std::size_t done_ = 0;
    std::size_t next_check_ = 0;
};

}  // namespace ratrun
