#include "store/players.hpp"

#include <algorithm>

#include "maze/say.hpp"
#include "maze/words.hpp"
#include "store/folders.hpp"

namespace ratrun {

std::vector<Player> all_players(Records& records) {
    std::vector<Player> players;
    for (const Record& record : records.list(folders::players))
        players.push_back({record.id, parse_number<short>(record.field("number")).value_or(1),
                           record.title, record.field("hat"), record.field("met")});
    std::ranges::sort(players, {},
                      [](const Player& player) { return std::tie(player.number, player.id); });
    // Nothing is stored for someone who has only looked.
    if (players.empty()) players.push_back({"1"});
    return players;
}

Player add_player(Records& records, const std::string& name) {
    const Player last = all_players(records).back();
    if (!records.find(folders::players, last.id)) keep_player(records, last);
    Player player{new_record_id(), last.number + 1, name};
    keep_player(records, player);
    return player;
}

void keep_player(Records& records, const Player& player) {
    Record record{folders::players,
                  player.id,
                  player.name,
                  {{"number", spell(player.number)}, {"hat", player.hat}, {"met", player.met}}};
    records.keep(record);
}

void remove_player(Records& records, Results& results, const Player& player) {
    for (const Record& game : records.list(folders::games_of(player.id))) records.remove(game);
    records.remove({folders::players, player.id});
    results.remove(player.id);
}

}  // namespace ratrun
