#include "draw/recording_canvas.hpp"

namespace ratrun {

RecordingCanvas::RecordingCanvas(const Graphics& graphics, double pixels_a_unit)
    : Canvas(Transform::scale(pixels_a_unit > 0 ? pixels_a_unit : 1), pixels_a_unit > 0),
      graphics_(graphics),
      unscale_(Transform::scale(1 / transform().right.x)) {}

void RecordingCanvas::replay(Canvas& onto) const {
    for (const Drawing& step : steps_) step(onto);
}

void RecordingCanvas::keep(Drawing step) {
    steps_.emplace_back([inner = placing(), step = std::move(step)](Canvas& onto) {
        const CanvasScope scope(onto, inner);
        step(onto);
    });
}

void RecordingCanvas::fill(const Path& path, Colour colour) {
    keep([=](Canvas& onto) { onto.fill(path, colour); });
}

void RecordingCanvas::fill_box(const Rect& area, Colour colour) {
    keep([=](Canvas& onto) { onto.fill_box(area, colour); });
}

void RecordingCanvas::stroke(const Path& path, const Pen& pen) {
    keep([=](Canvas& onto) { onto.stroke(path, pen); });
}

void RecordingCanvas::text(Vec at, std::string_view words, const Lettering& style) {
    texts_.push_back({std::string(words), placing()(at)});
    keep([=, kept = std::string(words)](Canvas& onto) { onto.text(at, kept, style); });
}

double RecordingCanvas::measure(std::string_view words, double size) const {
    return graphics_.measure(words, size);
}

void RecordingCanvas::sprite(const Art& art, const Rect& area, bool mirrored) {
    sprites_.push_back({art.id, placing()(area)});
    keep([=](Canvas& onto) { onto.sprite(art, area, mirrored); });
}

void RecordingCanvas::pixels(const Bitmap& bitmap, const Rect& area) {
    keep([=](Canvas& onto) { onto.pixels(bitmap, area); });
}

void RecordingCanvas::begin_clip(const Rect& area) {
    steps_.emplace_back([clip = placing()(area)](Canvas& onto) { onto.push({}, clip); });
}

void RecordingCanvas::end_clip() {
    steps_.emplace_back(&Canvas::pop);
}

}  // namespace ratrun
