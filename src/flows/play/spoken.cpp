#include "flows/play/captions.hpp"
#include "game/headings.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

std::string offset_text(Point offset) {
    std::vector<std::string> parts;
    if (offset.x != 0)
        parts.push_back(offset.x > 0 ? phrase("{} right", offset.x) : phrase("{} left", -offset.x));
    if (offset.y != 0)
        parts.push_back(offset.y > 0 ? phrase("{} down", offset.y) : phrase("{} up", -offset.y));
    return parts.empty() ? phrase("here") : joined(parts, ", ");
}

}  // namespace

std::string spoken_position(const Game& game, const std::string& goal) {
    constexpr int near = 5;
    const Level& level = game.level();
    const State& state = game.state();
    if (state.status == Status::caught) return phrase("Caught!");
    if (state.status == Status::won) return result_heading(game) + " " + steps_text(game.score());
    std::vector<std::string> ways;
    level.maze.for_each_way(state.hero, [&](Point next) {
        if (game.is_open(move_between(level.maze, state.hero, next)))
            ways.push_back(action_labels(arrows_for(level.maze, state.hero, next)));
    });
    std::vector<std::string> sentences{
        phrase("Step {}: column {}, row {}.", state.turn, state.hero.x + 1, state.hero.y + 1),
        phrase("Open: {}.", joined(ways, ", "))};
    for (const CatStep& cat : cat_steps(level, state)) {
        if (manhattan(cat.at, state.hero) <= near)
            sentences.push_back(phrase("{}: {}; next {}.", translated(cat.piece().title),
                                       offset_text(cat.at - state.hero),
                                       offset_text(cat.next - state.hero)));
    }
    const auto mention = [&](const std::string& name, Point at) {
        if (manhattan(at, state.hero) <= near)
            sentences.push_back(phrase("{}: {}", name, offset_text(at - state.hero)) + ".");
    };
    for (std::size_t box = 0; box < level.boxes.size(); ++box)
        mention(phrase("Box"), state.boxes.at(box));
    for (const Point gate : level.gates)
        mention(is_gate_open(level, state, gate) ? phrase("Open gate") : phrase("Gate"), gate);
    for (const Piece& piece : pieces) {
        if (piece.has(Piece::is_drawn_apart) || piece.has(Piece::is_wall)) continue;
        for (const Point tile : level.*piece.places) mention(translated(piece.title), tile);
    }
    if (const std::optional<Point> ring = game.landmark())
        sentences.push_back(phrase("{}: {}", phrase("Ring"), offset_text(*ring - state.hero)) +
                            ".");
    std::optional<Point> nearest;
    for (std::size_t i = 0; i < level.maze.goals.size(); ++i) {
        const Point at = level.maze.goals[i];
        if (goal_remains(level, state, i) &&
            (!nearest || manhattan(at, state.hero) < manhattan(*nearest, state.hero)))
            nearest = at;
    }
    if (nearest) {
        const Spot way = way_between(level.maze.lattice(), state.hero, *nearest);
        sentences.push_back(phrase("{}: {}", goal, offset_text((way + Spot{0.5, 0.5}).pixel())));
    }
    return joined(sentences, " ");
}

}  // namespace ratrun
