// The Lab's lessons, and the explanations and tools that go with its searches.
#include "flows/lab/exports.hpp"
#include "flows/lab/lab.hpp"
#include "flows/links.hpp"
#include "maze/words.hpp"
#include "views/lab/notes.hpp"

namespace ratrun {
namespace {

/// So that a line never wraps inside a formula.
std::string unbroken(std::string text) {
    for (const std::string sign : {"=", "+", "-"})
        text = replaced(text, Message{" {} ", {sign}}.text(),
                        Message{"\u00A0{}\u2060\u00A0", {sign}}.text());
    return text;
}

}  // namespace

using namespace ui;

Element Lab::explain_step() const {
    const StepNotes notes = notes_on(timelines_[0]);
    Elements lines;
    for (const std::string& line : notes.script)
        lines.push_back(paragraph(unbroken(line), lines.size() == notes.lit ? "lit" : "code"));
    Elements parts{column(std::move(lines), 1)};
    for (const StepNotes::Section& section : notes.sections)
        parts.insert(parts.end(), {paragraph(section.heading, "section").shown_if(!is_quizzing()),
                                   paragraph(unbroken(section.text)).shown_if(!is_quizzing())});
    return column(std::move(parts), 5);
}

Element Lab::lesson_choice() {
    Texts titles{phrase("Choose a lesson…")};
    for (const Lesson& lesson : lessons())
        titles.push_back(phrase("Lesson {}: {}", titles.size(), translated(lesson.title)));
    const auto choose = [this](int item) {
        if (item < 1 || item > std::ssize(lessons())) {
            lesson_ = nullptr;
            return;
        }
        open_lesson(app_, lessons()[item - 1]);
        take_lesson(lessons()[item - 1]);
    };
    const int chosen = lesson_ == nullptr ? 0 : static_cast<int>(lesson_ - lessons().data()) + 1;
    return picker("lesson", std::move(titles), chosen, choose).named(phrase("Lesson")).wide(120);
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
    Elements tools{
        editor_.brush_choice(searches, [this] { set_drag(); }).grown().enabled_if(!is_quizzing()),
        small_button("homework", phrase("Homework…"), homework)
            .enabled_if(!timelines_.empty())
            .shown_if(tab_ == LabTab::search && !sketch_.maze().cells)};
    Elements aids{
        check("distances", phrase("Distance map"), form_.distances, map_toggled),
        check("quiz", phrase("Quiz"), quizzes_, quiz_toggled).shown_if(tab_ == LabTab::search)};
    return column({row(std::move(tools), 4), row(std::move(aids)).shown_if(searches)}, 4)
        .shown_if(searches || tab_ == LabTab::edit);
}

}  // namespace ratrun
