#include "flows/lab/lesson_guide.hpp"

#include "text/language.hpp"

namespace ratrun {

using namespace ui;

void LessonGuide::begin(const Lesson* lesson) {
    *this = {};
    lesson_ = lesson;
}

void LessonGuide::observe(Lesson::Runs runs) {
    // Another tab shows other runs than the lesson's.
    if (lesson_ == nullptr || runs.empty() || runs.size() < lesson_->contenders.size() ||
        lesson_->contenders.empty() != (runs[0].recording().subject == Subject::all_routes))
        return;
    is_done_ = is_done_ || lesson_->steps.at(step_).is_done(runs);
}

void LessonGuide::link(LinkOptions& options) {
    if (lesson_ != nullptr && (step_ > 0 || options.reads()))
        options.keep("task", step_, 0, static_cast<int>(lesson_->steps.size()) - 1);
}

std::string LessonGuide::words() const {
    if (lesson_ == nullptr) return {};
    const Lesson::Step& step = lesson_->steps.at(step_);
    return is_done_ ? "✓ " + translated(step.finding)
                    : spell(step_ + 1) + "/" + spell(lesson_->steps.size()) + "  " +
                          translated(step.task);
}

Element LessonGuide::view(const Act& moved_on) {
    const bool is_last = lesson_ != nullptr && step_ + 1 == std::ssize(lesson_->steps);
    const Act go_on = [this, is_last, moved_on] {
        is_done_ = false;
        is_last ? begin(nullptr) : void(++step_);
        moved_on();
    };
    Element next = round_button("next-task", is_last ? "tick" : "next",
                                is_last ? phrase("Finish the lesson") : phrase("Next task"), go_on);
    return row({paragraph(words(), "task").called("lesson-text").grown(),
                std::move(next).as("confirm").shown_if(is_done_)},
               6)
        .shown_if(lesson_ != nullptr);
}

Element LessonGuide::choice(const std::function<void(const Lesson&)>& chosen) {
    Texts titles{phrase("Lessons")};
    for (const Lesson& lesson : lessons()) titles.push_back(translated(lesson.title));
    const auto choose = [this, chosen](int item) {
        item<1 || item> std::ssize(lessons()) ? begin(nullptr) : chosen(lessons()[item - 1]);
    };
    const int current = lesson_ == nullptr ? 0 : static_cast<int>(lesson_ - lessons().data()) + 1;
    return picker("lesson", std::move(titles), current, choose).named(phrase("Lesson"));
}

}  // namespace ratrun
