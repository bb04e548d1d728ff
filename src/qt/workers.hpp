#pragma once

#include <list>
#include <thread>

#include "flows/host.hpp"

namespace ratrun {

/// Runs slow work on threads of its own. Cancelling never waits for one.
class Workers {
public:
    /// `wake` is called from any thread, when there is something to deliver.
    explicit Workers(Act wake) : wake_(std::move(wake)) {}

    [[nodiscard]] Ticket start(std::function<std::any(const Control&)> work, Listener listener);
    /// Tells the listeners what has happened.
    void deliver();
    [[nodiscard]] bool is_busy() const { return !runs_.empty(); }

private:
    struct Run {
        std::weak_ptr<void> ticket;
        Listener listener;
        std::any result;
        std::optional<std::string> failure;
        std::atomic<int> percent = 0;
        int reported = 0;
        std::atomic<bool> finished = false;
        std::jthread thread;
    };

    Act wake_;
    std::list<Run> runs_;
};

}  // namespace ratrun
