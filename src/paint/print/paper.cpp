#include "paint/print/paper.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "formats/code.hpp"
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

/// In points, or negative if it is no length.
double length_of(std::string_view text, double usual_unit) {
    text = trim(text);
    const double unit = take_unit(text);
    std::string digits(text);
    std::ranges::replace(digits, ',', '.');
    const double number = parse_number<double>(digits).value_or(-1);
    return std::isfinite(number) && number >= 0 ? number * (unit > 0 ? unit : usual_unit) : -1;
}

QSizeF size_of(std::string_view given) {
    const std::map<std::string, const char*> named{{"a3", "297x420mm"},
                                                   {"a4", "210x297mm"},
                                                   {"a5", "148x210mm"},
                                                   {"letter", "8.5x11in"},
                                                   {"legal", "8.5x14in"}};
    const std::string plain = with_plain_punctuation(given);
    std::string_view text = named.contains(plain) ? named.at(plain) : std::string_view(plain);
    const double unit = take_unit(text);
    const std::vector<std::string_view> sides = split(text, "x");
    const QSizeF size = sides.size() == 2 && unit > 0
                            ? QSizeF(length_of(sides[0], unit), length_of(sides[1], unit))
                            : QSizeF();
    if (!size.isValid())
        fail(
            "'{}' is not a paper size; use a4, a5, a3, letter, legal, or a size such as 6x9in or 148x210mm",
            excerpt(given));
    if (std::min(size.width(), size.height()) < 69.99 * millimetre ||
        std::max(size.width(), size.height()) > 5000.01 * millimetre)
        fail("a page's sides must be between 70 mm and 5 m");
    return size;
}

}  // namespace

Paper Paper::parse(std::string_view size, std::string_view binding) {
    const Paper paper{size_of(size), length_of(lower_case(binding), millimetre)};
    if (paper.binding < 0 || paper.binding > paper.size.width() / 4)
        fail("'{}' is not a binding margin; write it as 12mm or 0.5in, up to a quarter of the page",
             excerpt(binding));
    return paper;
}

double Paper::type_scale() const {
    return std::sqrt(std::min(size.width(), size.height()) / (210 * millimetre));
}

QRectF Paper::content(int page) const {
    const double margin = 14 * millimetre * type_scale();
    return QRectF({}, size).adjusted(margin + (page % 2 == 0 ? binding : 0), margin,
                                     -margin - (page % 2 == 0 ? 0 : binding), -margin);
}

QRectF Paper::heading(int page) const {
    return {content(page).topLeft(), QSizeF(content(page).width(), 30 * type_scale())};
}

QRectF Paper::footer(int page) const {
    QRectF line = content(page);
    line.setTop(line.bottom() - 12 * type_scale());
    return line;
}

QRectF Paper::slot(int page, int per_page, int place) const {
    const double gap = 14 * type_scale();
    const QRectF room =
        QRectF(heading(page).bottomLeft(), footer(page).topRight()).adjusted(0, gap, 0, -gap / 2);
    const int fewer = per_page >= 4 ? 2 : 1;
    const int across = size.width() > size.height() ? per_page / fewer : fewer;
    const int down = per_page / across;
    const QSizeF pitch((room.width() + gap) / across, (room.height() + gap) / down);
    const Point at{place % across, place / across};
    return {room.topLeft() + QPointF(at.x * pitch.width(), at.y * pitch.height()),
            pitch - QSizeF(gap, gap)};
}

}  // namespace ratrun
