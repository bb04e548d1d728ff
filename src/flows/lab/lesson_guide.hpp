#pragma once

#include "flows/element.hpp"
#include "flows/link_options.hpp"
#include "lab/lessons.hpp"

namespace ratrun {

/// Leads through a lesson: it sets a task, sees when that is done, and says what it shows.
class LessonGuide {
public:
    /// Null for none.
    void begin(const Lesson* lesson);
    [[nodiscard]] const Lesson* lesson() const { return lesson_; }
    /// After each change to what is on show.
    void observe(Lesson::Runs runs);
    void link(LinkOptions& options);

    /// `moved_on` is called for each new task.
    [[nodiscard]] Element view(const Act& moved_on);
    [[nodiscard]] Element choice(const std::function<void(const Lesson&)>& chosen);
    [[nodiscard]] std::string words() const;

private:
    const Lesson* lesson_ = nullptr;
    int step_ = 0;
    bool is_done_ = false;
};

}  // namespace ratrun
