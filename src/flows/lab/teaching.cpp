// The Lab's lessons, and the tools that go with its searches.
#include "flows/lab/exports.hpp"
#include "flows/lab/lab.hpp"
#include "flows/links.hpp"
#include "maze/words.hpp"

namespace ratrun {

using namespace ui;

Element Lab::lesson_choice() {
    Element field(Element::Kind::choice);
    field.items = {phrase("Choose a lesson…")};
    for (const Lesson& lesson : lessons()) {
        if (&lesson == lesson_) field.value = static_cast<int>(field.items.size());
        field.items.push_back(
            phrase("Lesson {}: {}", field.items.size(), translated(lesson.title)));
    }
    field.act = [this](const Value& chosen) {
        if (chosen.number < 1 || chosen.number > std::ssize(lessons())) {
            lesson_ = nullptr;
            return;
        }
        const Lesson& lesson = lessons()[chosen.number - 1];
        open_lesson(app_, lesson);
        take_lesson(lesson);
    };
    return std::move(field).called("lesson").named(phrase("Lesson")).wide(120);
}

void Lab::take_lesson(const Lesson& lesson) {
    lesson_ = &lesson;
    std::ranges::copy(lesson.contenders, form_.contenders.begin());
    form_.compared = std::max(2, static_cast<int>(lesson.contenders.size()));
    form_.distances = form_.prune = false;
    show_tab(lesson.contenders.empty() ? LabTab::all_routes : LabTab::compare);
}

void Lab::link_lesson(LinkOptions& options) {
    std::string name(lesson_ != nullptr && !options.reads() ? lesson_->name : "");
    options.keep("lesson", name, names_in(lessons()));
    if (options.reads() && !name.empty()) take_lesson(lesson_named(name));
}

Element Lab::search_tools() {
    const bool searches = form_.searches(tab_) > 0;
    const Act homework = [this] { offer_homework(app_, timelines_.at(0)); };
    // Either would give the other's answers away.
    const Act map_toggled = [this] {
        const bool ends_quiz = std::exchange(quizzes_, false);
        ends_quiz ? restart() : rerun();
    };
    const Act quiz_toggled = [this] {
        form_.distances = false;
        restart();
    };
    return column({row({editor_.brush_choice(searches, [this] { set_drag(); })
                            .grown()
                            .enabled_if(!is_quizzing()),
                        small_button("homework", phrase("Homework…"), homework)
                            .enabled_if(!timelines_.empty())
                            .shown_if(tab_ == LabTab::search && !sketch_.maze().cells)},
                       4),
                   row({check("distances", phrase("Distance map"), form_.distances, map_toggled),
                        check("quiz", phrase("Quiz"), quizzes_, quiz_toggled)
                            .shown_if(tab_ == LabTab::search)})
                       .shown_if(searches)},
                  4)
        .shown_if(searches || tab_ == LabTab::edit);
}

}  // namespace ratrun
