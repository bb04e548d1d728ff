#pragma once

#include "draw/canvas.hpp"
#include "ratrun/error.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

/// What a platform's fonts and codecs can do away from any screen.
class Graphics {
public:
    virtual ~Graphics() = default;

    [[nodiscard]] virtual double measure(std::string_view words, double size) const = 0;
    [[nodiscard]] virtual bool has_letter(char32_t letter) const = 0;
    /// As CSS reads it.
    [[nodiscard]] virtual std::optional<Colour> colour_named(std::string_view name) const = 0;
    [[nodiscard]] virtual bool can_decode(const Art& art) const = 0;
    [[nodiscard]] virtual Bitmap rasterise(int width, int height,
                                           const Canvas::Drawing& drawing) const = 0;
    [[nodiscard]] virtual std::string data_url(const Bitmap& bitmap) const = 0;
    [[nodiscard]] virtual std::string data_url(const Art& art) const = 0;
    /// Its dark squares are the walls.
    [[nodiscard]] virtual Grid qr_code(const std::string& text) const = 0;
};

/// A warning if no font has some letter of the title.
std::optional<Message> missing_letters(const Graphics& graphics, std::string_view title);

}  // namespace ratrun
