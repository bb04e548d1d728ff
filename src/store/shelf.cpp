#include "store/shelf.hpp"

#include <algorithm>

#include "game/save_format.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "open/open_maze.hpp"
#include "store/folders.hpp"

namespace ratrun {
namespace {

Fields fields_of(const SavedGame& game) {
    return {{"mode", std::string(mode_names.at(static_cast<int>(game.stage.mode)))},
            {"number", spell(game.stage.number)},
            {"grid", name_of(game.stage.level->maze.lattice().kind)},
            {"moves", moves_text(game.moves)},
            {"milliseconds", spell(game.time.count())},
            {"help", std::string(help_names.at(static_cast<int>(game.help)))}};
}

template <class Enum>
Enum enum_named(const auto& names, const std::string& name) {
    return static_cast<Enum>((std::ranges::find(names, name) - names.begin()) % names.size());
}

/// It was only looked at, so there is nothing in it to lose.
bool is_untouched(const Record& game) {
    return game.field("moves").empty() && game.field("help") == "none";
}

/// A large board is made again from its code, and a huge one read again from its file.
bool is_board_kept(const Stage& stage) {
    const AnyMaze& maze = stage.level->maze;
    const std::size_t tiles = maze.lattice().count() * (maze.cells ? 8 : 1);
    return tiles <= (name_is_code(stage.name) ? limits::kept_coded_tiles : limits::kept_tiles);
}

}  // namespace

Shelf::Shelf(Records& records, const std::string& player)
    : records_(&records), folder_(folders::games_of(player)) {}

std::vector<Record> Shelf::games() const {
    std::vector<Record> games = records_->list(folder_);
    std::erase_if(games, [](const Record& game) { return game.fields.contains("won"); });
    return games;
}

Stage Shelf::heading_of(const Record& game) {
    const Stage heading{enum_named<Mode>(mode_names, game.field("mode")),
                        parse_number<int>(game.field("number")).value_or(0), game.title};
    return has_possible_number(heading) ? heading : Stage{.name = game.title};
}

std::optional<Stage> Shelf::stage_of(const Record& game) const {
    const std::string board = records_->attachment(game);
    return board.empty() ? std::nullopt : std::optional(with_board(heading_of(game), board));
}

SavedGame Shelf::game_in(const Record& record) const {
    const std::chrono::milliseconds time(
        parse_number<std::uint32_t>(record.field("milliseconds")).value_or(0));
    SavedGame game{stage_, {}, time, enum_named<Help>(help_names, record.field("help"))};
    // A code stands for whichever stage has its board, such as one of Classic.
    if (const Stage heading = heading_of(record);
        stage_.mode == Mode::custom && heading.mode != Mode::custom) {
        game.stage.mode = heading.mode;
        game.stage.number = heading.number;
        game.stage.name = heading.name;
    }
    make_moves(game, record.field("moves"));
    return game;
}

SavedGame Shelf::watch(const Stage& stage) {
    stage_ = stage;
    seen_ = {folder_, stage.id() + '-' + new_record_id()};
    return {stage};
}

SavedGame Shelf::open(const Stage& stage, std::string id) {
    if (id.empty()) id = stage.id();
    for (const Record& other : records_->list(folder_)) {
        if (other.id != id && is_untouched(other)) records_->remove(other);
    }
    stage_ = stage;
    seen_ = records_->find(folder_, id).value_or(Record{folder_, id});
    SavedGame game = game_in(seen_);
    stage_ = game.stage;
    store(fields_of(game));
    return game;
}

void Shelf::store(Fields fields) {
    if (!records_->find(folder_, seen_.id))
        records_->attach(seen_, is_board_kept(stage_) ? board_text(stage_) : "");
    seen_.title = stage_.name;
    seen_.fields = std::move(fields);
    records_->keep(seen_);
}

void Shelf::keep(const SavedGame& game, bool is_won) {
    if (follows_replay(game.stage, game.moves)) return;
    if (is_won && game.stage.mode == Mode::daily && game.help != Help::none) {
        // Everyone compares the day's result, so its help is remembered for the next try.
        Fields fields = fields_of({.stage = game.stage, .help = game.help});
        fields["won"] = "yes";
        return store(std::move(fields));
    }
    if (is_won) {
        seen_.fields.clear();
        return records_->remove(seen_);
    }
    Fields fields = fields_of(game);
    // A window that only stops its clock must not put its old moves over another window's.
    const std::optional<Record> stored = records_->find(folder_, seen_.id);
    const bool has_played =
        fields["moves"] != seen_.field("moves") || fields["help"] != seen_.field("help");
    if (has_played || (stored && stored->changed == seen_.changed)) store(std::move(fields));
}

std::optional<SavedGame> Shelf::catch_up() {
    const std::optional<Record> stored =
        seen_.fields.empty() ? std::nullopt : records_->find(folder_, seen_.id);
    if (!stored || stored->changed == seen_.changed) return std::nullopt;
    const bool has_moved = stored->field("moves") != seen_.field("moves") ||
                           stored->field("help") != seen_.field("help");
    seen_ = *stored;
    return has_moved ? std::optional(game_in(seen_)) : std::nullopt;
}

}  // namespace ratrun
