#include "game/progress.hpp"

#include "game/campaign.hpp"
#include "maze/fingerprint.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

std::string numbered_key(Mode mode, int number) {
    return (mode == Mode::campaign ? "level:" : "classic:") + spell(number);
}

}  // namespace

std::string Stage::score_key() const {
    // A custom maze is known by its content, so a renamed file keeps its score and an edited one
    // does not.
    return mode == Mode::custom ? "maze:" + spell(fingerprint(level->maze))
                                : numbered_key(mode, number);
}

bool Progress::record(const std::string& key, const Score& score) {
    const auto [entry, is_new] = best.try_emplace(key, score);
    if (!is_new && !score.beats(entry->second)) return false;
    entry->second = score;
    return true;
}

const Score* Progress::best_of(Mode mode, int number) const {
    const auto entry = best.find(numbered_key(mode, number));
    return entry == best.end() ? nullptr : &entry->second;
}

bool Progress::is_unlocked(int campaign_level) const {
    return campaign_level == 1 || best_of(Mode::campaign, campaign_level) != nullptr ||
           best_of(Mode::campaign, campaign_level - 1) != nullptr;
}

int Progress::first_uncleared(Mode mode) const {
    int number = 1;
    while (best_of(mode, number) != nullptr) ++number;
    return mode == Mode::campaign ? std::min(number, static_cast<int>(campaign().size())) : number;
}

bool Progress::has_cleared_campaign() const {
    return best_of(Mode::campaign, first_uncleared(Mode::campaign)) != nullptr;
}

int Progress::campaign_stars() const {
    int stars = 0;
    for (int number = 1; number <= std::ssize(campaign()); ++number) {
        if (const Score* score = best_of(Mode::campaign, number)) stars += score->stars();
    }
    return stars;
}

}  // namespace ratrun
