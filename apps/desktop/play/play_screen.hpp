#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "desktop/play/hud.hpp"
#include "desktop/play/motion.hpp"
#include "desktop/ui/screen.hpp"
#include "game/steering.hpp"

namespace ratrun::desktop {

class Board;

/// Passes keys and clicks to the game, and keeps the board, the figures and the sounds up with it.
class PlayScreen : public Screen {
public:
    explicit PlayScreen(Shell& host);

    [[nodiscard]] QString text_to_copy() const override;
    [[nodiscard]] Board& board() const { return *board_; }
    [[nodiscard]] bool is_paused() const { return paused_; }
    [[nodiscard]] bool is_animating() const { return frame_timer_.isActive(); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void act(Action action);
    void steer(Move move, bool running);
    void repeat_held_key();
    void change_walk_speed(bool faster);
    void set_paused(bool paused);
    void changed();
    void show_frame();
    void sound_arrival(const Moment& moment);
    void show_card(QWidget* panel);
    void place_card();
    [[nodiscard]] Steering::IsOpen openings() const;

    Game& game_;
    Motion motion_;
    Steering steering_;
    Hud hud_;
    Board* board_;
    QWidget* shade_;
    QWidget* card_ = nullptr;
    bool paused_ = false;
    QElapsedTimer since_frame_;
    QTimer frame_timer_{this};
    QTimer repeat_timer_{this};
    QTimer walk_timer_{this};
    QTimer clock_timer_{this};
};

}  // namespace ratrun::desktop
