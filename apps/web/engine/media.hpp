#pragma once

#include "canvas.hpp"
#include "views/theme.hpp"

namespace ratrun::web {

/// The site's fonts and themes, through the Media of site/media.ts.
class WebMedia : public Graphics, public ThemeStore {
public:
    explicit WebMedia(val media) : media_(std::move(media)) {}

    [[nodiscard]] double measure(std::string_view words, double size) const override;
    [[nodiscard]] bool has_letter(char32_t letter) const override;
    [[nodiscard]] std::optional<Colour> colour_named(std::string_view name) const override;
    [[nodiscard]] bool can_decode(const Art& art) const override { return art.is_svg; }
    [[nodiscard]] Bitmap rasterise(int width, int height,
                                   const Canvas::Drawing& drawing) const override;
    [[nodiscard]] std::string data_url(const Bitmap& bitmap) const override;
    [[nodiscard]] std::string data_url(const Art& art) const override;
    [[nodiscard]] Grid qr_code(const std::string& text) const override;

    [[nodiscard]] std::vector<std::string> roots() const override { return {"themes/"}; }
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
    [[nodiscard]] std::string read(const std::string& path) const override;

    /// A Painter of that many pixels, with the drawing on it.
    [[nodiscard]] val painted(Vec pixels, double scale, const Canvas::Drawing& drawing) const;

private:
    val media_;
};

}  // namespace ratrun::web
