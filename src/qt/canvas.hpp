#pragma once

#include <QPainter>

#include "draw/canvas.hpp"

namespace ratrun {

/// Draws on a widget, an image, a PDF or a printer.
class QtCanvas : public Canvas {
public:
    /// `scale` is the device's own units for each of the canvas's.
    explicit QtCanvas(QPainter& painter, double scale = 1);

    void fill(const Path& path, Colour colour) override;
    void fill_box(const Rect& area, Colour colour) override;
    void stroke(const Path& path, const Pen& pen) override;
    void text(Vec at, std::string_view words, const Lettering& style) override;
    [[nodiscard]] double measure(std::string_view words, double size) const override;
    void sprite(const Art& art, const Rect& area, bool mirrored) override;
    void pixels(const Bitmap& bitmap, const Rect& area) override;
    bool layer(std::uint64_t key, const Rect& area, const Drawing& drawing, bool shown) override;

private:
    void begin_clip(const Rect& area) override;
    void end_clip() override { painter_.restore(); }
    /// Makes the painter draw through this transform onto device pixels.
    void use(const Transform& to_device);
    [[nodiscard]] bool can_keep_pixels() const {
        return pixel_size() > 0 && transform().is_upright();
    }

    QPainter& painter_;
};

/// A new image, filled with `background` and then painted on. Throws std::bad_alloc.
QImage painted_image(QSize size, Colour background, const std::function<void(QPainter&)>& paint);

}  // namespace ratrun
