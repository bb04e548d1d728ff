#include "desktop/play/play_screen.hpp"

#include <QtWidgets>

#include "desktop/audio/sound.hpp"
#include "desktop/play/board.hpp"
#include "desktop/play/cards.hpp"
#include "desktop/ui/keyboard.hpp"
#include "files/actions.hpp"
#include "files/save_maze.hpp"
#include "paint/pens.hpp"

namespace ratrun::desktop {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

PlayScreen::PlayScreen(Shell& host)
    : Screen(host),
      game_(host.game()),
      motion_(game_.state()),
      hud_(host, [this](Action action) { act(action); }),
      board_(new Board(host, motion_.moment())),
      shade_(canvas([&host](QPainter& painter, const QRectF& area) {
          painter.fillRect(area, faded(host.theme().backdrop.darker(200), 0.6));
      })) {
    setFocusPolicy(Qt::StrongFocus);
    // Without this, a Chinese input method would take W, A, S and D for pinyin.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    arrange(hud_.around(board_), this);
    shade_->setParent(this);
    shade_->hide();
    for (QTimer* timer : {&frame_timer_, &repeat_timer_, &walk_timer_})
        timer->setTimerType(Qt::PreciseTimer);
    repeat_timer_.setSingleShot(true);
    frame_timer_.callOnTimeout([this] { show_frame(); });
    repeat_timer_.callOnTimeout([this] { repeat_held_key(); });
    walk_timer_.callOnTimeout([this] {
        game_.auto_step();
        changed();
    });
    clock_timer_.callOnTimeout([this] { hud_.refresh(); });
    clock_timer_.start(250ms);
    changed();
}

QString PlayScreen::text_to_copy() const {
    return code_or_text(game_.stage().name, game_.level().maze);
}

Steering::IsOpen PlayScreen::openings() const {
    return [this](Move move) { return game_.is_open(move); };
}

bool PlayScreen::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate && isEnabled() &&
        game_.state().status == Status::playing)
        set_paused(true);
    // The release of a key would go to whatever took the focus.
    if (event->type() == QEvent::FocusOut) steering_.release_all();
    return Screen::event(event);
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const std::optional<Action> action =
        key == Qt::Key_Escape ? Action::pause : shell().settings().action_for(key_of(*event));
    if (is_modifier(*event) || (event->isAutoRepeat() && action != Action::undo)) return;
    if (!action && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)) {
        change_walk_speed(key != Qt::Key_Minus);
    } else if (game_.auto_walking() && action != Action::pause) {
        game_.stop_auto_walk();
    } else if (action == Action::mute ||
               (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0) {
        event->ignore();
    } else if (action && *action <= Action::up) {
        steer(static_cast<Move>(*action), event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (action) {
        act(*action);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) &&
               game_.state().status == Status::won) {
        move_on(shell());
    }
    changed();
}

void PlayScreen::keyReleaseEvent(QKeyEvent* event) {
    const std::optional<Action> action = shell().settings().action_for(key_of(*event));
    if (!event->isAutoRepeat() && action && *action <= Action::up)
        steering_.release(static_cast<Move>(*action));
}

void PlayScreen::mousePressEvent(QMouseEvent* event) {
    if (card_ != nullptr || event->button() != Qt::LeftButton ||
        !board_->geometry().contains(event->pos()))
        return;
    const Point tile = board_->tile_at(event->position() - board_->pos());
    const bool moved = tile == game_.state().hero ? game_.step(Move::wait) : game_.walk_to(tile);
    if (!moved) shell().sound().play(Effect::bump);
    changed();
}

void PlayScreen::steer(Move move, bool running) {
    if (paused_ || game_.state().status != Status::playing) return;
    bool moved = true;
    if (running) {
        moved = game_.run(move);
    } else if (const std::optional<Move> now = steering_.press(move, Clock::now(), openings())) {
        moved = game_.step(*now);
    }
    if (!moved) shell().sound().play(Effect::bump);
}

void PlayScreen::repeat_held_key() {
    if (const std::optional<Move> move = steering_.repeat(Clock::now(), openings()))
        game_.step(*move);
    changed();
}

void PlayScreen::change_walk_speed(bool faster) {
    shell().settings().change_walk_speed(faster);
    shell().settings_changed();
    walk_timer_.stop();
}

void PlayScreen::act(Action action) {
    const bool playing = game_.state().status == Status::playing;
    if (action == Action::pause && !playing) {
        shell().go_to(game_.stage().mode == Mode::campaign ? Page::level_map : Page::title);
        return;
    }
    if (action == Action::lab) {
        shell().go_to(Page::lab);
        return;
    }
    if (action == Action::trail) {
        shell().settings().trail = !shell().settings().trail;
        shell().settings_changed();
    }
    set_paused(action == Action::pause && !paused_);
    apply(action, game_);
    changed();
}

void PlayScreen::set_paused(bool paused) {
    if (std::exchange(paused_, paused) == paused) return;
    if (paused) game_.pause();
    show_card(paused ? pause_card(shell(), [this](Action action) { act(action); }) : nullptr);
}

/// Brings everything into line with the game. Timers run only while they have work, so that an
/// idle window costs nothing.
void PlayScreen::changed() {
    if (!isEnabled()) return;
    if (!paused_ && game_.state().status == Status::playing) show_card(nullptr);
    if (const auto due = steering_.next_repeat()) {
        repeat_timer_.start(
            std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(*due - Clock::now())));
    }
    if (!game_.auto_walking()) {
        walk_timer_.stop();
    } else if (!walk_timer_.isActive()) {
        walk_timer_.start(shell().settings().walk_pace());
    }
    if (!frame_timer_.isActive()) {
        since_frame_.start();
        frame_timer_.start(16ms);
    }
    hud_.refresh();
}

void PlayScreen::show_frame() {
    if (game_.poll()) hud_.refresh();
    const std::chrono::duration<double> pace =
        game_.auto_walking() ? shell().settings().walk_pace() : Steering::pace;
    const double seconds = static_cast<double>(since_frame_.restart()) / 1000;
    motion_.advance(game_.attempt(), seconds, std::min(pace.count(), 0.3),
                    [this](const Moment& moment) { sound_arrival(moment); });
    board_->update();

    const Status status = game_.state().status;
    const double shown_for = motion_.caught_up(game_.attempt()) ? motion_.moment().ending : 0;
    const auto perform = [this](Action action) { act(action); };
    if (card_ == nullptr && status == Status::caught && shown_for > 0.25)
        show_card(caught_card(shell(), perform));
    if (card_ == nullptr && status == Status::won && shown_for > 1)
        show_card(result_card(shell(), perform));
    if (motion_.at_rest(game_.attempt()) && game_.advice() != Advice::thinking) frame_timer_.stop();
}

void PlayScreen::sound_arrival(const Moment& moment) {
    Effect effect = moment.to.eaten != moment.from.eaten ? Effect::cheese : Effect::step;
    if (moment.to.status == Status::caught) effect = Effect::caught;
    if (moment.to.status == Status::won) {
        shell().sound().play(Effect::cheese);
        effect = Effect::clear;
    }
    shell().sound().play(effect);
}

void PlayScreen::show_card(QWidget* panel) {
    if (panel == card_) return;
    setFocus();
    if (QWidget* old = std::exchange(card_, panel)) {
        old->hide();
        old->deleteLater();
    }
    // A player who was caught needs to see how.
    shade_->setVisible(card_ != nullptr && game_.state().status != Status::caught);
    setFocusPolicy(card_ == nullptr ? Qt::StrongFocus : Qt::NoFocus);
    if (card_ == nullptr) return;
    card_->setParent(this);
    place_card();
    card_->show();
    card_->setFocus();
}

void PlayScreen::place_card() {
    shade_->setGeometry(rect());
    if (card_ == nullptr) return;
    card_->ensurePolished();
    QRect place({}, card_->sizeHint().expandedTo(card_->minimumSize()));
    place.moveCenter(rect().center());
    if (game_.state().status == Status::caught) {
        const bool hero_is_low =
            board_->position_of(motion_.moment().hero()).y() > board_->height() / 2.0;
        hero_is_low ? place.moveTop(board_->y()) : place.moveBottom(board_->geometry().bottom());
    }
    card_->setGeometry(place);
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
    place_card();
}

}  // namespace ratrun::desktop
