#pragma once

#include "store/records.hpp"
#include "store/results.hpp"

namespace ratrun {

struct Player {
    /// A new player's is random, so two windows never give two children the same one.
    std::string id;
    int number = 1;  ///< For the order, and to call one who has no name.
    std::string name{};
    std::string hat{};
    std::string met{};  ///< The symbols of the pieces that were explained to them.
};

/// In the order in which they were added. There is always one.
std::vector<Player> all_players(Records& records);
Player add_player(Records& records, const std::string& name = {});
void keep_player(Records& records, const Player& player);
/// With their results and games.
void remove_player(Records& records, Results& results, const Player& player);

}  // namespace ratrun
