#include "game/progress.hpp"

#include <algorithm>

#include "game/campaign.hpp"
#include "game/daily.hpp"
#include "maze/random.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

std::string numbered_key(Mode mode, int number) {
    return mode == Mode::daily ? "daily:" + date_of(number)
                               : (mode == Mode::campaign ? "level:" : "classic:") + spell(number);
}

std::string puzzle_prefix(int grade) {
    return "puzzle:" + std::string(grade_names.at(grade - 1)) + ':';
}

/// For a level with no pieces it is that of its maze. Saves hold these, so it never changes.
std::uint64_t fingerprint_of(const Level& level) {
    std::uint64_t hash = fingerprint(level.maze);
    const auto add = [&](std::uint64_t symbol, const std::vector<Point>& tiles) {
        for (std::size_t i = 0; i < tiles.size(); ++i)
            hash = scramble(hash ^ symbol << 56 ^ std::uint64_t{i} << 32 ^
                            (tiles[i].y * 65536U + tiles[i].x));
    };
    for (const Piece& piece : pieces) add(piece.symbol, level.*piece.places);
    for (const Beat& beat : level.patrols) add('T', beat);
    return level.gather_all && level.maze.goals.size() > 1 ? scramble(hash) : hash;
}

}  // namespace

std::string Stage::score_key() const {
    // These are known by their content, so a renamed file keeps its score and an edited one does
    // not.
    if (mode == Mode::custom || mode == Mode::puzzle)
        return (mode == Mode::custom ? "maze:" : puzzle_prefix(number)) +
               spell(fingerprint_of(*level));
    return numbered_key(mode, number);
}

std::string Stage::id() const {
    std::uint64_t hash = fingerprint_of(*level);
    for (const Move move : replay) hash = scramble(hash + 1 + static_cast<int>(move));
    const std::string kind = !replay.empty()          ? "replay"
                             : mode == Mode::campaign ? "level-" + spell(number)
                             : mode == Mode::daily    ? "daily-" + date_of(number)
                                                      : "maze";
    return kind + '-' + spell(hash);
}

bool follows_replay(const Stage& stage, const std::vector<Move>& moves) {
    return !stage.replay.empty() && std::ranges::mismatch(moves, stage.replay).in1 == moves.end();
}

void Progress::adopt_results(const Progress& other) {
    for (const auto& [key, score] : other.best) record(key, score);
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

int Progress::cleared(int first_level, int last_level) const {
    int count = 0;
    for (int number = first_level; number <= last_level; ++number)
        count += best_of(Mode::campaign, number) != nullptr ? 1 : 0;
    return count;
}

int Progress::levels_cleared() const {
    return cleared(1, static_cast<int>(campaign().size()));
}

int Progress::puzzles_cleared(int grade) const {
    const std::string prefix = puzzle_prefix(grade);
    return static_cast<int>(std::ranges::count_if(
        best, [&](const auto& entry) { return entry.first.starts_with(prefix); }));
}

bool Progress::is_unlocked(int campaign_level) const {
    constexpr int always_open = 3;
    const Chapter& chapter = chapter_of(campaign_level);
    const int unsolved_before =
        campaign_level - chapter.first - cleared(chapter.first, campaign_level - 1);
    return cleared(campaign_level - 1, campaign_level) > 0 ||
           (unsolved_before < always_open && levels_cleared() >= chapter.opens_after);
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
