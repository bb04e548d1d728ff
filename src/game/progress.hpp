#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "game/rules.hpp"
#include "game/score.hpp"
#include "ratrun/error.hpp"

namespace ratrun {

enum class Mode : std::uint8_t { campaign, classic, custom, puzzle, daily };

/// Something to play.
struct Stage {
    Mode mode = Mode::custom;
    int number = 0;    ///< In the campaign or in Classic; a puzzle's grade from 1; or the day.
    std::string name;  ///< A code, or a file's name.
    std::shared_ptr<const Level> level;
    int par = -1;       ///< Negative where there is no way to win.
    std::string tip{};  ///< Its maker's own words.
    std::vector<Move> replay{};

    /// Under which its best score is kept.
    [[nodiscard]] std::string score_key() const;
    /// Under which its unfinished game is kept. A maze has the same one as a code, as a file and in
    /// Classic.
    [[nodiscard]] std::string id() const;
};

/// Whether the stage has a replay, and these moves are how that begins.
bool follows_replay(const Stage& stage, const std::vector<Move>& moves);

struct SavedGame {
    Stage stage;
    std::vector<Move> moves;
    std::chrono::milliseconds time{};
    Help help = Help::none;
};

/// Everything that a save file holds.
struct Progress {
    std::map<std::string, Score> best;
    std::optional<SavedGame> in_hand{};  ///< In a file, the one game that releases up to 1.1 keep.

    /// Keeps the better of this score and the one it has. Returns whether that was this one.
    bool record(const std::string& key, const Score& score);
    void adopt_results(const Progress& other);
    [[nodiscard]] const Score* best_of(Mode mode, int number) const;
    /// The level after a cleared one is, and so are the first three unsolved of each open chapter.
    [[nodiscard]] bool is_unlocked(int campaign_level) const;
    /// The first level of the campaign or of Classic that was not cleared yet.
    [[nodiscard]] int first_uncleared(Mode mode) const;
    [[nodiscard]] int cleared(int first_level, int last_level) const;
    [[nodiscard]] int levels_cleared() const;
    [[nodiscard]] int puzzles_cleared(int grade) const;
    [[nodiscard]] int campaign_stars() const;
    [[nodiscard]] bool has_cleared_campaign() const;
};

std::string to_json(const Progress& progress);

struct Salvage {
    Progress progress;
    bool is_whole = true;
};

/// All of a save that can still be read. Throws Error if it is a later release's.
Salvage salvage_progress(std::string_view text);

/// Throws Error if any of the text is damaged.
Progress progress_from_json(std::string_view text);

}  // namespace ratrun
