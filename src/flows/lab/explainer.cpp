#include "flows/lab/explainer.hpp"

#include "text/letters.hpp"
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

Element explainer(const Timeline& timeline, bool shows_lists) {
    using namespace ui;
    const StepNotes notes = notes_on(timeline);
    Elements lines;
    for (const std::string& line : notes.script)
        lines.push_back(paragraph(unbroken(line), lines.size() == notes.lit ? "lit" : "code"));
    Elements parts{column(std::move(lines), 1)};
    for (const StepNotes::Section& section : notes.sections)
        parts.insert(parts.end(), {paragraph(section.heading, "section").shown_if(shows_lists),
                                   paragraph(unbroken(section.text)).shown_if(shows_lists)});
    return column(std::move(parts), 5);
}

}  // namespace ratrun
