#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <functional>

#include "desktop/ui/widgets.hpp"

namespace ratrun::desktop {

/// Play, pause, step and speed, and the slider that stands for the timeline.
class Transport : public QWidget {
public:
    explicit Transport(std::function<void(int step)> moved);

    /// Rewinds and pauses.
    void reset(int length);
    void seek(int step) { slider_->setValue(step); }
    /// Returns whether the key was one of its own.
    bool handle_key(int key);

private:
    void set_playing(bool playing);
    void step_by(int steps);
    void advance();

    std::function<void(int)> moved_;
    QPushButton* play_;
    QSlider* slider_;
    QLabel* place_ = label({}, "light");
    QComboBox* speed_;
    QTimer timer_{this};
    QElapsedTimer since_frame_;
    double owed_ = 0;  // steps
};

}  // namespace ratrun::desktop
