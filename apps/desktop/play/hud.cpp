#include "desktop/play/hud.hpp"

#include "files/captions.hpp"

namespace ratrun::desktop {

Hud::Hud(Shell& shell, const std::function<void(Action)>& act) : shell_(shell) {
    const Game& game = shell.game();
    title_->setText(stage_title(game.stage()));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    guidance_->setAlignment(Qt::AlignCenter);
    guidance_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    buttons_.emplace_back();
    for (const Action action : {Action::wait, Action::undo, Action::restart, Action::hint,
                                Action::auto_walk, Action::lab, Action::pause}) {
        if (action == Action::wait && !game.level().has_moving_cats()) continue;
        buttons_.emplace_back(
            tool_button(keyed_label(action, shell.settings()), [act, action] { act(action); }));
    }
    buttons_.emplace_back();
}

QLayout* Hud::around(QWidget* board) const {
    const Level& level = shell_.game().level();
    if (!level.gather_all || level.maze.goals.size() < 2) goals_->hide();
    return column(
        {row({{title_, 1}, goals_, steps_, clock_}, 8), {board, 1}, guidance_, row(buttons_, 8)},
        6);
}

void Hud::refresh() {
    const Game& game = shell_.game();
    const QString goal = translated_text(shell_.theme().goal.toStdString());
    goals_->setText(goals_text(game));
    steps_->setText(steps_text(game));
    clock_->setText(clock_text(game.score().time));
    guidance_->setText(guidance(game, shell_.settings(), goal));
}

}  // namespace ratrun::desktop
