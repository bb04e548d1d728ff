#include "desktop/lab/transport.hpp"

#include <QtWidgets>
#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace ratrun::desktop {
namespace {

/// Steps a second; the last is instant.
constexpr std::array speeds{1.0, 3.0, 10.0, 30.0, 100.0, 1e3, 1e4, 1e5, 1e12};

}  // namespace

Transport::Transport(std::function<void(int)> moved) : moved_(std::move(moved)) {
    const auto key_button = [this](const QString& text, int key, const QString& tip) {
        QPushButton* made = tool_button(text, [this, key] { handle_key(key); });
        made->setToolTip(tip);
        made->setAccessibleName(tip);
        made->setAutoRepeat(key == Qt::Key_Left || key == Qt::Key_Right);
        return made;
    };
    play_ = key_button({}, Qt::Key_Space, phrase("Play or pause (Space)"));
    play_->setMinimumWidth(64);
    slider_ = slider(0, 0, 0, [this](int step) {
        place_->setText(QString("%1 / %2").arg(step).arg(slider_->maximum()));
        moved_(step);
    });
    slider_->setFocusPolicy(Qt::NoFocus);
    slider_->setAccessibleName(phrase("Timeline"));
    connect(slider_, &QSlider::actionTriggered, this, [this] { set_playing(false); });
    QStringList names;
    for (const double speed : std::span(speeds).first(speeds.size() - 1))
        names << phrase("{} a second", static_cast<int>(speed));
    speed_ = choice(names << phrase("Instant"), 1, [] {});
    speed_->setFocusPolicy(Qt::NoFocus);
    speed_->setToolTip(phrase("Speed (up and down arrows)"));
    place_->setAlignment(Qt::AlignCenter);
    timer_.callOnTimeout([this] { advance(); });
    setLayout(row({key_button("|‹", Qt::Key_Home, phrase("To the beginning (Home)")),
                   key_button(" ‹ ", Qt::Key_Left, phrase("One step back (left arrow)")),
                   play_,
                   key_button(" › ", Qt::Key_Right, phrase("One step (right arrow)")),
                   key_button("›|", Qt::Key_End, phrase("To the end (End)")),
                   {slider_, 1},
                   place_,
                   speed_},
                  6));
    set_playing(false);
}

void Transport::reset(int length) {
    set_playing(false);
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, length);
    slider_->setValue(0);
    slider_->setSingleStep(1);
    slider_->setPageStep(std::max(1, length / 10));
    // As wide as it will ever need, so that the slider does not shift under the mouse.
    place_->setFixedWidth(static_cast<int>(QString::number(length).size()) * 22 + 24);
    place_->setText(QString("0 / %1").arg(length));
}

bool Transport::handle_key(int key) {
    const std::map<int, int> jumps{{Qt::Key_Right, 1},
                                   {Qt::Key_Left, -1},
                                   {Qt::Key_PageDown, slider_->pageStep()},
                                   {Qt::Key_PageUp, -slider_->pageStep()},
                                   {Qt::Key_End, slider_->maximum()},
                                   {Qt::Key_Home, -slider_->maximum()}};
    if (jumps.contains(key)) {
        set_playing(false);
        step_by(jumps.at(key));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + (key == Qt::Key_Up ? 1 : -1), 0,
                                           speed_->count() - 1));
    } else if (key == Qt::Key_Space) {
        if (!timer_.isActive() && slider_->value() == slider_->maximum()) seek(0);
        set_playing(!timer_.isActive());
    } else {
        return false;
    }
    return true;
}

void Transport::set_playing(bool playing) {
    play_->setText(playing ? phrase("Pause") : phrase("Run"));
    playing ? timer_.start(16) : timer_.stop();
    since_frame_.start();
    owed_ = 1;
}

void Transport::step_by(int steps) {
    seek(slider_->value() + steps);
}

void Transport::advance() {
    owed_ += speeds[speed_->currentIndex()] * static_cast<double>(since_frame_.restart()) / 1000;
    const int steps = static_cast<int>(std::min<double>(owed_, slider_->maximum()));
    owed_ -= steps;
    step_by(steps);
    if (slider_->value() == slider_->maximum()) set_playing(false);
}

}  // namespace ratrun::desktop
