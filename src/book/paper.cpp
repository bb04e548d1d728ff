#include "book/paper.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "formats/codes/code.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// Takes the unit off the end, and gives its size in points, or 0 if it has none.
double take_unit(std::string_view& text) {
    for (const auto& [name, points] : {std::pair<std::string_view, double>{"mm", millimetre},
                                       {"cm", 10 * millimetre},
                                       {"in", 72},
                                       {"inch", 72},
                                       {"inches", 72},
                                       {"\"", 72},
                                       {"pt", 1}}) {
        if (!text.ends_with(name)) continue;
        text = trim(text.substr(0, text.size() - name.size()));
        return points;
    }
    return 0;
}

Vec size_of(std::string_view given) {
    const std::map<std::string, const char*> named{{"a3", "297x420mm"},
                                                   {"a4", "210x297mm"},
                                                   {"a5", "148x210mm"},
                                                   {"letter", "8.5x11in"},
                                                   {"legal", "8.5x14in"}};
    const std::string plain = with_plain_punctuation(given);
    std::string_view text = named.contains(plain) ? named.at(plain) : std::string_view(plain);
    const double unit = take_unit(text);
    const std::vector<std::string_view> sides = split(text, "x");
    const Vec size = sides.size() == 2 && unit > 0
                         ? Vec{length_of(sides[0], unit), length_of(sides[1], unit)}
                         : Vec{-1, -1};
    if (size.x < 0 || size.y < 0)
        fail(
            "'{}' is not a paper size; use a4, a5, a3, letter, legal, or a size such as 6x9in or 148x210mm",
            excerpt(given));
    if (std::min(size.x, size.y) < 69.99 * millimetre ||
        std::max(size.x, size.y) > 5000.01 * millimetre)
        fail("a page's sides must be between 70 mm and 5 m");
    return size;
}

}  // namespace

double length_of(std::string_view text, double usual_unit) {
    text = trim(text);
    const double unit = take_unit(text);
    std::string digits(text);
    std::ranges::replace(digits, ',', '.');
    const double number = parse_number<double>(digits).value_or(-1);
    return std::isfinite(number) && number >= 0 ? number * (unit > 0 ? unit : usual_unit) : -1;
}

Paper Paper::parse(std::string_view size, std::string_view binding) {
    const Paper paper{size_of(size),
                      trim(binding).empty() ? 0 : length_of(lower_case(binding), millimetre)};
    if (paper.binding < 0 || paper.binding > paper.size.x / 4)
        fail("'{}' is not a binding margin; write it as 12mm or 0.5in, up to a quarter of the page",
             excerpt(binding));
    return paper;
}

double Paper::type_scale() const {
    return std::sqrt(std::min(size.x, size.y) / (210 * millimetre));
}

Rect Paper::content(int page) const {
    const double margin = 14 * millimetre * type_scale();
    return Rect::at({}, size).grown(-margin).adjusted(page % 2 == 0 ? binding : 0, 0,
                                                      page % 2 == 0 ? 0 : -binding, 0);
}

Rect Paper::heading(int page) const {
    return Rect::at(content(page).corner(), {content(page).width, 30 * type_scale()});
}

Rect Paper::footer(int page) const {
    return content(page).adjusted(0, content(page).height - 12 * type_scale(), 0, 0);
}

Rect Paper::slot(int page, int per_page, int place) const {
    const double gap = 14 * type_scale();
    const Rect room =
        content(page).adjusted(0, heading(page).height + gap, 0, -footer(page).height - gap / 2);
    const int fewer = per_page >= 4 ? 2 : 1;
    const int across = size.x > size.y ? per_page / fewer : fewer;
    const int down = per_page / across;
    const Vec pitch{(room.width + gap) / across, (room.height + gap) / down};
    const Point at{place % across, place / across};
    return Rect::at(room.corner() + Vec{at.x * pitch.x, at.y * pitch.y}, pitch - Vec{gap, gap});
}

}  // namespace ratrun
