#include "paint/thumbnail.hpp"

#include <QColor>

namespace ratrun {

QImage thumbnail(const Grid& grid, int most, const QColor& floor, const QColor& wall) {
    // An odd stride meets walls and cells in turn, where an even one would see only posts.
    const int stride = ((std::max(grid.width(), grid.height()) + most - 1) / most) | 1;
    QImage image((grid.width() + stride - 1) / stride, (grid.height() + stride - 1) / stride,
                 QImage::Format_Indexed8);
    image.setColorTable({floor.rgba(), wall.rgba()});
    for (int y = 0; y < image.height(); ++y) {
        uchar* const line = image.scanLine(y);
        for (int x = 0; x < image.width(); ++x)
            line[x] = grid.is_wall({x * stride, y * stride}) ? 1 : 0;
    }
    return image;
}

}  // namespace ratrun
