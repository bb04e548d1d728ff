#pragma once

#include <string>
#include <string_view>

#include "game/level.hpp"
#include "ratrun/error.hpp"
#include "ratrun/generate.hpp"

namespace ratrun {

struct CampaignLevel {
    std::string title;
    std::string tip;  ///< A pattern, in which {0} is what the theme calls its goal.
    int par = 0;      ///< The fewest moves that win; the tests prove it.
    Level level;
};

/// The levels of assets/levels/campaign.txt, which is built into the program.
const std::vector<CampaignLevel>& campaign();

struct Chapter {
    Message title;
    int first;
    int last;
    int opens_after;  ///< So many levels, of any chapters, are cleared.
};

const std::vector<Chapter>& chapters();
const Chapter& chapter_of(int level);

/// The N of `level:N`, or 0 for any other code. Throws Error if there is no such level.
int campaign_number(std::string_view code);

/// The Prim maze for a level of Classic; each is larger than the last.
GenerateOptions classic_recipe(int number, std::uint64_t seed);

}  // namespace ratrun
