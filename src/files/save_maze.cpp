#include "files/save_maze.hpp"

#include <QFileInfo>
#include <algorithm>
#include <sstream>

#include "files/language.hpp"
#include "formats/code.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {

QString code_or_text(const std::string& name, const Maze& maze) {
    if (looks_like_code(name)) return qt(name);
    std::ostringstream text;
    write_maze(text, maze);
    return qt(text.str());
}

}  // namespace ratrun
