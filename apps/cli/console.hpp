#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "ratrun/control.hpp"
#include "ratrun/error.hpp"

namespace ratrun::cli {

bool output_is_terminal();
bool wants_colour();
int terminal_columns();

/// A line on standard error.
void note(const std::string& text);
void note(const Message& message);
void note(const std::optional<Message>& message);
void note(const std::vector<Message>& messages);

/// A line on standard output.
void print(const Message& message);

/// The reader of standard output has gone, which is no failure.
struct PipeClosed {};

/// Flushes standard output. Throws PipeClosed, or Error if it could not be written.
void flush_output();

/// While one lives, Ctrl-C stops the work cleanly, and slow work shows a progress bar.
class LongJob {
public:
    explicit LongJob(Message label);
    ~LongJob();
    LongJob(const LongJob&) = delete;
    LongJob& operator=(const LongJob&) = delete;

    [[nodiscard]] Control control();

private:
    void show(double done);

    Message label_;
    std::chrono::steady_clock::time_point next_showing_;
    bool shown_ = false;
};

/// Calls `work(control)` within one.
auto in_long_job(Message label, const auto& work) {
    LongJob job(std::move(label));
    return work(job.control());
}

}  // namespace ratrun::cli
