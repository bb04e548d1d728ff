#include "files/captions.hpp"

#include <bit>

#include "files/language.hpp"
#include "game/campaign.hpp"

namespace ratrun {

QString stage_title(const Stage& stage) {
    if (stage.mode == Mode::custom) return qt(stage.name);
    if (stage.mode == Mode::classic) return phrase("Classic · Level {}", stage.number);
    return phrase("Level {} · {}", stage.number, translated({campaign()[stage.number - 1].title}));
}

QString clock_text(std::chrono::milliseconds time) {
    const long long seconds = time.count() / 1000;
    return QString::asprintf("%lld:%02lld", seconds / 60, seconds % 60);
}

QString guidance(const Game& game, const Settings& settings, const QString& goal,
                 bool has_pointer) {
    if (game.stage().par < 0) return phrase("The goal cannot be reached");
    if (game.advice() == Advice::lost) {
        return phrase("There is no way to win from here. Undo with {} or restart with {}.",
                      settings.key_name(Action::undo), settings.key_name(Action::restart));
    }
    if (game.auto_walking())
        return phrase(
            "Walking the best way. Any key stops; + and − change the speed ({} a second).",
            settings.walk_speed);
    if (game.advice() == Advice::thinking) return phrase("Thinking…");
    if (!game.plan().empty()) {
        const auto next = static_cast<Action>(game.plan().front());
        return phrase("Next: {} ({}). Steps to go: {}.", translated(action_label(next)),
                      settings.key_name(next), game.plan().size());
    }
    const bool has_tip = game.stage().mode == Mode::campaign;
    if (!has_pointer &&
        (!has_tip || campaign()[game.stage().number - 1].tip.find("click") != std::string::npos))
        return phrase("Find the {0}. Hold Shift to run to the next fork.", goal.toStdString());
    if (!has_tip) {
        return phrase(
            "Find the {0}. Hold Shift to run to the next fork, or click a tile to walk there.",
            goal.toStdString());
    }
    QStringList cross;
    for (const Action action : {Action::up, Action::left, Action::down, Action::right})
        cross << name_of_key(settings.keys[static_cast<int>(action)][1]);
    return qt(translated({campaign()[game.stage().number - 1].tip, {goal.toStdString()}}))
        .replace("W A S D", cross.join(' '));
}

QString help_text(Help help) {
    if (help == Help::none) return phrase("No help used");
    return help == Help::hint ? phrase("With a hint") : phrase("With auto-walk");
}

QString steps_text(const Game& game) {
    const Score score = game.score();
    return score.par < 0 ? phrase("Steps {}", score.steps)
                         : phrase("Steps {} · Par {}", score.steps, score.par);
}

QString goals_text(const Game& game) {
    return phrase("Found {}/{}", std::popcount(game.state().eaten), game.level().maze.goals.size());
}

QString result_heading(const Game& game) {
    if (game.completed_campaign()) return phrase("Campaign complete!");
    return game.score().stars() == 3 ? phrase("Perfect!") : phrase("Level clear!");
}

QString keyed_label(Action action, const Settings& settings) {
    return phrase("{} ({})", translated(action_label(action)), settings.key_name(action));
}

QString next_stage_label(const Stage& stage) {
    return stage.mode == Mode::custom ? phrase("Another maze") : phrase("Next level");
}

}  // namespace ratrun
