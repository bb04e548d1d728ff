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

std::vector<Element> Lab::explain_step() const {
    Elements all;
    for (const Timeline& timeline : timelines_) {
        if (timeline.recording().review) continue;
        const StepNotes notes = notes_on(timeline);
        Elements parts;
        for (const std::string& line : notes.script)
            parts.push_back(paragraph(unbroken(line), parts.size() == notes.lit ? "lit" : "code"));
        // Side by side, the lists would push the second pseudocode out of view.
        const bool lists = !is_quizzing() && tab_ != LabTab::compare;
        for (const StepNotes::Section& section : notes.sections)
            parts.insert(
                parts.end(),
                {paragraph(section.heading, "section").shown_if(lists && !section.heading.empty()),
                 paragraph(unbroken(section.text), "code")
                     .shown_if(lists && !section.text.empty())});
        all.push_back(column(std::move(parts), 0).called("explainer-" + spell(all.size())));
    }
    return all;
}

void Lab::take_lesson(const Lesson& lesson) {
    guide_.begin(&lesson);
    std::ranges::copy(lesson.contenders, form_.contenders.begin());
    form_.compared = std::max(2, static_cast<int>(lesson.contenders.size()));
    form_.distances = form_.prune = false;
    form_.walker = {};
    show_tab(lesson.contenders.empty() ? LabTab::all_routes : LabTab::compare);
}

void Lab::link_lesson(LinkOptions& options) {
    std::string name(guide_.lesson() != nullptr && !options.reads() ? guide_.lesson()->name : "");
    options.keep("lesson", name, names_in(lessons()));
    if (options.reads() && !name.empty()) take_lesson(lesson_named(name));
    guide_.link(options);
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
    const bool is_alone = tab_ == LabTab::search;
    return row({check("distances", phrase("Distance map"), form_.distances, map_toggled),
                check("quiz", phrase("Quiz"), quizzes_, quiz_toggled).shown_if(is_alone), gap(),
                small_button("homework", phrase("Homework…"), homework)
                    .enabled_if(!timelines_.empty())
                    .shown_if(is_alone && !sketch_.maze().cells)},
               8)
        .as("wrapping")
        .shown_if(searches);
}

}  // namespace ratrun
