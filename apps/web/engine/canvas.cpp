#include "canvas.hpp"

#include "draw/picture_cache.hpp"

namespace ratrun::web {
namespace {

using emscripten::typed_memory_view;

PictureCache<val> kept_sprites;
PictureCache<val> kept_layers;

/// An ImageData has red first.
std::uint32_t swap_red_and_blue(std::uint32_t pixel) {
    return (pixel & 0xFF00FF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16;
}

std::string_view bytes_of(const Bitmap& bitmap) {
    return {reinterpret_cast<const char*>(bitmap.data.get()), bitmap.pixels().size_bytes()};
}

}  // namespace

Bitmap bitmap_of(const val& image) {
    const Bitmap bitmap = Bitmap::of_size(image["width"].as<int>(), image["height"].as<int>());
    view_of(bytes_of(bitmap)).call<void>("set", image["data"]);
    std::ranges::transform(bitmap.pixels(), bitmap.data.get(), swap_red_and_blue);
    return bitmap;
}

void WebCanvas::use(const Transform& to_device) {
    if (std::exchange(used_, to_device) == to_device) return;
    const auto [right, down, origin] = to_device;
    painter_.call<void>("place", right.x, right.y, down.x, down.y, origin.x, origin.y);
}

void WebCanvas::set_path(const Path& path) {
    use(transform());
    painter_.call<void>("path",
                        typed_memory_view(path.verbs.size(),
                                          reinterpret_cast<const std::uint8_t*>(path.verbs.data())),
                        typed_memory_view(2 * path.points.size(),
                                          reinterpret_cast<const double*>(path.points.data())));
}

void WebCanvas::begin_clip(const Rect& area) {
    use({});
    const Rect clip = transform()(area);
    painter_.call<void>("clip", clip.x, clip.y, clip.width, clip.height);
}

void WebCanvas::end_clip() {
    painter_.call<void>("unclip");
    used_.reset();
}

void WebCanvas::fill(const Path& path, Colour colour) {
    set_path(path);
    painter_.call<void>("fill", colour.argb);
}

void WebCanvas::fill_box(const Rect& area, Colour colour) {
    if (!can_keep_pixels()) return fill(Path::box(area), colour);
    const Rect whole = transform()(area).rounded();
    use({});
    painter_.call<void>("box", whole.x, whole.y, whole.width, whole.height, colour.argb);
}

void WebCanvas::stroke(const Path& path, const Pen& pen) {
    set_path(path);
    painter_.call<void>("stroke", pen.colour.argb, pen.width, pen.dash * pen.width,
                        pen.gap * pen.width, static_cast<int>(pen.ends));
}

// Painters set all text at a size of 100.
void WebCanvas::text(Vec at, std::string_view words, const Lettering& style) {
    use(transform() * Transform::shift(at) * Transform::scale(style.size / 100));
    painter_.call<void>("text", std::string(words), static_cast<int>(style.align),
                        style.colour.argb, style.shine.value_or(style.colour).argb,
                        style.outline * 100 / style.size);
}

double WebCanvas::measure(std::string_view words, double size) const {
    return painter_.call<double>("measure", std::string(words)) * size / 100;
}

void WebCanvas::sprite(const Art& art, const Rect& area, bool mirrored) {
    const Rect target = transform()(area);
    const Rect whole = Rect::at(target.corner().rounded(), target.size().rounded());
    if (!can_keep_pixels() || whole.width < 1 || whole.height < 1) {
        use_for(mirrored ? Rect{area.right(), area.y, -area.width, area.height} : area);
        return painter_.call<void>("art", art.id);
    }
    const val& kept = kept_sprites.get(
        std::hash<std::string>()(art.id) ^ (mirrored ? 1U : 0U), whole.width, whole.height, [&] {
            const val sheet = painter_.call<val>("sheet", whole.width, whole.height);
            sheet.call<void>("place", mirrored ? -whole.width : whole.width, 0, 0, whole.height,
                             mirrored ? whole.width : 0, 0);
            sheet.call<void>("art", art.id);
            return sheet;
        });
    use({});
    painter_.call<void>("paste", kept, whole.x, whole.y);
}

void WebCanvas::pixels(const Bitmap& bitmap, const Rect& area) {
    const Bitmap swapped = Bitmap::of_size(bitmap.width, bitmap.height);
    std::ranges::transform(bitmap.pixels(), swapped.data.get(), swap_red_and_blue);
    use_for(area);
    painter_.call<void>("pixels", view_of(bytes_of(swapped)), bitmap.width, bitmap.height,
                        area.width < bitmap.width * pixel_size());
}

bool WebCanvas::layer(std::uint64_t key, const Rect& area, const Drawing& drawing, bool shown) {
    const Rect whole = transform()(area).rounded();
    if (!can_keep_pixels() || whole.width < 1 || whole.height < 1)
        return Canvas::layer(key, area, drawing, shown);
    bool drawn = false;
    const val& kept = kept_layers.get(key, whole.width, whole.height, [&] {
        drawn = true;
        const val sheet = painter_.call<val>("sheet", whole.width, whole.height);
        WebCanvas onto(sheet, 1);
        const CanvasScope scope(onto, Transform::shift(-whole.corner()) * transform());
        drawing(onto);
        return sheet;
    });
    use({});
    if (shown) painter_.call<void>("paste", kept, whole.x, whole.y);
    return drawn;
}

}  // namespace ratrun::web
