#pragma once

#include "lab/timeline.hpp"

namespace ratrun {

/// Asks which tile a search takes next, and keeps the score.
class Quiz {
public:
    /// The step from which the next tile is taken: `step` or a later one. The start is no question.
    static std::optional<std::size_t> next_question(const Timeline& timeline, std::size_t step);

    /// The timeline must be at a question. Returns whether the quiz moves on.
    bool answer(const Timeline& timeline, Point tile);

    /// What was right or wrong about the last answer.
    [[nodiscard]] const std::optional<Message>& remark() const { return remark_; }
    [[nodiscard]] Message score() const {
        return say("Right first time: {} of {}", right_, asked_);
    }

private:
    bool accept(Message remark);

    std::optional<Message> remark_;
    int asked_ = 0;
    int right_ = 0;
    bool has_missed_ = false;
};

}  // namespace ratrun
