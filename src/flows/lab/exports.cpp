#include "flows/lab/exports.hpp"

#include "views/lab/homework.hpp"
#include "views/lab/still.hpp"

namespace ratrun {

void export_lab(App& app, Panels& panels, const std::vector<Timeline>& timelines) {
    std::vector<FileKind> kinds = picture_kinds(app.host().picture_formats());
    if (timelines.empty()) {
        const Document sharp = panels.snapshot(app.host().graphics(), 2);
        const Document smooth = panels.snapshot(app.host().graphics(), 0);
        return app.files().save(phrase("Export the view"), "lab", kinds,
                                [=](const std::string& format, std::vector<Message>& /*notes*/) {
                                    return format == "svg" || format == "pdf" ? smooth : sharp;
                                });
    }
    kinds.push_back({"gif", "gif", phrase("Animation (GIF)")});
    const auto slide = std::make_shared<const LabSlide>(
        LabSlide{timelines, panels[0].scene, panels[0].zoomed_part(), current_language()});
    app.files().save(phrase("Export the view"), "lab", kinds,
                     [slide](const std::string& format, std::vector<Message>& /*notes*/) {
                         return format == "gif" ? animation_of(*slide) : still_of(*slide);
                     });
}

void offer_homework(App& app, const Timeline& timeline) {
    const Document sheets = homework_of(timeline, Paper::parse(app.host().usual_paper(), "0mm"));
    const Act save = [&app, sheets] {
        app.files().save(phrase("Save as PDF…"), "homework", picture_kinds({"pdf"}),
                         [sheets](const std::string& /*format*/, std::vector<Message>& /*notes*/) {
                             return Document(sheets);
                         });
    };
    if (!app.host().abilities().prints) return save();
    app.ask(phrase("Homework, with its answer sheet"),
            {{"save-homework", phrase("Save as PDF…"), save},
             {"print-homework", phrase("Print…"), [&app, sheets] { app.host().print(sheets); }}});
}

}  // namespace ratrun
