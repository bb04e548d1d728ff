#pragma once

#include "flows/element.hpp"
#include "lab/quiz.hpp"

namespace ratrun {

/// Runs a Quiz on one timeline: by taps on the maze, or by a button for each candidate.
class QuizPanel {
public:
    explicit QuizPanel(std::function<void(int step)> seek) : seek_(std::move(seek)) {}

    /// Starts again from the first question; null while there is no recording.
    void begin(const Timeline* timeline);
    void answer(Point tile);

    [[nodiscard]] Element view();
    [[nodiscard]] std::string question() const;

private:
    [[nodiscard]] bool is_asking() const;
    void ask_from(std::size_t step);

    std::function<void(int step)> seek_;
    const Timeline* timeline_ = nullptr;
    Quiz quiz_;
};

}  // namespace ratrun
