#include "game/campaign.hpp"

#include <algorithm>
#include <utility>

#include "formats/codes/code.hpp"
#include "game/level_file.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr std::string_view campaign_text =
#include "campaign.inc"
    ;

std::vector<CampaignLevel> parse_campaign() {
    constexpr std::string_view next_title = "\ntitle ";
    std::vector<CampaignLevel> levels;
    for (std::size_t at = campaign_text.find(next_title); at != std::string_view::npos;) {
        const std::size_t begin = std::exchange(at, campaign_text.find(next_title, at + 1));
        LevelFile file = read_level_text("ratrun level 1" +
                                         std::string(campaign_text.substr(begin, at - begin)));
        levels.push_back({file.title, file.tip, file.stated_par.value(), std::move(file.level)});
    }
    return levels;
}

}  // namespace

const std::vector<CampaignLevel>& campaign() {
    static const std::vector<CampaignLevel> levels = parse_campaign();
    return levels;
}

const std::vector<Chapter>& chapters() {
    static const std::vector<Chapter> all{
        {say("The old mazes"), 1, 40, 0},  {say("Mouse holes"), 41, 48, 3},
        {say("Boxes"), 49, 56, 5},         {say("Plates and gates"), 57, 64, 8},
        {say("The pouncer"), 65, 72, 11},  {say("The copycat"), 73, 80, 14},
        {say("The fast cat"), 81, 88, 17}, {say("All together"), 89, 100, 30}};
    return all;
}

const Chapter& chapter_of(int level) {
    return *std::ranges::find_if(chapters(),
                                 [&](const Chapter& chapter) { return level <= chapter.last; });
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
    return {.width = 3 + 2 * size, .height = 3 + size, .seed = seed, .ends = "farthest"};
}

}  // namespace ratrun
