#include "flows/lab/panels.hpp"

#include "draw/recording_canvas.hpp"
#include "flows/key.hpp"
#include "views/lab/palette.hpp"

namespace ratrun {

using namespace ui;

Element Panels::view() {
    const auto side = [this](const char* id, std::size_t place) {
        LabPanel& panel = panels_.at(place);
        const auto draw = [&panel](Canvas& onto, Vec size) {
            panel.draw(onto, size);
            panel.draw_pointers(onto);
        };
        return canvas(id, draw, [this, &panel](const Pointer& pointer) { point(panel, pointer); })
            .named(panel.caption + ". " + panel.verdict)
            .wide(180)
            .high(shown > 2 ? 120 : 180);
    };
    Element upper = row({side("view", 0), side("rival-view", 1).shown_if(shown > 1)}, 8);
    Element lower = row({side("third-view", 2), side("fourth-view", 3).shown_if(shown > 3)}, 8);
    Elements rows{std::move(upper).as("views").grown(),
                  std::move(lower).as("views").grown().shown_if(shown > 2)};
    return column(std::move(rows), 8).called("views").grown();
}

void Panels::point(LabPanel& panel, const Pointer& pointer) {
    using enum Pointer::Phase;
    const Vec before = std::exchange(panel.pointer, pointer.at).value_or(pointer.at);
    const bool by_finger = pointer.held == Pointer::Held::finger;
    if (pointer.phase == leave || pointer.phase == zoom) panel.pointer.reset();
    if (pointer.phase == zoom) {
        panel.pan(pointer.shift);
        panel.zoom(pointer.factor, pointer.at);
    }
    if (!panel.pointer || panel.scene.maze == nullptr || pointer.held == Pointer::Held::nothing)
        return;
    if (pointer.phase == Pointer::Phase::press)
        pans_ = pointer.held == Pointer::Held::other_button ||
                !grabs(panel.camera().place_at(pointer.at));
    if (pans_) {
        if (pointer.phase == move) panel.pan(pointer.at - before);
        return;
    }
    if (pointer.phase == Pointer::Phase::press) {
        dragging_ = false;
        // A maze that is zoomed goes on under the margins.
        began_in_margin_ = !panel.maze_area().contains(pointer.at);
    }
    if (began_in_margin_) return;
    const Point tile = panel.camera().place_at(pointer.at);
    const Point began =
        pointer.phase == Pointer::Phase::press ? tile : panel.camera().place_at(before);
    // A finger that has not left its tile may yet be the first of a pinch.
    if (by_finger && pointer.phase != release && tile == began) return;
    if (!std::exchange(dragging_, true)) on_drag(began, true);
    on_drag(tile, false);
}

bool Panels::press(int key, bool shifted) {
    if (const std::optional<int> way = keys::direction_of(key); way && shifted) {
        panels_[0].pan(vec(directions.at(*way)) * -80);
    } else if (key == '+' || key == '=' || key == '-' || key == '0') {
        panels_[0].zoom(key == '0' ? 0 : key == '-' ? 1 / 1.5 : 1.5);
    } else {
        return false;
    }
    return true;
}

void Panels::frame(const Grid& grid) {
    const Point size{grid.width(), grid.height()};
    if (std::exchange(framed_size_, size).value_or(size) != size) zoom_ = {};
}

void Panels::link(LinkOptions& options) {
    if (!options.reads() && zoom_.factor <= 1) return;
    for (const auto& [name, value] :
         {std::pair{"zoom", &zoom_.factor}, {"x", &zoom_.offset.x}, {"y", &zoom_.offset.y}}) {
        int percent = static_cast<int>(std::lround(100 * *value));
        options.keep(name, percent, value == &zoom_.factor ? 100 : -200'000, 200'000);
        if (options.reads()) *value = percent / 100.0;
    }
    if (options.reads()) framed_size_.reset();
}

Document Panels::snapshot(const Graphics& graphics, double pixels_a_unit) {
    const Vec size = panels_[0].size();
    const auto kept = std::make_shared<RecordingCanvas>(graphics, pixels_a_unit);
    kept->fill_box(Rect::at({}, size), LabPalette::of(panels_[0].scene.dark).paper);
    panels_[0].draw(*kept, size);
    return {.size = size,
            .draw = [kept](Canvas& onto, int /*page*/) { kept->replay(onto); },
            .pixels_a_unit = std::max(pixels_a_unit, 1.0)};
}

}  // namespace ratrun
