#include "desktop/play/cards.hpp"

#include <QPainter>

#include "desktop/ui/emblems.hpp"
#include "files/captions.hpp"
#include "game/stages.hpp"

namespace ratrun::desktop {
namespace {

QLabel* centred(const QString& text, const char* role = "") {
    QLabel* widget = label(text, role);
    widget->setAlignment(Qt::AlignCenter);
    return widget;
}

QWidget* panel(QLayout* content, QWidget* focused) {
    QFrame* frame = card(content, 22);
    frame->setFocusProxy(focused);
    frame->setAttribute(Qt::WA_NoMousePropagation);
    return frame;
}

Page menu_for(const Stage& stage) {
    return stage.mode == Mode::campaign ? Page::level_map : Page::title;
}

QPushButton* leave_button(Shell& shell) {
    const Page page = menu_for(shell.game().stage());
    return button(page == Page::level_map ? phrase("Level map") : phrase("Main menu"),
                  [&shell, page] { shell.go_to(page); });
}

QPushButton* action_button(Shell& shell, Action action, const std::function<void(Action)>& act) {
    return button(keyed_label(action, shell.settings()), [act, action] { act(action); });
}

}  // namespace

void move_on(Shell& shell) {
    const Stage stage = shell.game().stage();
    if (has_stage_after(stage)) {
        shell.play([stage](const Control& control) { return stage_after(stage, control).value(); });
    } else {
        shell.go_to(menu_for(stage));
    }
}

QWidget* pause_card(Shell& shell, const std::function<void(Action)>& act) {
    const Stage& stage = shell.game().stage();
    QPushButton* resume = button(phrase("Continue"), [act] { act(Action::pause); }, "large");
    QBoxLayout* content = column(
        {centred(phrase("Paused"), "banner"), resume, action_button(shell, Action::restart, act)},
        8);
    if (stage.mode == Mode::classic) {
        content->addWidget(button(phrase("Start Classic over"), [&shell] {
            shell.play([](const Control&) { return classic_stage(1); });
        }));
    }
    content->addWidget(button(phrase("Settings"), [&shell] { shell.go_to(Page::settings); }));
    content->addWidget(leave_button(shell));
    content->addWidget(centred(qt(excerpt(stage.name)), "small"));
    QWidget* frame = panel(content, resume);
    frame->setMinimumWidth(320);
    return frame;
}

QWidget* caught_card(Shell& shell, const std::function<void(Action)>& act) {
    QPushButton* undo = action_button(shell, Action::undo, act);
    QWidget* frame = panel(
        row({label(phrase("Caught!"), "banner"), undo, action_button(shell, Action::restart, act)},
            14),
        undo);
    // Space also presses a button, so a player tapping it to wait would undo the catch unseen.
    if (shell.settings().action_for({' '}) == Action::wait)
        frame->addAction(QString(), Qt::Key_Space);
    return frame;
}

QWidget* result_card(Shell& shell, const std::function<void(Action)>& act) {
    const Game& game = shell.game();
    const Score score = game.score();
    QWidget* trophy = canvas([&shell, score](QPainter& painter, const QRectF& area) {
        const QPointF middle = area.center();
        paint_stars(painter, middle + QPointF(0, 6), 34, score.stars(), shell.theme());
        shell.theme().draw(painter, Sprite::hero_cheer,
                           QRectF(middle + QPointF(-196, -44), QSizeF(92, 92)));
        shell.theme().draw(painter, Sprite::goal,
                           QRectF(middle + QPointF(108, -36), QSizeF(82, 82)));
    });
    trophy->setMinimumSize(400, 100);
    const auto figure = [](const QString& name, const QString& value) {
        return column({centred(value, "banner"), centred(name, "small")}, 0);
    };
    const bool goes_on = has_stage_after(game.stage());
    QString remark = help_text(score.help);
    if (game.beat_old_best()) remark += "  ·  " + phrase("A new best!");
    if (score.stars() < 3) remark += "  ·  " + phrase("Three stars at par");
    QPushButton* next = button(
        goes_on ? next_stage_label(game.stage()) : phrase("Done"), [&shell] { move_on(shell); },
        "large");
    return panel(column({centred(result_heading(game), "banner"), trophy,
                         row({figure(phrase("Steps"), QString::number(score.steps)),
                              figure(phrase("Par"), QString::number(score.par)),
                              figure(phrase("Time"), clock_text(score.time))}),
                         centred(remark, "small"), next,
                         row({action_button(shell, Action::restart, act), leave_button(shell)})},
                        8),
                 next);
}

}  // namespace ratrun::desktop
