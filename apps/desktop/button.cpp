#include "desktop/button.hpp"

#include <QSvgRenderer>
#include <QtWidgets>

#include "qt/canvas.hpp"
#include "qt/convert.hpp"
#include "qt/disk.hpp"
#include "qt/folders.hpp"

namespace ratrun::desktop {
namespace {

constexpr int margin = 8;
constexpr int spacing = 6;

void draw_icon(QPainter& painter, const std::string& name, const QRectF& area,
               const QColor& colour) {
    static std::map<QRgb, QSvgRenderer> sheets;
    QSvgRenderer& sheet = sheets[colour.rgb()];
    if (!sheet.isValid())
        sheet.load(qt(read_file(shipped_folder() + "/ui/icons.svg"))
                       .replace("currentColor", colour.name())
                       .toUtf8());
    const double scale = area.width() / sheet.viewBoxF().width();
    sheet.render(&painter, qt(name),
                 QTransform(scale, 0, 0, scale, area.x(), area.y())
                     .mapRect(sheet.boundsOnElement(qt(name))));
}

}  // namespace

void Button::show_element(const Element& element) {
    id_ = element.id;
    role_ = element.role;
    icon_ = element.icon;
    hint_ = qt(element.hint);
    has_picture_ = static_cast<bool>(element.draw);
    words_ = qt(element.text);
    setText(QString(words_).replace('&', "&&"));
    setChecked(element.value != 0);
    setToolTip(element.name.empty() && !shows_words() ? words_ : qt(element.name));
    if (has_picture_ && shows_words())
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    update();
}

QFont Button::hint_font() const {
    QFont smaller = font();
    smaller.setPixelSize(std::max(13, smaller.pixelSize() * 2 / 3));
    return smaller;
}

QSize Button::sizeHint() const {
    ensurePolished();
    const int words = fontMetrics().horizontalAdvance(words_) + 2 * margin + 4;
    if (!shows_words()) return role_ == "swatch" ? QSize(46, 50) : QSize(44, 44);
    if (role_ == "stacked") return {words, 56};
    if (has_picture_) return role_ == "strip" ? QSize(words + 130, 56) : QSize(words, 80);
    return QPushButton::sizeHint() + QSize(icon_.empty() ? 0 : icon_side() + spacing, 0);
}

// A key still held from walking must not work a menu that has just appeared.
void Button::keyPressEvent(QKeyEvent* event) {
    event->isAutoRepeat() ? event->ignore() : QPushButton::keyPressEvent(event);
}

void Button::paintEvent(QPaintEvent* event) {
    if (icon_.empty() && !has_picture_) return QPushButton::paintEvent(event);
    QStylePainter painter(this);
    QStyleOptionButton bevel;
    initStyleOption(&bevel);
    bevel.text.clear();
    painter.drawControl(QStyle::CE_PushButton, bevel);
    const Theme& theme = app_.theme();
    const QColor ink = !isEnabled() ? QColor(Qt::gray)
                                    : qt(isChecked() && !has_picture_ ? theme.panel : theme.ink);
    const int inset = has_picture_ && shows_words() ? margin : 3;
    QRectF room =
        QRectF(rect()).adjusted(inset, inset, -inset, -inset - 3).translated(0, isDown() ? 3 : 0);
    const double line = shows_words() ? fontMetrics().height() : 0;
    const double hint_line = hint_.isEmpty() ? 0 : QFontMetrics(hint_font()).height();
    if (has_picture_) {
        const bool is_beside = role_ == "strip";
        const QSizeF size = is_beside ? QSizeF(std::min(1.6 * room.height(), 120.0), room.height())
                                      : room.size() - QSizeF(0, line + hint_line);
        painter.save();
        {
            QtCanvas canvas(painter);
            const CanvasScope scope(canvas, Transform::shift({room.x(), room.y()}));
            app_.draw(id_, canvas, {size.width(), size.height()});
        }
        painter.restore();
        room.adjust(is_beside ? size.width() : 0, is_beside ? 0 : size.height(), 0, 0);
    }
    const double side = icon_.empty() ? 0 : icon_side();
    const bool is_above = role_ == "stacked" || !shows_words();
    const double before = is_above || side == 0 ? 0 : side + spacing;
    const QString words =
        fontMetrics().elidedText(words_, Qt::ElideRight, static_cast<int>(room.width() - before));
    const double left = room.center().x() - (before + fontMetrics().horizontalAdvance(words)) / 2;
    const double top = room.center().y() - (line + hint_line - (is_above ? side : 0)) / 2;
    const QPointF corner = is_above ? QPointF(room.center().x() - side / 2, top - side)
                                    : QPointF(left, top + (line - side) / 2);
    if (side > 0) draw_icon(painter, icon_, {corner, QSizeF(side, side)}, ink);
    painter.setPen(ink);
    painter.setFont(font());
    if (shows_words()) painter.drawText(QRectF(left + before, top, room.width(), line), words);
    painter.setFont(hint_font());
    painter.drawText(QRectF(room.x(), top + line, room.width(), hint_line), Qt::AlignCenter, hint_);
}

}  // namespace ratrun::desktop
