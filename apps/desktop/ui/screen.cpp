#include "desktop/ui/screen.hpp"

#include <QtWidgets>

#include "desktop/ui/widgets.hpp"

namespace ratrun::desktop {

void Screen::retire() {
    for (QTimer* timer : findChildren<QTimer*>()) timer->stop();
    setEnabled(false);
}

void Screen::take_focus() {
    first_focus_->setFocus();
}

QBoxLayout* Screen::header(const QString& title) {
    return row({tool_button(
                    phrase("‹ Back (Esc)"), [this] { shell_.go_back(); }, ""),
                label(title, "heading"),
                {}},
               14);
}

void Screen::arrange(QLayout* layout, QWidget* focused) {
    layout->setContentsMargins(16, 10, 16, 12);
    setLayout(layout);
    first_focus_ = focused;
}

void Screen::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = shell_.theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.backdrop);
    QRectF cover(
        {}, theme.natural_size(Sprite::backdrop).scaled(size(), Qt::KeepAspectRatioByExpanding));
    cover.moveCenter(QRectF(rect()).center());
    theme.draw(painter, Sprite::backdrop, cover);
}

void Screen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat()) {
        shell_.go_back();
    } else {
        event->ignore();
    }
}

}  // namespace ratrun::desktop
