#pragma once

#include "flows/flow.hpp"

namespace ratrun {

/// Play, pause, step and speed, and the slider that stands for the timeline.
class Transport {
public:
    /// `moved` is called when the step has changed.
    Transport(App& app, Act moved) : app_(app), moved_(std::move(moved)) {}

    [[nodiscard]] Element view();
    /// Rewinds and pauses.
    void reset(int length);
    void seek(int step);
    /// Returns whether the key was one of its own.
    bool press(int key);
    [[nodiscard]] std::optional<Time> next_tick() const;
    void tick(Time now);

    [[nodiscard]] int step() const { return step_; }

private:
    App& app_;
    Act moved_;
    int length_ = 0;
    int step_ = 0;
    int speed_ = 3;
    std::optional<Time> last_frame_;  // while it runs
    double owed_ = 0;                 // steps
};

}  // namespace ratrun
