#include "flows/lab/exports.hpp"

#include <sstream>

#include "formats/file_format.hpp"
#include "open/maze_file.hpp"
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

void save_maze(App& app, const Specimen& specimen) {
    std::vector<FileKind> kinds;
    for (const std::string& format : text_format_names()) {
        const char* extension = format == "csv" ? "csv" : format == "movingai" ? "map" : "txt";
        kinds.push_back({format, extension, format});
    }
    kinds.insert(kinds.end(), {{"json", "json", "JSON"}, {"npy", "npy", "NumPy"}});
    // No other format holds costs, or another grid.
    if (!specimen.terrain.is_flat()) kinds = {{"text", "txt", "text"}};
    if (specimen.maze.cells) kinds = {{"json", "json", "JSON"}};
    const auto as_text = [specimen](const std::string& format, std::vector<Message>& notes) {
        if (specimen.maze.cells || !specimen.terrain.is_flat())
            return code_or_text({}, specimen.maze, specimen.terrain);
        std::ostringstream text;
        std::ranges::copy(write_maze_file(text, specimen.maze, {format}),
                          std::back_inserter(notes));
        return std::move(text).str();
    };
    app.files().save(phrase("Save the maze"), "maze", kinds, as_text);
}

void offer_homework(App& app, const Timeline& timeline) {
    const Document sheets = homework_of(timeline, Paper::parse(app.host().usual_paper(), "0mm"));
    const Act save = [&app, sheets] {
        app.files().save_ready(phrase("Save as PDF…"), "homework", picture_kinds({"pdf"}), sheets);
    };
    if (!app.host().abilities().prints) return save();
    app.ask(phrase("Homework, with its answer sheet"),
            {{"save-homework", phrase("Save as PDF…"), save},
             {"print-homework", phrase("Print…"), [&app, sheets] { app.host().print(sheets); }}});
}

}  // namespace ratrun
