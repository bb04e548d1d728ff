#include "files/open_maze.hpp"

#include <QFileInfo>

#include "files/disk.hpp"
#include "files/language.hpp"
#include "formats/code.hpp"
#include "formats/draft.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "ratrun/generate.hpp"

namespace ratrun {
namespace {

OpenedMaze open_code(const std::string& code, const ReadOptions& options, const Control& control) {
    if (const int number = campaign_number(code)) {
        return {settle(campaign()[number - 1].level.maze, "level", options),
                "level:" + spell(number), number};
    }
    GenerateOptions recipe = parse_code(code);
    recipe.control = control;
    return {settle(generate(recipe), "code", options), to_code(recipe)};
}

}  // namespace

Level OpenedMaze::level() const {
    Level level = campaign_level > 0 ? campaign()[campaign_level - 1].level : Level{};
    level.maze = maze;
    return level;
}

Stage OpenedMaze::stage() const {
    const bool as_designed =
        campaign_level > 0 && maze == campaign()[campaign_level - 1].level.maze;
    return as_designed ? campaign_stage(campaign_level) : custom_stage(level(), name);
}

OpenedMaze open_maze(const QString& name, const ReadOptions& options, const Control& control) {
    const std::string text = name.toStdString();
    if (looks_like_code(text) && !QFileInfo::exists(name)) return open_code(text, options, control);
    const std::string source = name == "-" ? translated(say("standard input")) : text;
    try {
        const std::string content = decode_text(read_file(name));
        return {read_maze(content, options), QFileInfo(qt(source)).fileName().toStdString()};
    } catch (const Error& error) {
        fail("{}: {}", source, explain(error));
    }
}

OpenedMaze open_pasted(const QString& text, const Control& control) {
    const std::string content = text.toStdString();
    if (looks_like_code(content)) return open_code(content, {}, control);
    return {read_maze(content), translated(say("Pasted maze"))};
}

}  // namespace ratrun
