#include "flows/play/spoken.hpp"

#include "flows/play/captions.hpp"
#include "maze/geometry.hpp"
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
    for (const Move move : {Move::up, Move::right, Move::down, Move::left}) {
        if (game.is_open(move)) ways.push_back(translated(action_label(static_cast<Action>(move))));
    }
    std::vector<std::string> sentences{
        phrase("Step {}: column {}, row {}.", state.turn, state.hero.x + 1, state.hero.y + 1),
        phrase("Open: {}.", joined(ways, ", "))};
    for (const CatStep& cat : cat_steps(level, state)) {
        if (manhattan(cat.at, state.hero) <= near)
            sentences.push_back(phrase("{}: {}; next {}.", cat_name(cat.kind),
                                       offset_text(cat.at - state.hero),
                                       offset_text(cat.next - state.hero)));
    }
    const auto mention = [&](const std::string& name, Point at) {
        if (manhattan(at, state.hero) <= near)
            sentences.push_back(phrase("{}: {}", name, offset_text(at - state.hero)) + ".");
    };
    for (std::size_t box = 0; box < level.boxes.size(); ++box)
        mention(phrase("Box"), state.boxes.at(box));
    for (const Point plate : level.plates) mention(phrase("Plate"), plate);
    for (const Point gate : level.gates)
        mention(is_gate_open(level, state, gate) ? phrase("Open gate") : phrase("Gate"), gate);
    for (const Point hole : level.holes) mention(phrase("Mouse hole"), hole);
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
    if (nearest) sentences.push_back(phrase("{}: {}", goal, offset_text(*nearest - state.hero)));
    return joined(sentences, " ");
}

}  // namespace ratrun
