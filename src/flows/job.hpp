#pragma once

#include "flows/host.hpp"

namespace ratrun {

class App;

/// Work that is over sooner than this is not worth a mention.
inline constexpr std::chrono::milliseconds patience{400};

/// One piece of slow work at a time. Starting another, or the Job's end, cancels it.
class Job {
public:
    using Failed = std::function<void(const std::string& reason)>;

    explicit Job(App& app) : app_(app) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// With no `failed`, a failure becomes a notice.
    template <class Work>
    void start(Work task, std::function<void(typename Work::Result)> done, Failed failed = {}) {
        auto unwrap = [done = std::move(done)](std::any result) {
            done(std::any_cast<typename Work::Result>(std::move(result)));
        };
        start_task(std::move(task), std::move(unwrap), std::move(failed));
    }
    void write(Output output, Act done, Failed failed);
    void cancel() { ticket_.reset(); }

    [[nodiscard]] bool pending() const { return ticket_ != nullptr; }
    [[nodiscard]] Time began() const { return began_; }
    /// The words, and how far it has got if that is known.
    [[nodiscard]] std::string report(const std::string& words) const;

private:
    void start_task(Task task, std::function<void(std::any)> done, Failed failed);
    Listener listener(std::function<void(std::any)> done, Failed failed);

    App& app_;
    Ticket ticket_;
    Time began_;
    int percent_ = 0;
};

}  // namespace ratrun
