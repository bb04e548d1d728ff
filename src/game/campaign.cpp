#include "game/campaign.hpp"

#include <algorithm>

#include "formats/code.hpp"
#include "formats/source.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr std::string_view campaign_text =
#include "campaign.inc"
    ;

void lay_out(const Lines& rows, Level& level) {
    level.maze.grid = Grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    level.gather_all = true;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const char symbol = rows[y][x];
            level.maze.grid.set_wall({x, y}, symbol == '#' || symbol == 'z');
            if (symbol == 'S') level.maze.start = {x, y};
            if (symbol == 'G') level.maze.goals.push_back({x, y});
            if (symbol == 'z') level.sleepers.push_back({x, y});
            if (symbol == 'H') level.hunters.push_back({x, y});
        }
    }
    check_level(level);
}

std::vector<CampaignLevel> parse_campaign() {
    std::vector<CampaignLevel> levels;
    std::vector<Lines> layouts;
    for (const std::string_view line : Source(campaign_text).lines()) {
        const std::string_view key = line.substr(0, line.find(' '));
        const std::string_view value = trim(line.substr(key.size()));
        if (key == "title") {
            levels.push_back({std::string(value)});
            layouts.emplace_back();
        } else if (key == "tip") {
            levels.back().tip = value;
        } else if (key == "par") {
            levels.back().par = parse_number<int>(value).value();
        } else if (key == "patrol") {
            Beat& beat = levels.back().level.patrols.emplace_back();
            for (const std::string_view tile : split(value, " ")) beat.push_back(parse_point(tile));
        } else if (key != "//") {
            layouts.back().push_back(line);
        }
    }
    for (std::size_t i = 0; i < levels.size(); ++i) lay_out(layouts[i], levels[i].level);
    return levels;
}

}  // namespace

const std::vector<CampaignLevel>& campaign() {
    static const std::vector<CampaignLevel> levels = parse_campaign();
    return levels;
}

int campaign_number(std::string_view code) {
    constexpr std::string_view prefix = "level:";
    const std::string plain = with_plain_punctuation(code);
    if (!plain.starts_with(prefix)) return 0;
    const auto number = parse_number<int>(trim(std::string_view(plain).substr(prefix.size())));
    if (!number || *number < 1 || *number > std::ssize(campaign())) {
        fail("there is no '{}'; the levels are level:1 to level:{}", excerpt(code),
             campaign().size());
    }
    return *number;
}

GenerateOptions classic_recipe(int number, std::uint64_t seed) {
    const int size = std::min(number, limits::cells_a_side / 2 - 2);
    return {.width = 3 + 2 * size, .height = 3 + size, .seed = seed};
}

}  // namespace ratrun
