#include "media.hpp"

#include "draw/tiles.hpp"
#include "maze/say.hpp"

namespace ratrun::web {

double WebMedia::measure(std::string_view words, double size) const {
    return WebCanvas(media_["ruler"], 1).measure(words, size);
}

bool WebMedia::has_letter(char32_t letter) const {
    return media_.call<bool>("hasLetter", static_cast<int>(letter));
}

std::optional<Colour> WebMedia::colour_named(std::string_view name) const {
    return Colour{media_.call<std::uint32_t>("colour", std::string(name))};
}

val WebMedia::painted(Vec pixels, double scale, const Canvas::Drawing& drawing) const {
    const val sheet = media_["ruler"].call<val>("sheet", pixels.x, pixels.y);
    WebCanvas canvas(sheet, scale);
    drawing(canvas);
    return sheet;
}

Bitmap WebMedia::rasterise(int width, int height, const Canvas::Drawing& drawing) const {
    return bitmap_of(painted({1.0 * width, 1.0 * height}, 1, drawing).call<val>("image"));
}

std::string WebMedia::data_url(const Bitmap& bitmap) const {
    const Vec size{1.0 * bitmap.width, 1.0 * bitmap.height};
    return painted(size, 1, [&](Canvas& canvas) { canvas.pixels(bitmap, Rect::at({}, size)); })
        .call<std::string>("dataUrl");
}

std::string WebMedia::data_url(const Art& art) const {
    return media_.call<std::string>("dataUrl", art.id);
}

Grid WebMedia::qr_code(const std::string& text) const {
    const val rows = media_.call<val>("qrCode", text);
    Grid modules(rows["length"].as<int>(), rows["length"].as<int>());
    TileRange::of(modules).for_each(
        [&](Point p) { modules.set_wall(p, rows[p.y][p.x].as<bool>()); });
    return modules;
}

std::vector<std::string> WebMedia::list(const std::string& folder) const {
    return emscripten::vecFromJSArray<std::string>(media_.call<val>("list", folder));
}

std::string WebMedia::read(const std::string& path) const {
    const val text = media_.call<val>("read", path);
    if (text.isUndefined()) fail("no such file");
    return text.as<std::string>();
}

}  // namespace ratrun::web
