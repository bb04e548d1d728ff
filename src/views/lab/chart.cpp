#include "views/lab/chart.hpp"

#include "routes/chart.hpp"
#include "text/language.hpp"

namespace ratrun {

std::string grouped(const std::string& digits) {
    constexpr std::size_t most_shown = 120;
    if (digits.size() > most_shown)
        return phrase("{}… ({} digits)", digits.substr(0, 12), digits.size());
    std::string text = digits;
    for (auto at = std::ssize(text) - 3; at > 0 && digits.size() > 4; at -= 3) text.insert(at, " ");
    return text;
}

void draw_length_chart(Canvas& canvas, Vec size, const RouteCount& count, Colour ink) {
    if (count.by_length.empty()) return;
    const std::vector<double> heights = bar_heights(count);
    const Rect plot = Rect::at({}, size).adjusted(0, 16, 0, -18);
    const double width = plot.width / static_cast<double>(heights.size());
    const double gap = width > 5 ? width / 8 : -0.3;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const double height = std::max(1.0, heights[i] * plot.height);
        canvas.fill(Path::box({width * i + gap, plot.bottom() - height, width - 2 * gap, height}),
                    rgb(0x5B7FE0));
    }
    const auto& [steps, routes] =
        count.by_length[std::ranges::max_element(heights) - heights.begin()];
    write(canvas, {size.x / 2, 7.5},
          phrase("Commonest length: {}", steps) +
              (routes.size() < 10 ? " (" + grouped(routes) + ")" : ""),
          {12, ink});
    const double foot = size.y - 7.5;
    write(canvas, {0, foot}, spell(count.by_length.front().steps), {12, ink, Align::left});
    write(canvas, {size.x / 2, foot}, phrase("routes by length"), {12, ink});
    write(canvas, {size.x, foot}, spell(count.by_length.back().steps), {12, ink, Align::right});
}

}  // namespace ratrun
