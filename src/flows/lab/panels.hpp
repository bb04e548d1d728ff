#pragma once

#include "draw/graphics.hpp"
#include "flows/element.hpp"
#include "flows/link_options.hpp"
#include "views/lab/panel.hpp"

namespace ratrun {

/// The Lab's pictures, up to four, which zoom and pan together.
class Panels {
public:
    [[nodiscard]] Element view();
    /// Returns whether the key was one of its own.
    bool press(int key, bool shifted);
    /// Shows all of a maze whose size is not the last one's.
    void frame(const Grid& grid);
    void link(LinkOptions& options);
    /// What the first shows now, for a file.
    [[nodiscard]] Document snapshot(const Graphics& graphics, double pixels_a_unit);

    LabPanel& operator[](std::size_t side) { return panels_.at(side); }

    std::size_t shown = 1;
    /// A drag from a tile that `grabs` calls `on_drag`. Any other pans.
    std::function<bool(Point tile)> grabs;
    std::function<void(Point tile, bool begins)> on_drag;

private:
    void point(LabPanel& panel, const Pointer& pointer);

    Zoom zoom_;
    std::array<LabPanel, 4> panels_{LabPanel(zoom_), LabPanel(zoom_), LabPanel(zoom_),
                                    LabPanel(zoom_)};
    std::optional<Point> framed_size_;
    bool dragging_ = false;
    bool pans_ = false;
    bool began_in_margin_ = false;
};

}  // namespace ratrun
