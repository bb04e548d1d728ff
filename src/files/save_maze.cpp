#include "files/save_maze.hpp"

#include <QFileInfo>
#include <algorithm>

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

}  // namespace ratrun
