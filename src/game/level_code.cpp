#include "formats/codes/packed.hpp"
#include "game/level_file.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

constexpr int most_items = 6 * most_code_letters;

void pack_list(Packer& packer, const auto& items, const auto& pack_item) {
    packer.number(items.size());
    for (const auto& item : items) pack_item(item);
}

void unpack_list(Unpacker& unpacker, auto& items, int most, const auto& unpack_item) {
    for (int left = unpacker.number(most); left > 0; --left) items.push_back(unpack_item());
}

}  // namespace

bool is_level_code(std::string_view text) {
    return is_packed(text, "puzzle") || is_packed(text, "replay");
}

std::string pack_level(const LevelFile& file) {
    const Level& level = file.level;
    if (level.maze.cells || area(level.maze.grid) + 3 * file.replay.size() > most_items) return {};
    Packer packer;
    const auto pack_points = [&](const std::vector<Point>& points) {
        pack_list(packer, points, [&](Point p) { packer.point(p); });
    };
    packer.grid(level.maze.grid);
    packer.point(level.maze.start);
    packer.bits(level.gather_all ? 1 : 0, 1);
    pack_points(level.maze.goals);
    pack_list(packer, level.patrols, pack_points);
    // Kinds that came after the first nine are left out until a level has one, so codes stay as
    // they are.
    std::span<const Piece> kinds(pieces);
    while (kinds.size() > 9 && (level.*kinds.back().places).empty())
        kinds = kinds.first(kinds.size() - 1);
    pack_list(packer, kinds, [&](const Piece& piece) { pack_points(level.*piece.places); });
    for (const std::string& text : {file.title, file.tip})
        pack_list(packer, text, [&](unsigned char byte) { packer.bits(byte, 8); });
    pack_list(packer, file.replay, [&](Move move) { packer.bits(static_cast<int>(move), 3); });
    const std::string code = packer.code(file.replay.empty() ? "puzzle" : "replay");
    return code.size() <= most_code_letters ? code : "";
}

LevelFile unpack_level(std::string_view code) {
    Unpacker unpacker(code);
    LevelFile file{{{unpacker.grid()}}};
    Level& level = file.level;
    const auto unpack_points = [&] {
        std::vector<Point> points;
        unpack_list(unpacker, points, most_items, [&] { return unpacker.point(level.maze.grid); });
        return points;
    };
    level.maze.start = unpacker.point(level.maze.grid);
    level.gather_all = unpacker.bits(1) != 0;
    level.maze.goals = unpack_points();
    unpack_list(unpacker, level.patrols, most_fixtures, unpack_points);
    const int kinds = unpacker.number(most_items);
    for (int kind = 0; kind < kinds; ++kind) {
        std::vector<Point> places = unpack_points();
        if (kind >= std::ssize(pieces) && !places.empty())
            fail("this level is from a newer Ratrun");
        if (!places.empty()) level.*pieces.at(kind).places = std::move(places);
    }
    for (std::string* text : {&file.title, &file.tip})
        unpack_list(unpacker, *text, most_tip_bytes,
                    [&] { return static_cast<char>(unpacker.bits(8)); });
    check_level(level);
    std::optional<State> state = first_state(level);
    unpack_list(unpacker, file.replay, most_items, [&] {
        const auto move = static_cast<Move>(unpacker.bits(3));
        state = move <= Move::wait ? next_state(level, *state, move) : std::nullopt;
        if (!state) fail("this code is damaged or cut short; copy all of it again");
        return move;
    });
    return file;
}

}  // namespace ratrun
