#pragma once

#include <emscripten/val.h>

#include "draw/graphics.hpp"

namespace ratrun::web {

using emscripten::val;

/// A view of the bytes, good until memory next grows.
inline val view_of(std::string_view bytes) {
    return val(emscripten::typed_memory_view(bytes.size(),
                                             reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// From an ImageData.
Bitmap bitmap_of(const val& image);

/// Draws through a Painter of site/painter.ts: on a canvas element, or into a PDF.
class WebCanvas : public Canvas {
public:
    /// `scale` is pixels for each unit, or 0 where there are no pixels.
    WebCanvas(val painter, double scale)
        : Canvas(Transform::scale(scale > 0 ? scale : 1), scale > 0),
          painter_(std::move(painter)) {}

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
    void end_clip() override;
    void use(const Transform& to_device);
    /// Draws the unit square's picture into `area`.
    void use_for(const Rect& area) {
        use(transform() * Transform::shift(area.corner()) *
            Transform::scale(area.width, area.height));
    }
    void set_path(const Path& path);
    [[nodiscard]] bool can_keep_pixels() const {
        return pixel_size() > 0 && transform().is_upright();
    }

    val painter_;
    std::optional<Transform> used_;
};

}  // namespace ratrun::web
