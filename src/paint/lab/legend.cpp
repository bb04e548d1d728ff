#include <algorithm>
#include <functional>

#include "files/language.hpp"
#include "lab/commentary.hpp"
#include "lab/script.hpp"
#include "paint/lab/lab_picture.hpp"
#include "paint/lab/palette.hpp"
#include "paint/pens.hpp"

namespace ratrun {
namespace {

struct Entry {
    QString text;
    std::function<void(QPainter&, const QRectF&)> paint{};
};

std::vector<Entry> entries_for(const LabScene& scene) {
    const LabPalette& palette = LabPalette::of(scene.dark);
    std::vector<Entry> entries;
    const auto add_mark = [&](const QString& text, Mark mark, bool backward = false) {
        entries.push_back({text, [&palette, mark, backward](QPainter& painter, const QRectF& box) {
                               painter.fillRect(box, palette.fill(mark));
                               paint_mark_sign(painter, box, mark, backward, palette);
                               painter.setPen(QPen(palette.line, mark == Mark::route ? 5 : 2.5,
                                                   Qt::SolidLine, Qt::FlatCap));
                               if (mark == Mark::walk || mark == Mark::route)
                                   painter.drawLine(QLineF(box.left(), box.center().y(),
                                                           box.right(), box.center().y()));
                           }});
    };
    if (!scene.maze->goals.empty()) {
        for (const bool is_goal : {false, true}) {
            entries.push_back({is_goal ? phrase("goal") : phrase("start"),
                               [=](QPainter& painter, const QRectF& box) {
                                   paint_end_sign(painter, box.adjusted(1, 1, -1, -1), is_goal);
                               }});
        }
    }
    add_mark(phrase("wall"), Mark::wall);
    if (scene.timeline == nullptr) return entries;

    const Recording& recording = scene.timeline->recording();
    const bool generating = recording.subject == Subject::generator;
    const auto has = [&](EventKind kind) { return can_report(recording.algorithm, kind); };
    entries.push_back({phrase("current"), [&palette](QPainter& painter, const QRectF& box) {
                           paint_current_sign(painter, box.adjusted(1, 1, -1, -1), palette);
                       }});
    if (has(EventKind::open)) add_mark(generating ? phrase("listed") : phrase("open"), Mark::open);
    if (has(EventKind::advance)) add_mark(phrase("walk"), Mark::walk);
    if (recording.subject != Subject::all_routes && !has(EventKind::build))
        add_mark(generating ? phrase("in the maze") : phrase("closed"), Mark::closed);
    if (generating) return entries;
    if (recording.algorithm == "bidirectional")
        add_mark(phrase("from the goal"), Mark::closed, true);
    if (has(EventKind::prune)) add_mark(phrase("ruled out"), Mark::pruned);
    if (has(EventKind::trace)) add_mark(phrase("route"), Mark::route);
    if (!has(EventKind::open)) return entries;
    entries.push_back({phrase("to parent"), [&palette](QPainter& painter, const QRectF& box) {
                           paint_parent_sign(painter, box.adjusted(10, -18, 46, 18), {-1, 0},
                                             palette);
                       }});
    entries.push_back({has_f(recording)
                           ? phrase("F in the middle, G above, H below")
                           : phrase("{} in the middle", has_h(recording) ? "H" : "G")});
    return entries;
}

constexpr double line_height = 22;

/// Gives each entry its box, in lines of that width, and returns their height.
double lay_out(double width, const LabScene& scene, const auto& place) {
    const QFontMetricsF metrics(display_font(13));
    QPointF at(12, 0);
    for (const Entry& entry : entries_for(scene)) {
        const double wide = (entry.paint ? line_height : 0) + metrics.horizontalAdvance(entry.text);
        if (at.x() + wide > width - 8) at = {12, at.y() + line_height};
        place(entry, QRectF(at, QSizeF(wide, line_height)));
        at.rx() += wide + 14;
    }
    return at.y() + line_height + 6;
}

}  // namespace

double lab_legend_height(double width, const LabScene& scene) {
    return lay_out(width, scene, [](const Entry&, const QRectF&) {});
}

void paint_lab_legend(QPainter& painter, const QRectF& area, const LabScene& scene) {
    const PainterScope scope(painter);
    painter.translate(area.left(), area.bottom() - lab_legend_height(area.width(), scene));
    painter.setFont(display_font(13));
    lay_out(area.width(), scene, [&](const Entry& entry, const QRectF& box) {
        if (entry.paint) entry.paint(painter, {box.topLeft() + QPointF(0, 3), QSizeF(16, 16)});
        painter.setPen(LabPalette::of(scene.dark).ink);
        painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight, entry.text);
    });
}

}  // namespace ratrun
