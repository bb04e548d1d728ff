#include "desktop/canvas_widget.hpp"

#include <QtWidgets>

#include "qt/canvas.hpp"

namespace ratrun::desktop {

CanvasWidget::CanvasWidget(App& app, std::string id) : app_(app), id_(std::move(id)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
}

void CanvasWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QtCanvas canvas(painter);
    app_.draw(id_, canvas, {1.0 * width(), 1.0 * height()});
}

bool CanvasWidget::event(QEvent* event) {
    using enum Pointer::Phase;
    static const std::map<QEvent::Type, Pointer::Phase> phases{
        {QEvent::MouseButtonPress, press},
        {QEvent::MouseButtonDblClick, press},
        {QEvent::MouseMove, Pointer::Phase::move},
        {QEvent::MouseButtonRelease, release},
        {QEvent::Wheel, zoom},
        {QEvent::Leave, leave}};
    if (!phases.contains(event->type()) || signalsBlocked()) return QWidget::event(event);
    Pointer pointer{phases.at(event->type())};
    if (const auto* mouse = dynamic_cast<QSinglePointEvent*>(event)) {
        const Qt::MouseButtons buttons = mouse->buttons() | mouse->button();
        pointer.at = {mouse->position().x(), mouse->position().y()};
        if (buttons != Qt::NoButton)
            pointer.held = buttons == Qt::LeftButton ? Pointer::Held::main_button
                                                     : Pointer::Held::other_button;
    }
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        const Element* element = app_.find(id_);
        if (element == nullptr || !element->point) return QWidget::event(event);
        pointer.factor = std::pow(1.25, wheel->angleDelta().y() / 120.0);
    }
    app_.point(id_, pointer);
    return true;
}

}  // namespace ratrun::desktop
