#include "qt/canvas.hpp"

#include <QPaintEngine>
#include <QPainterPath>

#include "draw/picture_cache.hpp"
#include "qt/convert.hpp"
#include "qt/graphics.hpp"
#include "qt/pictures.hpp"

namespace ratrun {
namespace {

QPainterPath path_of(const Path& path) {
    QPainterPath made;
    made.setFillRule(Qt::WindingFill);
    made.reserve(static_cast<int>(path.points.size()));
    path.for_each([&](Path::Verb verb, const Vec* points) {
        if (verb == Path::Verb::move) made.moveTo(qt(points[0]));
        if (verb == Path::Verb::line) made.lineTo(qt(points[0]));
        if (verb == Path::Verb::curve) made.cubicTo(qt(points[0]), qt(points[1]), qt(points[2]));
        if (verb == Path::Verb::close) made.closeSubpath();
    });
    return made;
}

thread_local PictureCache<QImage> kept_sprites;
thread_local PictureCache<QImage> kept_layers;

}  // namespace

QImage painted_image(QSize size, Colour background, const std::function<void(QPainter&)>& paint) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(background.argb);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return image;
}

QtCanvas::QtCanvas(QPainter& painter, double scale)
    : Canvas(Transform::scale(scale * painter.device()->devicePixelRatioF()),
             painter.paintEngine()->type() == QPaintEngine::Raster),
      painter_(painter) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

void QtCanvas::use(const Transform& to_device) {
    const auto [right, down, origin] =
        Transform::scale(1 / painter_.device()->devicePixelRatioF()) * to_device;
    const QTransform wanted(right.x, right.y, down.x, down.y, origin.x, origin.y);
    if (painter_.worldTransform() != wanted) painter_.setWorldTransform(wanted);
}

void QtCanvas::begin_clip(const Rect& area) {
    painter_.save();
    use(transform());
    painter_.setClipRect(qt(area), Qt::IntersectClip);
}

void QtCanvas::fill(const Path& path, Colour colour) {
    use(transform());
    painter_.fillPath(path_of(path), qt(colour));
}

void QtCanvas::fill_box(const Rect& area, Colour colour) {
    if (!can_keep_pixels()) return fill(Path::box(area), colour);
    use({});
    painter_.fillRect(qt(transform()(area).rounded()).toRect(), qt(colour));
}

void QtCanvas::stroke(const Path& path, const Pen& pen) {
    constexpr std::array caps{Qt::RoundCap, Qt::SquareCap, Qt::FlatCap};
    QPen drawn(qt(pen.colour), pen.width, Qt::SolidLine, caps.at(static_cast<int>(pen.ends)),
               pen.ends == Pen::Ends::round ? Qt::RoundJoin : Qt::MiterJoin);
    if (pen.gap > 0) drawn.setDashPattern({pen.dash, pen.gap});
    use(transform());
    painter_.strokePath(path_of(path), drawn);
}

void QtCanvas::text(Vec at, std::string_view words, const Lettering& style) {
    at.x -= measure(words, style.size) * static_cast<int>(style.align) / 2;
    use(transform() * Transform::shift(at) * Transform::scale(style.size / set_size));
    if (style.outline == 0) {
        painter_.setFont(set_font());
        painter_.setPen(qt(style.colour));
        return painter_.drawText(QPointF(), qt(words));
    }
    QPainterPath letters;
    letters.addText({}, set_font(), qt(words));
    letters.setFillRule(Qt::WindingFill);
    QLinearGradient ink(0, -0.7 * set_size, 0, 0);
    ink.setStops({{0, qt(style.shine.value_or(style.colour))}, {1, qt(style.colour)}});
    painter_.fillPath(letters, ink);
    painter_.strokePath(letters, {ink, style.outline * set_size / style.size, Qt::SolidLine,
                                  Qt::RoundCap, Qt::RoundJoin});
}

double QtCanvas::measure(std::string_view words, double size) const {
    return qt_graphics().measure(words, size);
}

void QtCanvas::sprite(const Art& art, const Rect& area, bool mirrored) {
    const Rect target = transform()(area);
    // Whole device pixels keep it sharp, and one size keeps it from being drawn again as it moves.
    const Rect whole = Rect::at(target.corner().rounded(), target.size().rounded());
    if (!can_keep_pixels() || whole.width < 1 || whole.height < 1) {
        use(mirrored ? transform() * Transform{{-1, 0}, {0, 1}, {2 * area.centre().x, 0}}
                     : transform());
        return paint_art(painter_, art, qt(area));
    }
    const auto render = [&] {
        const QRect all({}, qt(whole).size().toSize());
        const auto paint = [&](QPainter& onto) { paint_art(onto, art, all); };
        return painted_image(all.size(), {}, paint).mirrored(mirrored, false);
    };
    use({});
    painter_.drawImage(qt(whole.corner()),
                       kept_sprites.get(std::hash<std::string>()(art.id) ^ (mirrored ? 1U : 0U),
                                        whole.width, whole.height, render));
}

void QtCanvas::pixels(const Bitmap& bitmap, const Rect& area) {
    const Rect whole = transform()(area).rounded();
    if (can_keep_pixels() && whole.width < bitmap.width) {
        use({});
        painter_.drawImage(qt(whole.corner()),
                           qt(bitmap).scaled(qt(whole).size().toSize(), Qt::IgnoreAspectRatio,
                                             Qt::SmoothTransformation));
    } else {
        use(transform());
        painter_.drawImage(qt(area), qt(bitmap));
    }
}

bool QtCanvas::layer(std::uint64_t key, const Rect& area, const Drawing& drawing, bool shown) {
    const Rect whole = transform()(area).rounded();
    if (!can_keep_pixels() || whole.width < 1 || whole.height < 1)
        return Canvas::layer(key, area, drawing, shown);
    bool drawn = false;
    const QImage& kept = kept_layers.get(key, whole.width, whole.height, [&] {
        drawn = true;
        return painted_image(qt(whole).size().toSize(), {}, [&](QPainter& painter) {
            QtCanvas onto(painter);
            const CanvasScope scope(onto, Transform::shift(-whole.corner()) * transform());
            drawing(onto);
        });
    });
    use({});
    if (shown) painter_.drawImage(qt(whole.corner()), kept);
    return drawn;
}

}  // namespace ratrun
