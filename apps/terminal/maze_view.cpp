#include "terminal/maze_view.hpp"

#include "flows/play/captions.hpp"
#include "maze/geometry.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"

namespace ratrun::terminal {
namespace {

std::string arrow(Point from, Point to) {
    return from == to ? "=" : std::string(1, ">v<^"[direction_to(from, to)]);
}

int first_shown(int tiles, int room, int hero) {
    return tiles <= room ? (tiles - room) / 2 : std::clamp(hero - room / 2, 0, tiles - room);
}

}  // namespace

void draw_maze(Display& display, const Game& game, bool trail, int top, int bottom) {
    const Level& level = game.level();
    const Grid& grid = level.maze.grid;
    const State& state = game.state();
    const Point room{display.columns() / 2, std::max(bottom - top, 0)};
    const Point corner{first_shown(grid.width(), room.x, state.hero.x),
                       first_shown(grid.height(), room.y, state.hero.y)};
    const auto put = [&](Point tile, const std::string& text, Ink ink) {
        const Point at = tile - corner;
        if (at.x >= 0 && at.y >= 0 && at.x < room.x && at.y < room.y)
            display.put(top + at.y, 2 * at.x, text, ink);
    };

    for (int y = 0; y < room.y; ++y) {
        for (int x = 0; x < room.x; ++x) {
            const Point tile = corner + Point{x, y};
            if (!grid.contains(tile)) continue;
            const bool trodden = trail && game.attempt().first_visit(tile);
            put(tile, trodden ? ". " : "  ", grid.is_wall(tile) ? Ink::wall : Ink::floor);
        }
    }
    for (const Beat& beat : level.patrols) {
        for (const Point tile : beat) put(tile, "::", Ink::floor);
    }
    for (const Piece& piece : pieces) {
        if (piece.has(Piece::is_drawn_apart)) continue;
        for (const Point tile : level.*piece.places)
            put(tile, piece.letters, piece.has(Piece::is_wall) ? Ink::sleeper : Ink::floor);
    }
    for (const Point gate : level.gates)
        is_gate_open(level, state, gate) ? put(gate, "''", Ink::floor)
                                         : put(gate, "==", Ink::patrol);
    const std::vector<Point> plan = game.hint().points;
    for (std::size_t i = plan.size() - 1; i > 0; --i)
        put(plan[i],
            level.is_puzzle() && plan.size() > 2 ? (spell(i) + " ").substr(0, 2)
                                                 : arrow(plan[i - 1], plan[i]) + " ",
            Ink::route);
    if (const std::optional<Point> ring = game.landmark()) put(*ring, "{}", Ink::route);
    // Each tile where a cat will be, or where the hero would be caught.
    const std::vector<CatStep> cats = cat_steps(level, state);
    for (const CatStep& cat : cats) {
        if (!cat.reacts()) put(cat.next, "!!", Ink::danger);
    }
    for (const Move move : all_moves) {
        if (const auto next = next_state(level, state, move);
            next && next->status == Status::caught)
            put(next->hero, "!!", Ink::danger);
    }
    for (std::size_t i = 0; i < level.maze.goals.size(); ++i) {
        if (goal_remains(level, state, i)) put(level.maze.goals[i], "()", Ink::goal);
    }
    for (std::size_t box = 0; box < level.boxes.size(); ++box)
        put(state.boxes.at(box), "[]", Ink::sleeper);
    for (const CatStep& cat : cats)
        put(cat.at, cat.piece().letters + (cat.reacts() ? "?" : arrow(cat.at, cat.next)),
            cat.kind == CatKind::patrol ? Ink::patrol : Ink::hunter);
    put(state.hero,
        state.status == Status::caught ? "XX"
        : state.faces_left             ? "<@"
                                       : "@>",
        Ink::hero);
}

std::string legend(const Level& level) {
    std::string text = phrase("@ you  () cheese");
    for (const Piece* piece : pieces_in(level))
        text.append("  ").append(trim(piece->letters)).append(" ").append(translated(piece->title));
    if (level.has_moving_cats()) text += "  " + phrase("!! danger");
    return text;
}

}  // namespace ratrun::terminal
