#include "views/lab/panel.hpp"

#include "lab/commentary.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"
#include "views/lab/notes.hpp"
#include "views/lab/palette.hpp"

namespace ratrun {
namespace {

constexpr double caption_height = 32;
constexpr double verdict_height = 18;
constexpr double largest_tile = 150;

}  // namespace

Rect LabPanel::maze_area() const {
    if (is_low()) return Rect::at({}, size_).adjusted(2, verdict_height + 2, -2, -2);
    return Rect::at({}, size_).adjusted(6, caption_height + (verdict.empty() ? 0 : verdict_height),
                                        -6, -legend_height_ - 4);
}

double LabPanel::whole_tile() const {
    const Vec room = maze_area().size() - (is_tight()      ? Vec{}
                                           : size_.x < 420 ? Vec{34, 20}
                                                           : Vec{60, 30});
    return std::min({std::max(room.x, 20.0) / framed().width,
                     std::max(room.y, 20.0) / framed().height, largest_tile});
}

LabCamera LabPanel::camera() const {
    double tile = whole_tile() * zoom_.factor;
    if (tile > 6) tile = std::floor(tile);
    const Vec middle = framed().centre() + zoom_.offset;
    const Vec clear_of_rulers = is_tight() ? Vec{} : Vec{8, 8};
    return {(maze_area().centre() + clear_of_rulers - middle * tile).rounded(), tile,
            scene.maze->lattice()};
}

void LabPanel::zoom(double factor, std::optional<Vec> fixed) {
    if (scene.maze == nullptr) return;
    const LabCamera before = camera();
    const Vec point = fixed.value_or(maze_area().centre());
    zoom_.factor =
        std::clamp(zoom_.factor * factor, 1.0, std::max(1.0, largest_tile / whole_tile()));
    const LabCamera after = camera();
    pan(point - after.origin - (point - before.origin) / before.tile * after.tile);
}

void LabPanel::pan(Vec by) {
    if (scene.maze == nullptr) return;
    const Vec moved = zoom_.offset - by / camera().tile;
    const Vec reach = zoom_.factor > 1 ? bounds(scene.maze->lattice()).centre() : Vec{};
    zoom_.offset = {std::clamp(moved.x, -reach.x, reach.x), std::clamp(moved.y, -reach.y, reach.y)};
}

void LabPanel::keep_in_sight(Point tile) {
    if (scene.maze == nullptr) return;
    const Rect place = camera().rect(tile);
    if (!maze_area().contains(place.corner()) || !maze_area().contains(place.far_corner()))
        pan(maze_area().centre() - place.centre());
}

std::optional<TileRange> LabPanel::zoomed_part() const {
    if (scene.maze == nullptr || zoom_.factor <= 1) return std::nullopt;
    const TileRange seen = TileRange::under(camera().seen_in(maze_area())) &
                           TileRange::under(bounds(scene.maze->lattice()));
    return seen.is_empty() ? std::nullopt : std::optional(seen);
}

void LabPanel::show(const Timeline& timeline) {
    const Recording& recording = timeline.recording();
    scene.maze = &recording.before;
    scene.timeline = &timeline;
    scene.terrain = &recording.terrain;
    std::vector<std::string> parts{title_of(recording)};
    if (recording.judgement.overestimate) parts.push_back(phrase("H overestimates"));
    if (recording.capped)
        parts.push_back(phrase("only the first {} steps are recorded", timeline.length()));
    caption = joined(parts, "  ·  ");
    if (recording.review) {
        caption = phrase("Your search");
        verdict.clear();
        return;
    }
    verdict = recording.subject == Subject::solver ? translated(ratrun::verdict(timeline)) : "";
}

void LabPanel::draw(Canvas& canvas, Vec size) {
    size_ = size;
    const LabPalette& palette = LabPalette::of(scene.dark);
    canvas.fill(Path::box(Rect::at({}, size), 14), palette.paper);
    if (scene.maze != nullptr) {
        legend_height_ = lab_legend_height(canvas, size.x, scene);
        // In a small panel the maze needs the room more.
        if (legend_height_ > size.y / 6 || is_low()) legend_height_ = 0;
        draw_lab(canvas, maze_area(), scene, camera());
        if (legend_height_ > 0) draw_lab_legend(canvas, size, scene);
    }
    if (is_low())
        return write_within(canvas, {8, 1, size.x - 16, verdict_height},
                            caption + (verdict.empty() ? "" : " · " + verdict),
                            {13, palette.ink, Align::left});
    write_within(canvas, {14, 2, size.x - 28, caption_height - 2}, caption,
                 {16, palette.ink, Align::left});
    write_within(canvas, {14, caption_height - 4, size.x - 28, verdict_height}, verdict,
                 {14, palette.ink, Align::left});
}

void LabPanel::draw_pointers(Canvas& canvas) const {
    if (scene.maze == nullptr) return;
    const LabPalette& palette = LabPalette::of(scene.dark);
    if (cursor) draw_current_sign(canvas, camera().rect(*cursor), palette);
    if (!pointer || !maze_area().contains(*pointer)) return;
    const Point tile = camera().place_at(*pointer);
    if (!scene.maze->grid.contains(tile)) return;
    const std::string text =
        scene.timeline != nullptr ? translated(details(*scene.timeline, tile)) : spell(tile);
    Rect box = Rect::at(*pointer + Vec{12, -34}, {canvas.measure(text, 14) + 18, 26});
    box.x = std::min(box.x, size_.x - 4 - box.width);
    canvas.fill(Path::box(box, 8), palette.ink);
    write(canvas, box.centre(), text, {14, palette.paper});
}

}  // namespace ratrun
