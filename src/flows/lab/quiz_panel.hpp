#pragma once

#include "flows/element.hpp"
#include "game/score.hpp"
#include "lab/quiz.hpp"

namespace ratrun {

/// Runs a Quiz on one timeline: by taps on the maze, or by a button for each candidate.
class QuizPanel {
public:
    QuizPanel(std::function<void(int step)> seek, std::function<Time()> clock)
        : seek_(std::move(seek)), clock_(std::move(clock)) {}

    /// Starts again from the first question; null while there is no recording.
    void begin(const Timeline* timeline);
    void answer(Point tile) { answer_at(spell(tile), tile); }

    [[nodiscard]] Element view();
    [[nodiscard]] std::string question() const;

private:
    [[nodiscard]] bool is_asking() const;
    /// `place` names what was clicked.
    void answer_at(const std::string& place, Point tile);
    void ask_from(std::size_t step);

    std::function<void(int step)> seek_;
    std::function<Time()> clock_;
    std::string last_place_;
    Time last_time_;
    const Timeline* timeline_ = nullptr;
    Quiz quiz_;
};

}  // namespace ratrun
