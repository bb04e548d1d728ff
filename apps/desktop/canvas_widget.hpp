#pragma once

#include <QWidget>

#include "flows/app.hpp"

namespace ratrun::desktop {

/// Shows a canvas element, and passes it the mouse.
class CanvasWidget : public QWidget {
public:
    CanvasWidget(App& app, std::string id);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    App& app_;
    std::string id_;
};

}  // namespace ratrun::desktop
