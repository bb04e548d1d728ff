#include "store/backup.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "game/save_format.hpp"
#include "maze/say.hpp"
#include "store/folders.hpp"
#include "store/older.hpp"
#include "store/record_json.hpp"
#include "store/shelf.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

using Items = std::vector<Backup::Item>;

void gather(Items& items, Records& records, const std::string& folder) {
    for (const Record& record : records.list(folder))
        items.push_back({record, records.attachment(record)});
}

void write_item(nlohmann::json& by_id, const Backup::Item& item) {
    nlohmann::json& json = by_id[item.record.id] = record_json(item.record);
    if (!item.attachment.empty()) json["attachment"] = item.attachment;
}

void read_items(Items& items, const nlohmann::json& parent, const std::string& folder) {
    if (!parent.contains(folder)) return;
    for (const auto& entry : parent.at(folder).items()) {
        const std::optional<Record> record = record_from(entry.value(), folder, entry.key());
        if (!record) fail("this is not a Ratrun backup, or it is damaged");
        items.push_back({*record, entry.value().value("attachment", "")});
    }
}

Backup backup_from(const nlohmann::json& json) {
    Backup backup{.settings = json.at("settings").get<Fields>()};
    for (const nlohmann::json& entry : json.at("players")) {
        backup.players.push_back(
            {{entry.at("id").get<std::string>(), entry.at("number").get<short>(),
              entry.at("name").get<std::string>()},
             progress_from_json(entry.at("save").get<std::string>())});
        read_items(backup.players.back().games, entry, "games");
    }
    for (const char* folder : folders::of_the_device) read_items(backup.things, json, folder);
    return backup;
}

void put_back(const Record& record, const std::string& attachment, Records& records) {
    records.attach(record, attachment);
    records.restore(record);
}

}  // namespace

std::vector<Record> records_to_back_up(Records& records) {
    std::vector<Record> all;
    const auto add = [&](const std::string& folder) {
        std::ranges::move(records.list(folder), std::back_inserter(all));
    };
    for (const Player& player : all_players(records)) add(folders::games_of(player.id));
    std::ranges::for_each(folders::of_the_device, add);
    return all;
}

Backup make_backup(Records& records, Results& results, Fields settings) {
    Backup backup{.settings = std::move(settings)};
    for (const Player& player : all_players(records)) {
        backup.players.push_back({player, {results.load(player.id).best}});
        gather(backup.players.back().games, records, folders::games_of(player.id));
    }
    for (const char* folder : folders::of_the_device) gather(backup.things, records, folder);
    return backup;
}

std::string backup_text(const Backup& backup) {
    nlohmann::json json{{"version", store_version}, {"settings", backup.settings}};
    for (const auto& [player, progress, games] : backup.players) {
        nlohmann::json entry{{"id", player.id},
                             {"number", player.number},
                             {"name", player.name},
                             {"save", to_json(progress)}};
        for (const Backup::Item& game : games) write_item(entry["games"], game);
        json["players"].push_back(std::move(entry));
    }
    for (const Backup::Item& thing : backup.things) write_item(json[thing.record.folder], thing);
    return json_line(json);
}

Backup read_backup(std::string_view text) {
    try {
        const nlohmann::json json = nlohmann::json::parse(text);
        const auto version = json.at("version").get<double>();
        if (version > store_version) fail("this backup is from a newer Ratrun");
        return version == store_version ? backup_from(json)
                                        : Backup{.players = {{{}, progress_from_json(text)}}};
    } catch (const nlohmann::json::exception&) {
        fail("this is not a Ratrun backup, or it is damaged");
    }
}

void import_player(const Backup::PlayerPart& part, const std::string& as_player, Records& records,
                   Results& results) {
    results.add(as_player, part.progress);
    // Where another game was begun on the same maze, both stay.
    const auto free_id = [&](const std::string& id, const std::string& moves) {
        const std::optional<Record> here = records.find(folders::games_of(as_player), id);
        const bool is_taken = here && !moves.starts_with(here->field("moves"));
        return is_taken ? id.substr(0, 40) + '-' + digest_of(moves) : id;
    };
    if (const std::optional<SavedGame>& game = part.progress.in_hand)
        shelve(*game, as_player, free_id(game->stage.id(), moves_text(game->moves)), records);
    for (const Backup::Item& game : part.games) {
        Record record = game.record;
        record.folder = folders::games_of(as_player);
        const std::optional<Record> here = records.find(record.folder, record.id);
        if (here && here->field("moves").starts_with(record.field("moves"))) continue;
        record.id = free_id(record.id, record.field("moves"));
        put_back(record, game.attachment, records);
    }
}

void import_things(const Backup& backup, Records& records) {
    for (const Backup::Item& thing : backup.things) {
        Record record = thing.record;
        const std::optional<Record> here = records.find(record.folder, record.id);
        if (here && here->changed == record.changed) continue;
        // Both versions stay. Importing the file again comes to this same id.
        if (here) record.id = record.id.substr(0, 40) + '-' + spell(record.changed);
        if (here) record.title = phrase("{} (from a backup)", record.title);
        if (!records.find(record.folder, record.id)) put_back(record, thing.attachment, records);
    }
}

}  // namespace ratrun
