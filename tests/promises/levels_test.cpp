#include <fstream>

#include "game/campaign.hpp"
#include "game/level_file.hpp"
#include "game/progress.hpp"
#include "support/app.hpp"

namespace ratrun {
namespace {

TEST(PromisedLevels, EachIsStillWhatItsCodeHolds) {
    std::ifstream promised(RATRUN_SOURCE "/tests/promises/levels.txt");
    int count = 0;
    for (std::string name, code; promised >> name >> code; ++count)
        EXPECT_EQ(unpack_level(code).level, campaign().at(campaign_number(name) - 1).level) << name;
    EXPECT_GE(count, 60);
}

TEST(PromisedLevels, SavesOfBothVersionsKeepAllThroughARewrite) {
    const auto rewritten = [](const std::string& name) {
        const std::string text =
            (std::ostringstream() << std::ifstream(RATRUN_SOURCE "/tests/promises/" + name).rdbuf())
                .str();
        return progress_from_json(to_json(progress_from_json(text)));
    };
    const Progress first = rewritten("save-1.json");
    EXPECT_EQ(first.campaign_stars(), 5);
    EXPECT_TRUE(first.is_unlocked(3));
    const Progress second = rewritten("save-2.json");
    EXPECT_EQ(second.best.size(), 4);
    EXPECT_EQ(second.campaign_stars(), 3) << "one of its two levels was won with help";
    EXPECT_EQ(*second.in_hand->stage.level, campaign()[99].level);
    EXPECT_EQ(second.in_hand->moves.size(), 3);
    const SavedGame on_cells = rewritten("save-2-cells.json").in_hand.value();
    EXPECT_EQ(on_cells.walked, (std::vector<Point>{{0, 0}, {1, 0}}));
    EXPECT_EQ(solve_cells(*on_cells.stage.cells).value().steps(), 2);
}

}  // namespace
}  // namespace ratrun
