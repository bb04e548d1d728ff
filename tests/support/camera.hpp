#pragma once

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <random>

/// What a phone does to a page, with Qt's own painting.
namespace ratrun {

struct Camera {
    explicit Camera(unsigned seed) : dice(seed) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(dice() % 1001) / 1000;
    }

    /// Turns the page by up to `degrees`, and moves each corner by up to `skew` of its size.
    QImage warped(const QImage& page, double degrees, double skew, const QColor& table) {
        const QPolygonF corners{{0, 0},
                                {1.0 * page.width(), 0},
                                {1.0 * page.width(), 1.0 * page.height()},
                                {0, 1.0 * page.height()}};
        const int margin = std::max(page.width(), page.height()) / 5;
        const QSize size = page.size() + QSize(margin, margin);
        QTransform turn;
        turn.translate(size.width() / 2.0, size.height() / 2.0)
            .rotate(between(-degrees, degrees))
            .translate(-page.width() / 2.0, -page.height() / 2.0);
        QPolygonF seen = turn.map(corners);
        for (QPointF& corner : seen)
            corner +=
                QPointF{between(-skew, skew) * page.width(), between(-skew, skew) * page.height()};
        QTransform::quadToQuad(corners, seen, view);
        QImage image(size, QImage::Format_RGB32);
        image.fill(table);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
        painter.setTransform(view);
        painter.drawImage(0, 0, page);
        return image;
    }

    QImage shaded(QImage image) {
        QRadialGradient light({between(0, image.width()), between(0, image.height())},
                              std::max(image.width(), image.height()));
        light.setStops({{0, 0xFFFAF0}, {0.5, 0xD0C8B8}, {0.54, 0xA8A090}, {1, 0x787068}});
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.fillRect(image.rect(), light);
        painter.end();
        return image;
    }

    static QImage blurred(const QImage& image, double pixels) {
        return image.scaled(image.size() / pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    static QImage compressed(const QImage& image) {
        QBuffer file;
        image.save(&file, "jpg", 65);
        return QImage::fromData(file.data());
    }

    QImage photograph(const QImage& page, const QColor& table) {
        return compressed(shaded(blurred(warped(page, 5, 0.03, table), 1.8)));
    }

    std::mt19937 dice;
    QTransform view;  ///< From the last page to its picture.
};

/// How far any of `these` lies from the nearest of `those`.
inline double farthest(const QPolygonF& these, const QPolygonF& those) {
    double worst = 0;
    for (const QPointF& point : these) {
        double best = INFINITY;
        for (const QPointF& other : those) best = std::min(best, QLineF(point, other).length());
        worst = std::max(worst, best);
    }
    return worst;
}

}  // namespace ratrun
