#include "files/save_maze.hpp"

#include <QFileInfo>
#include <algorithm>
#include <sstream>

#include "files/language.hpp"
#include "formats/code.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {

std::string choose_format(const std::string& requested, const QString& path) {
    const std::vector<std::string> known = text_format_names();
    std::string format =
        lower_case(requested.empty() ? QFileInfo(path).suffix().toStdString() : requested);
    if (std::ranges::count(known, format) > 0) return format;
    if (requested.empty()) return "text";
    fail("unknown format '{}'; choose from {}", excerpt(requested), listed(known));
}

QString code_or_text(const std::string& name, const Maze& maze) {
    if (looks_like_code(name)) return qt(name);
    std::ostringstream text;
    write_maze(text, maze);
    return qt(text.str());
}

}  // namespace ratrun
