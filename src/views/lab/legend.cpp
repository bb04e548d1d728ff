#include "text/language.hpp"
#include "views/lab/lab_picture.hpp"
#include "views/lab/palette.hpp"

namespace ratrun {
namespace {

struct Entry {
    std::string text;
    std::function<void(Canvas&, const Rect&)> draw{};
};

Entry mark_entry(std::string text, const LabPalette& palette, Mark mark, bool backward = false) {
    return {std::move(text), [&palette, mark, backward](Canvas& canvas, const Rect& box) {
                canvas.fill_box(box, palette.fill(mark));
                draw_mark_sign(canvas, box, mark, backward, palette);
                if (mark == Mark::walk || mark == Mark::route)
                    canvas.fill(Path::box(Rect::around(box.centre(),
                                                       {box.width, mark == Mark::route ? 5 : 2.5})),
                                palette.line);
            }};
}

std::vector<Entry> entries_for(const LabScene& scene) {
    const LabPalette& palette = LabPalette::of(scene.dark);
    std::vector<Entry> entries;
    const auto add_mark = [&](std::string text, Mark mark) {
        entries.push_back(mark_entry(std::move(text), palette, mark));
    };
    if (!scene.maze->goals.empty()) {
        for (const bool is_goal : {false, true}) {
            entries.push_back(
                {is_goal ? phrase("goal") : phrase("start"), [=](Canvas& canvas, const Rect& box) {
                     draw_end_sign(canvas, box.grown(-1), is_goal);
                 }});
        }
    }
    add_mark(phrase("wall"), Mark::wall);
    if (scene.terrain != nullptr && !scene.terrain->tiles.empty())
        entries.push_back({phrase("× cost to enter"), [&palette](Canvas& canvas, const Rect& box) {
                               canvas.fill_box(box, palette.fill(Mark::none, 5));
                           }});
    if (scene.timeline == nullptr) return entries;
    const auto arrow = [&palette](Canvas& canvas, const Rect& box) {
        draw_parent_sign(canvas, box.adjusted(10, -18, 46, 18), {-1, 0}, palette);
    };
    if (scene.shows_distances()) {
        entries.insert(entries.end(), {{phrase("next step"), arrow},
                                       {phrase("{} in the middle", phrase("cost to the goal"))}});
        return entries;
    }

    const Recording& recording = scene.timeline->recording();
    const Algorithm& algorithm = recording.about();
    const bool generating = recording.subject == Subject::generator;
    entries.push_back({phrase("current"), [&palette](Canvas& canvas, const Rect& box) {
                           draw_current_sign(canvas, box.grown(-1), palette);
                       }});
    if (algorithm.reports(EventKind::open))
        add_mark(generating ? phrase("listed") : phrase("open"), Mark::open);
    if (algorithm.reports(EventKind::advance)) add_mark(phrase("walk"), Mark::walk);
    if (recording.subject != Subject::all_routes && !algorithm.reports(EventKind::build))
        add_mark(generating ? phrase("in the maze") : phrase("closed"), Mark::closed);
    if (generating) return entries;
    if (algorithm.from_both_ends)
        entries.push_back(mark_entry(phrase("from the goal"), palette, Mark::closed, true));
    if (algorithm.reports(EventKind::prune)) add_mark(phrase("ruled out"), Mark::pruned);
    if (algorithm.reports(EventKind::trace)) add_mark(phrase("route"), Mark::route);
    if (!algorithm.reports(EventKind::open)) return entries;
    entries.push_back({phrase("to parent"), arrow});
    entries.push_back({algorithm.has_f()
                           ? phrase("F in the middle, G above, H below")
                           : phrase("{} in the middle", algorithm.priority_letter())});
    return entries;
}

constexpr double line_height = 22;
constexpr double type = 13;

/// Gives each entry its box, in lines of that width, and returns their height.
double lay_out_legend(const Canvas& canvas, double width, const LabScene& scene,
                      const auto& place) {
    Vec at{12, 0};
    for (const Entry& entry : entries_for(scene)) {
        const double wide = (entry.draw ? line_height : 0) + canvas.measure(entry.text, type);
        if (at.x + wide > width - 8) at = {12, at.y + line_height};
        place(entry, Rect::at(at, {wide, line_height}));
        at.x += wide + 14;
    }
    return at.y + line_height + 6;
}

}  // namespace

double lab_legend_height(const Canvas& canvas, double width, const LabScene& scene) {
    return lay_out_legend(canvas, width, scene, [](const Entry&, const Rect&) {});
}

void draw_lab_legend(Canvas& canvas, Vec size, const LabScene& scene) {
    const CanvasScope scope(
        canvas, Transform::shift({0, size.y - lab_legend_height(canvas, size.x, scene)}));
    lay_out_legend(canvas, size.x, scene, [&](const Entry& entry, const Rect& box) {
        if (entry.draw) entry.draw(canvas, {box.x, box.y + 3, 16, 16});
        write(canvas, {box.right(), box.centre().y}, entry.text,
              {type, LabPalette::of(scene.dark).ink, Align::right});
    });
}

}  // namespace ratrun
