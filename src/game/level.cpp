#include "game/level.hpp"

#include <algorithm>
#include <numeric>

#include "maze/ends.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

bool has_trait(char symbol, Piece::Trait trait) {
    const auto piece = std::ranges::find(pieces, symbol, &Piece::symbol);
    return symbol == '#' || (piece != pieces.end() && piece->has(trait));
}

void check_beat(const Level& level, const Beat& beat) {
    if (beat.empty() || beat.size() > most_phases)
        fail("a patrol's beat may have from 1 to {} turns", most_phases);
    for (std::size_t i = 0; i < beat.size(); ++i) {
        const Point at = beat[i];
        const Point next = beat[(i + 1) % beat.size()];
        if (!level.maze.grid.contains(at))
            fail("a patrol cannot be on {}: that is off the board, whose top left tile is 0,0", at);
        if (level.maze.grid.is_wall(at) || has_trait(level.symbol_at(at), Piece::blocks_patrols))
            fail(
                "a patrol cannot be on {}: a beat keeps to the floor, and off gates, holes and boxes",
                at);
        if (level.maze.grid.contains(next) && manhattan(at, next) > 1)
            fail(
                "a patrol cannot get from {} to {} in one turn; list every tile of its beat, the way back too",
                at, next);
    }
}

void check_size(const Level& level) {
    for (const Piece* piece : pieces_in(level)) {
        const std::size_t count =
            piece == &patrol_piece ? level.patrols.size() : (level.*piece->places).size();
        if (!piece->has(Piece::is_wall) && count > most_fixtures)
            fail("a level may have up to {} pieces of one kind", most_fixtures);
    }
    if (!level.is_puzzle()) return;
    if (level.chasers() > most_chasers)
        fail("a level may have up to {} moving cats besides its patrols", most_chasers);
    if (level.boxes.size() > most_boxes) fail("a level may have up to {} boxes", most_boxes);
    if (level.maze.goals.size() > most_cheeses)
        fail("a level may have up to {} cheeses", most_cheeses);
    if (std::max(level.maze.grid.width(), level.maze.grid.height()) > puzzle_side)
        fail("a level with pieces may have up to {} tiles a side", puzzle_side);
}

}  // namespace

bool Level::has_moving_parts() const {
    return !patrols.empty() || std::ranges::any_of(pieces, [this](const Piece& piece) {
        return piece.has(Piece::changes_ways) && !(this->*piece.places).empty();
    });
}

bool Level::is_plain() const {
    return !gather_all && pieces_in(*this).empty();
}

std::vector<const Piece*> pieces_in(const Level& level) {
    std::vector<const Piece*> kinds;
    if (!level.patrols.empty()) kinds.push_back(&patrol_piece);
    for (const Piece& piece : pieces) {
        if (!(level.*piece.places).empty()) kinds.push_back(&piece);
    }
    return kinds;
}

int Level::phases() const {
    int period = 1;
    for (const Beat& beat : patrols) {
        period = std::min(std::lcm(period, static_cast<int>(beat.size())), most_phases + 1);
        if (period > most_phases) break;
    }
    return period;
}

AnyMaze Level::terrain() const {
    AnyMaze bare = maze;
    for (const Point cat : sleepers) bare.grid.set_wall(cat, false);
    return bare;
}

char Level::symbol_at(Point tile) const {
    if (tile == maze.start) return 'S';
    if (is_among(maze.goals, tile)) return 'G';
    for (const Piece& piece : pieces) {
        if (is_among(this->*piece.places, tile)) return piece.symbol;
    }
    return maze.grid.is_wall(tile) ? '#' : '.';
}

void Level::put(Point tile, char symbol) {
    if (tile == maze.start) return;
    // In reading order, so that equal levels are equal however they were made.
    const auto update = [&](std::vector<Point>& places, bool is_here) {
        std::erase(places, tile);
        if (is_here) places.insert(std::ranges::upper_bound(places, tile, in_reading_order), tile);
    };
    update(maze.goals, symbol == 'G');
    for (const Piece& piece : pieces) update(this->*piece.places, symbol == piece.symbol);
    if (symbol == 'S') maze.start = tile;
    maze.grid.set_wall(tile, has_trait(symbol, Piece::is_wall));
    if (has_trait(symbol, Piece::blocks_patrols)) std::erase_if(patrols, passing(tile));
}

Beat to_and_fro(std::vector<Point> path) {
    for (auto back = std::ssize(path) - 2; back > 0; --back) path.push_back(path[back]);
    return path;
}

void check_level(const Level& level) {
    const Grid& grid = level.maze.grid;
    check_ends(level.maze);
    check_size(level);
    for (const Piece& piece : pieces) {
        for (const Point at : level.*piece.places) {
            if (!grid.contains(at) || grid.is_wall(at) != piece.has(Piece::is_wall))
                fail("the piece on {} is out of place", at);
        }
    }
    for (const Beat& beat : level.patrols) check_beat(level, beat);
    if (level.phases() > most_phases)
        fail("the patrols must all be back in step within {} turns", most_phases);
}

}  // namespace ratrun
