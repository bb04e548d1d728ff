#pragma once

#include <QFont>
#include <QPainter>

namespace ratrun {

inline QPen round_pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

inline QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(colour.alphaF() * static_cast<float>(opacity));
    return colour;
}

inline void paint_shape(QPainter& painter, const QPainterPath& shape, const QBrush& fill,
                        const QPen& edge) {
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawPath(shape);
}

/// The rounded face of the game and its pages, with a Chinese one behind it.
inline QFont display_font(int pixels, QFont::Weight weight = QFont::Bold) {
    QFont font;
    font.setFamilies({"Quicksand", "WenQuanYi Micro Hei"});
    font.setPixelSize(std::max(pixels, 1));
    font.setWeight(weight);
    return font;
}

/// Restores the painter at the end of a scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : painter_(painter) { painter_.save(); }
    ~PainterScope() { painter_.restore(); }
    PainterScope(const PainterScope&) = delete;
    PainterScope& operator=(const PainterScope&) = delete;

private:
    QPainter& painter_;
};

}  // namespace ratrun
