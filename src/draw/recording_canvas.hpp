#pragma once

#include <string>

#include "draw/graphics.hpp"

namespace ratrun {

/// Keeps what is drawn, to be drawn again when the thing shown has moved on, or to be tested.
class RecordingCanvas : public Canvas {
public:
    /// `pixels_a_unit` is that of the canvas that will replay it, or 0.
    RecordingCanvas(const Graphics& graphics, double pixels_a_unit)
        : Canvas(Transform::scale(pixels_a_unit > 0 ? pixels_a_unit : 1), pixels_a_unit > 0),
          graphics_(graphics) {}

    void replay(Canvas& onto) const {
        for (const Drawing& step : steps_) step(onto);
    }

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

    void fill(const Path& path, Colour colour) override {
        keep([=](Canvas& onto) { onto.fill(path, colour); });
    }
    void fill_box(const Rect& area, Colour colour) override {
        keep([=](Canvas& onto) { onto.fill_box(area, colour); });
    }
    void stroke(const Path& path, const Pen& pen) override {
        keep([=](Canvas& onto) { onto.stroke(path, pen); });
    }
    void text(Vec at, std::string_view words, const Lettering& style) override {
        texts_.push_back({std::string(words), placing()(at)});
        keep([=, kept = std::string(words)](Canvas& onto) { onto.text(at, kept, style); });
    }
    [[nodiscard]] double measure(std::string_view words, double size) const override {
        return graphics_.measure(words, size);
    }
    void sprite(const Art& art, const Rect& area, bool mirrored) override {
        sprites_.push_back({art.id, placing()(area)});
        keep([=](Canvas& onto) { onto.sprite(art, area, mirrored); });
    }
    void pixels(const Bitmap& bitmap, const Rect& area) override {
        keep([=](Canvas& onto) { onto.pixels(bitmap, area); });
    }

private:
    void begin_clip(const Rect& area) override {
        steps_.emplace_back([clip = placing()(area)](Canvas& onto) { onto.push({}, clip); });
    }
    void end_clip() override { steps_.emplace_back(&Canvas::pop); }

    void keep(Drawing step) {
        steps_.emplace_back([inner = placing(), step = std::move(step)](Canvas& onto) {
            const CanvasScope scope(onto, inner);
            step(onto);
        });
    }
    [[nodiscard]] Transform placing() const { return unscale_ * transform(); }

    const Graphics& graphics_;
    Transform unscale_ = Transform::scale(1 / transform().right.x);
    std::vector<Drawing> steps_;
    std::vector<Written> texts_;
    std::vector<Placed> sprites_;
};

}  // namespace ratrun
