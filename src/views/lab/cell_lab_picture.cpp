#include "lab/commentary.hpp"
#include "maze/cell_bits.hpp"
#include "views/cell_lines.hpp"
#include "views/lab/lab_picture.hpp"
#include "views/lab/palette.hpp"

namespace ratrun {
namespace {

/// The passages that a generator has opened so far.
CellMaze carved_so_far(const Timeline& timeline) {
    CellMaze maze(timeline.recording().cells->grid());
    for (const Event& event : std::span(timeline.recording().events).first(timeline.step())) {
        if (event.kind == EventKind::carve) CellBits::carve(maze, event.from, event.at);
    }
    return maze;
}

class CellPicture {
public:
    CellPicture(Canvas& canvas, const Rect& area, const LabScene& scene, const LabCamera& camera)
        : canvas_(canvas),
          scene_(scene),
          timeline_(scene.timeline),
          palette_(LabPalette::of(scene.dark)),
          size_(camera.tile),
          placing_(Transform::shift(camera.origin) * Transform::scale(camera.tile)),
          seen_(Rect::at((area.corner() - camera.origin) / camera.tile, area.size() / camera.tile)),
          generating_(timeline_ != nullptr && timeline_->recording().subject == Subject::generator),
          maze_(generating_ ? carved_so_far(*timeline_) : *scene.cells) {}

    void draw() {
        draw_maze();
        if (timeline_ != nullptr && size_ >= 10)
            for_each_seen([&](Point cell) { draw_signs(cell); });
        if (!generating_) {
            const bool aside = shows_numbers();
            const double side = std::max(11.0, size_ * (aside ? 0.22 : 0.5));
            const Vec shift = aside ? Vec{-0.22, 0.26} * size_ : Vec{};
            draw_end_sign(canvas_, Rect::around(middle(maze_.start) + shift, {side, side}), false);
            draw_end_sign(canvas_, Rect::around(middle(maze_.goal) + shift, {side, side}), true);
        }
        if (timeline_ != nullptr && timeline_->current() != nullptr)
            canvas_.stroke(
                Path::disc(middle(timeline_->current()->at), std::max(6.0, size_ * 0.42)),
                {palette_.current, std::clamp(size_ / 14, 2.5, 6.0)});
    }

private:
    void for_each_seen(const auto& visit) const {
        for_each_cell_in(maze_.grid(), seen_.grown(1), [&](Point cell) {
            if (maze_.has(cell)) visit(cell);
        });
    }
    [[nodiscard]] Vec middle(Point cell) const { return placing_(centre(maze_.grid(), cell)); }
    [[nodiscard]] Mark mark(Point cell) const {
        return timeline_ != nullptr ? timeline_->mark(cell) : Mark::none;
    }
    [[nodiscard]] bool shows_numbers() const {
        return size_ >= 28 && timeline_ != nullptr && !generating_ &&
               timeline_->count(EventKind::open) > 0;
    }

    void draw_maze() {
        const CanvasScope scope(canvas_, placing_);
        const CellGrid& grid = maze_.grid();
        const bool is_weave = grid.kind == GridKind::weave;
        const auto walls = [&] {
            draw_cell_walls(canvas_, maze_, seen_,
                            {std::max(0.08, 1 / size_), palette_.wall, palette_.floor});
        };
        if (is_weave) walls();
        for_each_seen([&](Point cell) {
            if (is_weave && mark(cell) == Mark::none) return;
            canvas_.fill(is_weave ? Path::disc(centre(grid, cell), 0.32) : shape_of(grid, cell),
                         palette_.fill(mark(cell)));
        });
        if (!is_weave) walls();

        std::span<const Point> route;
        if (scene_.route != nullptr) route = scene_.route->points;
        if (timeline_ != nullptr && timeline_->recording().route)
            route = std::span(timeline_->recording().route->points)
                        .last(timeline_->count(EventKind::trace));
        canvas_.stroke(line_along(maze_, route),
                       {palette_.line.faded(shows_numbers() ? 0.3 : 1), std::max(0.2, 2 / size_)});
    }

    void draw_signs(Point cell) {
        const Rect place = Rect::around(middle(cell), Vec{size_, size_} * 0.7);
        if (scene_.graph)
            maze_.for_each_way(cell, [&](Point next) {
                canvas_.stroke(Path::line(middle(cell), middle(next)), {palette_.line, size_ / 10});
            });
        if (scene_.graph) canvas_.fill(Path::disc(middle(cell), size_ / 7), palette_.line);
        const Event* arrival = timeline_->arrival(cell);
        if (arrival == nullptr) return;
        draw_mark_sign(canvas_, place, mark(cell), false, palette_);
        const Vec back = middle(arrival->from) - middle(cell);
        if (arrival->from != cell && mark(cell) == Mark::walk)
            canvas_.stroke(Path::line(middle(arrival->from), middle(cell)),
                           {palette_.line, size_ / 9});
        if (!shows_numbers()) return;
        if (arrival->from != cell)
            draw_parent_sign(canvas_, place.grown(size_ * 0.1), back / back.length(), palette_);
        write(canvas_, middle(cell), figure(timeline_->recording().about().rank(*arrival)),
              {std::round(std::max(size_, 40.0) * 0.28), palette_.ink});
    }

    Canvas& canvas_;
    const LabScene& scene_;
    const Timeline* timeline_;
    const LabPalette& palette_;
    double size_;
    Transform placing_;
    Rect seen_;
    bool generating_;
    CellMaze maze_;
};

}  // namespace

void draw_cell_lab(Canvas& canvas, const Rect& area, const LabScene& scene,
                   const LabCamera& camera) {
    CellPicture(canvas, area, scene, camera).draw();
}

}  // namespace ratrun
