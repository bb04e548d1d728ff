#pragma once

#include "store/records.hpp"
#include "store/results.hpp"

namespace ratrun {

/// Makes records of what releases up to 1.1 keep in single places: the players and the editor's
/// level in the settings, and one game in each save file. Those places are left as they are, since
/// such a release may still be in use, and each is taken again whenever it has changed.
void take_older_work(const Fields& settings, Records& records, Results& results);

/// Puts a game from a save file on a player's shelf, unless that maze's game there has gone on for
/// longer.
void shelve(const SavedGame& game, const std::string& player, const std::string& id,
            Records& records);

}  // namespace ratrun
