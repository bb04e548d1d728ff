#include "draw/svg.hpp"

#include <array>
#include <iterator>
#include <map>

#include <fmt/format.h>

#include "text/letters.hpp"

namespace ratrun {
namespace {

std::string escaped(std::string_view text) {
    return replaced(replaced(replaced(printable(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

/// SVG 1.1 has no colours with alpha.
std::string paint(const char* property, Colour colour) {
    std::string text = fmt::format(R"( {}="{}")", property, rgb(colour.argb).css());
    if (colour.alpha() < 255)
        text += fmt::format(R"( {}-opacity="{:.3g}")", property, colour.alpha() / 255.0);
    return text;
}

std::string sides(const Rect& area) {
    return fmt::format(R"( x="{:.7g}" y="{:.7g}" width="{:.7g}" height="{:.7g}")", area.x, area.y,
                       area.width, area.height);
}

class SvgCanvas : public Canvas {
public:
    explicit SvgCanvas(const Graphics* graphics) : Canvas({}, false), graphics_(graphics) {}

    void fill(const Path& path, Colour colour) override {
        if (begin_path(path)) end_element(paint("fill", colour));
    }

    void fill_box(const Rect& area, Colour colour) override {
        body += "<rect";
        end_element(sides(area) + paint("fill", colour));
    }

    void stroke(const Path& path, const Pen& pen) override {
        if (!begin_path(path)) return;
        constexpr std::array caps{"round", "square", "butt"};
        put(R"( fill="none" stroke-width="{:.5g}" stroke-linecap="{}" stroke-linejoin="{}")",
            pen.width, caps[static_cast<int>(pen.ends)],
            pen.ends == Pen::Ends::round ? "round" : "miter");
        if (pen.gap > 0)
            put(R"( stroke-dasharray="{:.4g} {:.4g}")", pen.dash * pen.width, pen.gap * pen.width);
        end_element(paint("stroke", pen.colour));
    }

    void text(Vec at, std::string_view words, const Lettering& style) override {
        constexpr std::array anchors{"start", "middle", "end"};
        put(R"(<text x="{:.7g}" y="{:.7g}" font-size="{:.5g}" text-anchor="{}"{}{})", at.x, at.y,
            style.size, anchors[static_cast<int>(style.align)], paint("fill", style.colour),
            placing());
        if (style.outline > 0)
            put(R"({} stroke-width="{:.5g}" stroke-linejoin="round")",
                paint("stroke", style.colour), style.outline);
        put(">{}</text>\n", escaped(words));
    }

    [[nodiscard]] double measure(std::string_view words, double size) const override {
        return graphics_ != nullptr ? graphics_->measure(words, size) : 0;
    }

    // As an image, a theme's SVG can run no script and fetch nothing.
    void sprite(const Art& art, const Rect& area, bool mirrored) override {
        constexpr double side = 100;
        const auto [entry, is_new] = sprites_.try_emplace(art.id, sprites_.size());
        if (is_new) {
            put(R"(<defs><image id="s{}"{} preserveAspectRatio="none" xlink:href="{}"/></defs>)",
                entry->second, sides({0, 0, side, side}), graphics_->data_url(art));
        }
        const CanvasScope scope(
            *this,
            Transform::shift({mirrored ? area.right() : area.x, area.y}) *
                Transform::scale((mirrored ? -area.width : area.width) / side, area.height / side));
        put(R"(<use xlink:href="#s{}")", entry->second);
        end_element("");
    }

    void pixels(const Bitmap& bitmap, const Rect& area) override {
        put(R"(<image preserveAspectRatio="none" image-rendering="optimizeSpeed" xlink:href="{}")",
            graphics_->data_url(bitmap));
        end_element(sides(area));
    }

    std::string body;

private:
    template <class... Values>
    void put(fmt::format_string<Values...> pattern, Values&&... values) {
        fmt::format_to(std::back_inserter(body), pattern, std::forward<Values>(values)...);
    }

    [[nodiscard]] std::string placing() const {
        const auto [right, down, origin] = transform();
        if (transform() == Transform{}) return "";
        return fmt::format(
            R"svg( transform="matrix({:.7g} {:.7g} {:.7g} {:.7g} {:.7g} {:.7g})")svg", right.x,
            right.y, down.x, down.y, origin.x, origin.y);
    }

    bool begin_path(const Path& path) {
        if (path.verbs.empty()) return false;
        body += R"(<path d=")";
        path.for_each([&](Path::Verb verb, const Vec* points) {
            body += "MLCZ"[static_cast<int>(verb)];
            const int count = verb == Path::Verb::curve ? 3 : verb == Path::Verb::close ? 0 : 1;
            for (int i = 0; i < count; ++i)
                put("{}{:.7g} {:.7g}", i > 0 ? " " : "", points[i].x, points[i].y);
        });
        body += '"';
        return true;
    }

    void end_element(const std::string& attributes) { body += attributes + placing() + "/>\n"; }

    void begin_clip(const Rect& area) override {
        put(R"svg(<clipPath id="c{0}"><rect{1}{2}/></clipPath><g clip-path="url(#c{0})">)svg",
            ++clips_, sides(area), placing());
    }
    void end_clip() override { body += "</g>\n"; }

    const Graphics* graphics_;
    std::map<std::string, std::size_t> sprites_;
    int clips_ = 0;
};

std::string page_as_svg(const Document& document, int page, const Graphics* graphics) {
    SvgCanvas canvas(graphics);
    canvas.body = fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0:.7g}" height="{1:.7g}" viewBox="0 0 {0:.7g} {1:.7g}" font-family="Quicksand, 'WenQuanYi Micro Hei', sans-serif" font-weight="bold">
<title>{2}</title>
)",
        document.size.x, document.size.y,
        escaped(document.title.empty() ? "Ratrun" : one_line(document.title)));
    document.draw(canvas, page);
    return std::move(canvas.body += "</svg>\n");
}

}  // namespace

std::string svg_of(const Document& document, int page, const Graphics& graphics) {
    return page_as_svg(document, page, &graphics);
}

std::string svg_of(const Document& shapes) {
    return page_as_svg(shapes, 0, nullptr);
}

}  // namespace ratrun
