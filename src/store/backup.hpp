#pragma once

#include "store/players.hpp"

namespace ratrun {

/// All that a device keeps, to go into one file or out of one.
struct Backup {
    struct Item {
        Record record;
        std::string attachment{};
    };
    struct PlayerPart {
        Player player;
        Progress progress{};
        std::vector<Item> games{};
    };

    std::vector<PlayerPart> players;
    std::vector<Item> things;  ///< The device's own: levels, books, pictures and drawings.
    Fields settings;
};

/// Those whose attachments `make_backup` needs fetched.
std::vector<Record> records_to_back_up(Records& records);
Backup make_backup(Records& records, Results& results, Fields settings);

std::string backup_text(const Backup& backup);
/// Also takes a save file, as one player with no name. Throws Error.
Backup read_backup(std::string_view text);

// These two only add: what is on the device stays.
void import_player(const Backup::PlayerPart& part, const std::string& as_player, Records& records,
                   Results& results);
void import_things(const Backup& backup, Records& records);

}  // namespace ratrun
