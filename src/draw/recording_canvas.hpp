#pragma once

#include <string>

#include "draw/graphics.hpp"

namespace ratrun {

/// Keeps what is drawn, to be drawn again when the thing shown has moved on, or to be tested.
class RecordingCanvas : public Canvas {
public:
    /// `pixels_a_unit` is that of the canvas that will replay it, or 0.
    RecordingCanvas(const Graphics& graphics, double pixels_a_unit);

    void replay(Canvas& onto) const;

    struct Written {
        std::string words;
        Vec at;
    };
    struct Placed {
        std::string id;
        Rect area;
    };
    // These are in the units that the recording began with.
    [[nodiscard]] const std::vector<Written>& texts() const { return texts_; }
    [[nodiscard]] const std::vector<Placed>& sprites() const { return sprites_; }

    void fill(const Path& path, Colour colour) override;
    void fill_box(const Rect& area, Colour colour) override;
    void stroke(const Path& path, const Pen& pen) override;
    void text(Vec at, std::string_view words, const Lettering& style) override;
    [[nodiscard]] double measure(std::string_view words, double size) const override;
    void sprite(const Art& art, const Rect& area, bool mirrored) override;
    void pixels(const Bitmap& bitmap, const Rect& area) override;

private:
    void begin_clip(const Rect& area) override;
    void end_clip() override;
    void keep(Drawing step);
    [[nodiscard]] Transform placing() const { return unscale_ * transform(); }

    const Graphics& graphics_;
    Transform unscale_;
    std::vector<Drawing> steps_;
    std::vector<Written> texts_;
    std::vector<Placed> sprites_;
};

}  // namespace ratrun
