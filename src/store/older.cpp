#include "store/older.hpp"

#include <algorithm>

#include "game/level_file.hpp"
#include "game/save_format.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "store/folders.hpp"
#include "store/players.hpp"
#include "store/shelf.hpp"

namespace ratrun {
namespace {

void take_draft(const std::string& code, Records& records) {
    try {
        // Two windows that start together make the same record.
        Record level{folders::levels, digest_of(code), unpack_level(code).title, {{"code", code}}};
        records.keep(level);
    } catch (const Error&) {
        return;  // that release showed a blank board for it too
    }
}

}  // namespace

void shelve(const SavedGame& game, const std::string& player, const std::string& id,
            Records& records) {
    const std::optional<Record> there = records.find(folders::games_of(player), id);
    if (there && Shelf::steps_of(*there) > 0 &&
        parse_number<std::int64_t>(there->field("milliseconds")) >= game.time.count())
        return;
    Shelf shelf(records, player);
    shelf.open(game.stage, id);
    shelf.keep(game, false);
}

void take_older_work(const Fields& settings, Records& records, Results& results) {
    const Record given{.fields = settings};
    Record taken = records.find("older", "taken").value_or(Record{"older", "taken"});
    const Fields taken_before = taken.fields;
    const auto is_new = [&](const std::string& place, const std::string& content) {
        return std::exchange(taken.fields[place], digest_of(content)) != digest_of(content);
    };

    const int players = std::clamp(parse_number<int>(given.field("players")).value_or(1), 1, 8);
    for (int number = 1; number <= players; ++number) {
        const std::string id = spell(number);
        const std::string name = given.field("names/" + id);
        if ((players > 1 || !name.empty()) && is_new("player-" + id, name) &&
            (!name.empty() || !records.find(folders::players, id)))
            keep_player(records, {id, number, name});
        if (const std::optional<SavedGame> game = results.load(id).in_hand;
            game && is_new("game-" + id, game->stage.id() + moves_text(game->moves)))
            shelve(*game, id, game->stage.id(), records);
    }
    if (const std::string draft = given.field("draft"); !draft.empty() && is_new("draft", draft))
        take_draft(draft, records);
    if (taken.fields != taken_before) records.keep(taken);
}

}  // namespace ratrun
