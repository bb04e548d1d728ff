#include "flows/play/captions.hpp"

#include <bit>

#include "book/puzzle_rules.hpp"
#include "formats/codes/code.hpp"
#include "game/campaign.hpp"
#include "game/headings.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

/// A reminder of the least familiar piece, for a level that has no tip.
std::string rules_in_brief(const Level& level, const std::string& goal) {
    if (const std::vector<std::string> rules = rules_of_pieces(level); !rules.empty())
        return rules[0];
    return level.maze.goals.size() > 1 ? phrase("Collect every {0}. The order is up to you.", goal)
                                       : phrase("Find the {0}.", goal);
}

std::string tip(const Game& game, const Settings& settings, const std::string& goal,
                Abilities can) {
    if (!game.stage().tip.empty()) return one_line(game.stage().tip);
    if (game.stage().mode != Mode::campaign && game.level().is_puzzle())
        return rules_in_brief(game.level(), goal);
    const std::string own =
        game.stage().mode == Mode::campaign ? campaign()[game.stage().number - 1].tip : "";
    if (!can.has_keys && own.find("W A S D") != std::string::npos)
        return phrase(
            "Swipe to the {0}, or tap a tile to walk there. Sleeping cats only block the way.",
            goal);
    if (!can.has_keys && (own.empty() || own.find("click") != std::string::npos))
        return phrase("Swipe and hold to keep walking, or tap a tile nearby. Pinch to zoom.");
    if (!can.draws && (own.empty() || own.find("click") != std::string::npos))
        return phrase("Find the {0}. Hold Shift to run to the next fork.", goal);
    if (has_slanted_ways(game.level().maze))
        return phrase("Press two arrows at once for a way between them.");
    if (own.empty())
        return phrase(
            "Find the {0}. Hold Shift to run to the next fork, or click a tile to walk there.",
            goal);
    std::vector<std::string> cross;
    for (const Action action : {Action::up, Action::left, Action::down, Action::right})
        cross.push_back(settings.name_of_key(settings.keys[static_cast<int>(action)][1]));
    return replaced(translated({own, {goal}}), "W A S D", joined(cross, " "));
}

}  // namespace

std::string stage_title(const Stage& stage) {
    if (const std::optional<GenerateOptions> recipe =
            stage.mode == Mode::custom ? recipe_named(stage.name) : std::nullopt)
        return phrase("Maze {} × {}", recipe->width, recipe->height);
    if (stage.mode == Mode::custom) return printable(stage.name);
    if (stage.mode == Mode::daily) return phrase("Daily puzzle") + " · " + printable(stage.name);
    if (stage.mode == Mode::puzzle)
        return phrase("Puzzle") + " · " + grade_label(static_cast<Grade>(stage.number - 1));
    if (stage.mode == Mode::classic) return phrase("Classic · Level {}", stage.number);
    return phrase("Level {} · {}", stage.number,
                  translated_text(campaign()[stage.number - 1].title));
}

std::string clock_text(std::chrono::milliseconds time) {
    const long long seconds = time.count() / 1000;
    return spell(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + spell(seconds % 60);
}

std::string guidance(const Game& game, const Settings& settings, const std::string& goal,
                     Abilities can) {
    if (game.stage().par < 0) return phrase("The goal cannot be reached");
    if (game.is_replaying()) return phrase("Watching a replay. Move to take over.");
    if (game.advice() == Advice::lost)
        return phrase(
            "There is no way to win from here. Rewind goes back to where you still could.");
    if (game.auto_walking() && !can.has_keys) return phrase("Walking the best way. Tap to stop.");
    if (game.auto_walking())
        return phrase(
            "Walking the best way. Any key stops; + and − change the speed ({} a second).",
            settings.walk_speed);
    if (game.advice() == Advice::thinking) return phrase("Thinking…");
    if (game.plan().empty()) return tip(game, settings, goal, can);
    if (game.landmark() == game.state().hero)
        return phrase(
            "You can win in {} more steps: wait where you are. Asking again costs the stars.",
            game.plan().size());
    if (game.hint_step() == HintStep::nudge)
        return phrase(
            "You can win in {} more steps: make for the ring. Asking again shows a move, but costs the stars.",
            game.plan().size());
    const Move move = game.plan().front();
    const AnyMaze& maze = game.level().maze;
    const Point hero = game.state().hero;
    const std::vector<Action> keys = move == Move::wait
                                         ? std::vector{Action::wait}
                                         : arrows_for(maze, hero, destination(maze, hero, move));
    const std::string next = action_labels(keys);
    if (game.hint_step() == HintStep::move)
        return phrase("Next: {}. Ask again for the route.", next);
    if (!can.has_keys || keys.size() > 1)
        return phrase("Next: {}. Steps to go: {}.", next, game.plan().size());
    return phrase("Next: {} ({}). Steps to go: {}.", next, settings.key_name(keys[0]),
                  game.plan().size());
}

std::vector<Action> arrows_for(const AnyMaze& maze, Point place, Point next) {
    const Point heading = heading_to(maze, place, next);
    std::vector<Action> arrows;
    if (heading.y != 0) arrows.push_back(heading.y < 0 ? Action::up : Action::down);
    if (heading.x != 0) arrows.push_back(heading.x < 0 ? Action::left : Action::right);
    return arrows;
}

std::string action_labels(const std::vector<Action>& actions) {
    std::vector<std::string> labels;
    labels.reserve(actions.size());
    for (const Action action : actions) labels.push_back(translated(action_label(action)));
    return joined(labels, " + ");
}

std::string help_text(Help help) {
    if (help == Help::none) return phrase("No help used");
    if (help == Help::nudge) return phrase("With a nudge");
    return help == Help::hint ? phrase("With a hint") : phrase("With auto-walk");
}

std::string grade_label(Grade grade) {
    return band_label(static_cast<Band>(grade));
}

std::string player_name(const Player& player) {
    const std::string_view name = trim(player.name);
    return name.empty() ? phrase("Player {}", player.number) : printable(name);
}

std::string stars_text(const Score& score) {
    const int earned = score.stars();
    if (earned == 0) return " ✓ ";
    return to_utf8(std::u32string(earned, U'★') + std::u32string(3 - earned, U'☆'));
}

std::string steps_text(const Score& score) {
    return score.par < 0 ? phrase("Steps {}", score.steps)
                         : phrase("Steps {} · Par {}", score.steps, score.par);
}

std::string goals_text(const Game& game) {
    return phrase("Found {}/{}", std::popcount(game.state().eaten), game.level().maze.goals.size());
}

std::string result_heading(const Game& game) {
    if (game.completed_campaign()) return phrase("Campaign complete!");
    if (game.has_replayed()) return phrase("That was the replay");
    if (costs_stars(game.score().help)) return phrase("Cleared with help");
    return game.score().stars() == 3 ? phrase("Perfect!") : phrase("Level clear!");
}

}  // namespace ratrun
