#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "draw/bitmap.hpp"
#include "draw/colour.hpp"
#include "draw/path.hpp"

namespace ratrun {

struct Pen {
    Colour colour;
    double width = 1;
    /// Lengths in widths of the pen; with no gap the line is solid.
    double dash = 0;
    double gap = 0;
    enum class Ends : std::uint8_t { round, square, flat } ends = Ends::round;
};

enum class Align : std::uint8_t { left, centre, right };

/// All text is bold Quicksand, with a Chinese face behind it.
struct Lettering {
    double size = 12;
    Colour colour = black;
    Align align = Align::centre;
    double outline = 0;  ///< The width of a pen that fattens the letters.
    /// If set, the colour at the top of capitals, from which it fades down to `colour`.
    std::optional<Colour> shine{};
};

/// Something to draw on: a window, a page, a file or a recording. Drawing is in the units of the
/// current transform, and smoothed unless it says otherwise.
class Canvas {
public:
    using Drawing = std::function<void(Canvas&)>;

    virtual ~Canvas() = default;

    /// Until `pop`. The clip is in the new units.
    void push(const Transform& inner, const std::optional<Rect>& clip = {});
    void pop();
    /// To the device's own units.
    [[nodiscard]] const Transform& transform() const { return levels_.back().transform; }
    /// The side of a device pixel; 0 where there are none, as in SVG and PDF.
    [[nodiscard]] double pixel_size() const {
        return has_pixels_ ? 1 / transform().right.length() : 0;
    }

    virtual void fill(const Path& path, Colour colour) = 0;
    /// With sharp edges, on whole pixels.
    virtual void fill_box(const Rect& area, Colour colour) = 0;
    virtual void stroke(const Path& path, const Pen& pen) = 0;
    /// `at` is on the baseline.
    virtual void text(Vec at, std::string_view words, const Lettering& style) = 0;
    [[nodiscard]] virtual double measure(std::string_view words, double size) const = 0;
    virtual void sprite(const Art& art, const Rect& area, bool mirrored) = 0;
    /// Averaged where it is shrunk, and in sharp squares where it is enlarged.
    virtual void pixels(const Bitmap& bitmap, const Rect& area) = 0;
    /// Shows a drawing that is the same whenever its key is, so a screen may keep it as pixels.
    /// With `shown` false it is only got ready. Returns whether it had to be drawn.
    virtual bool layer(std::uint64_t key, const Rect& area, const Drawing& drawing, bool shown);

protected:
    Canvas(const Transform& base, bool has_pixels) : levels_{{base}}, has_pixels_(has_pixels) {}

    virtual void begin_clip(const Rect& area) = 0;
    virtual void end_clip() = 0;

private:
    struct Level {
        Transform transform;
        bool clips = false;
    };

    std::vector<Level> levels_;
    bool has_pixels_;
};

/// Pops at the end of a scope.
class CanvasScope {
public:
    CanvasScope(Canvas& canvas, const Transform& inner, const std::optional<Rect>& clip = {})
        : canvas_(canvas) {
        canvas.push(inner, clip);
    }
    ~CanvasScope() { canvas_.pop(); }
    CanvasScope(const CanvasScope&) = delete;
    CanvasScope& operator=(const CanvasScope&) = delete;

private:
    Canvas& canvas_;
};

void draw_shape(Canvas& canvas, const Path& shape, Colour inside, const Pen& edge);

/// `at` is half way up the line.
void write(Canvas& canvas, Vec at, std::string_view words, const Lettering& style);

/// One line of a user's text, shrunk if it would not fit.
void write_within(Canvas& canvas, const Rect& area, std::string_view words, Lettering style);

std::vector<std::string> wrapped_lines(const Canvas& canvas, double width, std::string_view words,
                                       double size);

/// Wraps lines at `width`, and returns the y below the last.
double write_paragraph(Canvas& canvas, Vec corner, double width, std::string_view words,
                       Lettering style);

/// Pages for a file or a printer; a picture is one page.
struct Document {
    Vec size;
    std::function<void(Canvas&, int page)> draw;
    std::string title{};
    int pages = 1;
    double pixels_a_unit = 1;
    std::string key{};           ///< For a PNG; see Bitmap.
    int frame_milliseconds = 0;  ///< For an animation, whose pages are its frames.

    /// The last frame is the result, so it stays longer.
    [[nodiscard]] int milliseconds_on(int page) const {
        return page + 1 == pages ? 3000 : frame_milliseconds;
    }
};

}  // namespace ratrun
