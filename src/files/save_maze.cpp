#include "files/save_maze.hpp"

#include <QFileInfo>
#include <algorithm>
#include <sstream>

#include "files/language.hpp"
#include "formats/code.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {

bool is_picture_format(const std::string& format) {
    return std::ranges::count(text_format_names(), format) == 0;
}

std::vector<std::string> format_names() {
    std::vector<std::string> names = text_format_names();
    names.insert(names.end(), {"png", "svg", "pdf", "jpg", "bmp"});
    return names;
}

std::string choose_format(const std::string& requested, const QString& path) {
    const std::vector<std::string> known = format_names();
    std::string format =
        lower_case(requested.empty() ? QFileInfo(path).suffix().toStdString() : requested);
    if (format == "map") return "movingai";
    if (format == "jpeg") return "jpg";
    if (std::ranges::count(known, format) > 0) return format;
    const bool names_a_picture =
        QStringList{"gif", "webp", "tif", "tiff", "heic", "avif", "ico", "eps", "ppm", "pgm", "pbm"}
            .contains(qt(format));
    if (requested.empty() && !names_a_picture) return "text";
    fail("unknown format '{}'; choose from {}", excerpt(format), listed(known));
}

QString code_or_text(const std::string& name, const Maze& maze) {
    if (looks_like_code(name)) return qt(name);
    std::ostringstream text;
    write_maze(text, maze);
    return qt(text.str());
}

}  // namespace ratrun
