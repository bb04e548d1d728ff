#pragma once

#include "game/progress.hpp"
#include "store/records.hpp"

namespace ratrun {

/// One player's unfinished games: a record for each maze, whose id is that of its stage and whose
/// attachment is its board.
class Shelf {
public:
    Shelf(Records& records, const std::string& player);

    /// The last played comes first.
    [[nodiscard]] std::vector<Record> games() const;
    /// Its mode, number and name, which are enough to call it by.
    static Stage heading_of(const Record& game);
    static std::size_t steps_of(const Record& game) { return game.field("moves").size(); }
    /// Nothing if its board was too large to keep. Its attachment must have been fetched.
    [[nodiscard]] std::optional<Stage> stage_of(const Record& game) const;

    /// Takes a maze in hand, with the game that was left on it. `id` chooses among several.
    SavedGame open(const Stage& stage, std::string id = {});
    /// Takes a replay in hand. It is kept only if the watcher takes over, and as a game of its own.
    SavedGame watch(const Stage& stage);
    /// After each change to the game in hand.
    void keep(const SavedGame& game, bool is_won);
    /// The game in hand as it now is, if another window has played on in it.
    std::optional<SavedGame> catch_up();
    [[nodiscard]] const std::string& id_in_hand() const { return seen_.id; }

private:
    [[nodiscard]] SavedGame game_in(const Record& record) const;
    void store(Fields fields);

    Records* records_;
    std::string folder_;
    Stage stage_;
    Record seen_;  // the game in hand, as this window last read or wrote it
};

}  // namespace ratrun
