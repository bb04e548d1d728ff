#include "views/lab/lab_picture.hpp"

#include <array>
#include <span>

#include "maze/say.hpp"
#include "views/lab/palette.hpp"

namespace ratrun {
namespace {

// The least size of a tile for each kind of detail.
constexpr double for_signs = 10;
constexpr double for_arrows = 20;
constexpr double for_numbers = 40;

class Picture {
public:
    Picture(Canvas& canvas, const Rect& area, const LabScene& scene, const LabCamera& camera)
        : canvas_(canvas),
          area_(area),
          scene_(scene),
          camera_(camera),
          timeline_(scene.timeline),
          palette_(LabPalette::of(scene.dark)),
          visible_(TileRange{camera.tile_at(area.corner()), camera.tile_at(area.far_corner())} &
                   TileRange::of(scene.maze->grid)) {}

    void draw() {
        if (visible_.is_empty()) return;
        draw_fills();
        if (camera_.tile >= for_signs) {
            if (!generating()) draw_grid_lines();
            if (timeline_ != nullptr) visible_.for_each([&](Point tile) { draw_signs(tile); });
            if (scene_.graph && generating()) draw_graph();
        }
        draw_route();
        draw_ends();
        if (has_room_for_numbers()) visible_.for_each([&](Point tile) { draw_numbers(tile); });
        if (timeline_ != nullptr && timeline_->current() != nullptr)
            draw_current(*timeline_->current());
        if (camera_.tile * (generating() ? 2 : 1) >= 24) draw_rulers();
    }

private:
    [[nodiscard]] bool generating() const {
        return timeline_ != nullptr && timeline_->recording().subject == Subject::generator;
    }
    /// Walks have a line through their tiles where listed tiles have numbers.
    [[nodiscard]] bool shows_numbers() const {
        return timeline_ != nullptr && !generating() && timeline_->count(EventKind::open) > 0;
    }
    [[nodiscard]] bool has_room_for_numbers() const {
        return camera_.tile >= for_numbers && shows_numbers();
    }
    [[nodiscard]] Mark mark(Point tile) const {
        if (timeline_ != nullptr) return timeline_->mark(tile);
        return scene_.maze->grid.is_wall(tile) ? Mark::wall : Mark::none;
    }
    [[nodiscard]] Vec middle(Point tile) const { return camera_.rect(tile).centre(); }
    [[nodiscard]] Rect covered() const {
        return camera_.rect(visible_.first) | camera_.rect(visible_.last);
    }

    void draw_fills() {
        constexpr int most_shapes = 40'000;
        if (canvas_.pixel_size() == 0 && visible_.width() * visible_.height() < most_shapes) {
            canvas_.fill_box(covered(), palette_.floor);
            visible_.for_each([&](Point tile) {
                if (mark(tile) != Mark::none)
                    canvas_.fill_box(camera_.rect(tile).grown(0.3), palette_.fill(mark(tile)));
            });
            return;
        }
        std::array<std::uint32_t, static_cast<int>(Mark::route) + 1> colours{};
        for (std::size_t i = 0; i < colours.size(); ++i)
            colours[i] = palette_.fill(static_cast<Mark>(i)).argb;
        const Bitmap image = Bitmap::of_size(visible_.width(), visible_.height());
        std::uint32_t* pixel = image.data.get();
        visible_.for_each([&](Point tile) { *pixel++ = colours[static_cast<int>(mark(tile))]; });
        canvas_.pixels(image, covered());
    }

    void draw_grid_lines() {
        const Rect all = covered();
        const Colour colour = palette_.wall.faded(0.3);
        for (int x = 0; x <= visible_.width(); ++x)
            canvas_.fill_box({std::round(all.x + x * camera_.tile), all.y, 1, all.height}, colour);
        for (int y = 0; y <= visible_.height(); ++y)
            canvas_.fill_box({all.x, std::round(all.y + y * camera_.tile), all.width, 1}, colour);
    }

    void draw_signs(Point tile) {
        const Event* arrival = timeline_->arrival(tile);
        if (arrival == nullptr) return;
        draw_mark_sign(canvas_, camera_.rect(tile), mark(tile), arrival->backward, palette_);
        if (arrival->from == tile || mark(tile) == Mark::pruned) return;
        if (mark(tile) == Mark::walk) {
            canvas_.stroke(Path::line(middle(arrival->from), middle(tile)),
                           {palette_.line, camera_.tile / 9});
        } else if (camera_.tile >= for_arrows && shows_numbers()) {
            draw_parent_sign(canvas_, camera_.rect(tile),
                             vec(directions[direction_to(tile, arrival->from)]), palette_);
        }
    }

    void draw_graph() {
        const Pen edge{palette_.line, std::max(2.0, camera_.tile / 10)};
        visible_.for_each([&](Point tile) {
            if (is_cell(tile) || mark(tile) == Mark::wall) return;
            const Point along = tile.x % 2 == 0 ? Point{1, 0} : Point{0, 1};
            canvas_.stroke(Path::line(middle(tile - along), middle(tile + along)), edge);
        });
        visible_.for_each([&](Point tile) {
            if (is_cell(tile))
                draw_shape(canvas_, Path::disc(middle(tile), camera_.tile / 5),
                           mark(tile) == Mark::none ? palette_.floor : palette_.line, edge);
        });
    }

    void draw_route() {
        std::span<const Point> points;
        if (scene_.route != nullptr) points = scene_.route->points;
        if (timeline_ != nullptr && timeline_->recording().route)
            points = std::span(timeline_->recording().route->points)
                         .last(timeline_->count(EventKind::trace));
        const TileRange near = visible_.grown(1);
        Path line;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (!near.contains(points[i])) continue;
            const Vec at = middle(points[i]);
            if (i == 0 || !near.contains(points[i - 1])) {
                line.move_to(at);
            } else if (i + 1 == points.size() || camera_.tile > 2 ||
                       (line.points.back() - at).length() > 3) {
                line.line_to(at);
            }
        }
        // Under numbers it is a pale band, so that they can still be read.
        const bool pale = has_room_for_numbers();
        canvas_.stroke(line, {palette_.line.faded(pale ? 0.3 : 1),
                              std::max(2.0, camera_.tile / (pale ? 3 : 5))});
    }

    void draw_ends() {
        const bool aside = has_room_for_numbers();
        const auto draw_end = [&](Point tile, bool is_goal) {
            if (!visible_.contains(tile)) return;
            const double side = std::max(11.0, camera_.tile * (aside ? 0.22 : 0.55));
            const Vec at = middle(tile) + (aside ? Vec{-0.27, 0.27} * camera_.tile : Vec{});
            draw_end_sign(canvas_, Rect::around(at, {side, side}), is_goal);
        };
        if (!scene_.maze->goals.empty()) draw_end(scene_.maze->start, false);
        for (const Point goal : scene_.maze->goals) draw_end(goal, true);
    }

    void write_number(Vec at, double size, Align align, const std::string& text) {
        write(canvas_, at, text, {std::round(size), palette_.ink, align});
    }

    void draw_numbers(Point tile) {
        const Event* arrival = timeline_->arrival(tile);
        if (arrival == nullptr) return;
        const Priority priority = timeline_->recording().about().priority;
        const double side = camera_.tile;
        const Rect box =
            camera_.rect(tile).adjusted(side * 0.13, side * 0.1, -side * 0.13, -side * 0.1);
        const auto named = [&](const char* letter, int number) {
            return (side >= 84 ? letter : "") + spell(number);
        };
        const int main =
            (priority != Priority::g ? arrival->h : 0) + (priority != Priority::h ? arrival->g : 0);
        const double shrink = main > 999 ? 0.7 : 1;
        write_number(box.centre(), side * 0.3 * shrink, Align::centre, spell(main));
        if (priority != Priority::f) return;
        const double small = std::min(side * 0.2, 8 + side * 0.06) * shrink;
        const Vec half_line{0, 0.625 * small};
        write_number(box.corner() + half_line, small, Align::left, named("G ", arrival->g));
        write_number(box.far_corner() - half_line, small, Align::right, named("H ", arrival->h));
    }

    void draw_current(const Event& event) {
        const bool about_wall =
            generating() && (event.kind == EventKind::carve || event.kind == EventKind::prune);
        const Rect place = camera_.rect(about_wall ? midpoint(event.at, event.from) : event.at);
        draw_current_sign(canvas_,
                          event.kind == EventKind::build ? place | camera_.rect(event.from) : place,
                          palette_);
    }

    void draw_rulers() {
        const int step = generating() ? 2 : 1;
        const double top = std::max(area_.y, covered().y - 19);
        const double left = std::max(area_.x, covered().x - 27);
        canvas_.fill_box({area_.x, top, area_.width, 16}, palette_.paper);
        canvas_.fill_box({left, area_.y, 24, area_.height}, palette_.paper);
        for (int x = visible_.first.x | (step - 1); x <= visible_.last.x; x += step)
            write_number({middle({x, 0}).x, top + 8}, 12, Align::centre, spell(x / step));
        for (int y = visible_.first.y | (step - 1); y <= visible_.last.y; y += step)
            write_number({left + 12, middle({0, y}).y}, 12, Align::centre, spell(y / step));
        canvas_.fill_box(Rect::between(area_.corner(), {left + 24, top + 16}), palette_.paper);
    }

    Canvas& canvas_;
    Rect area_;
    const LabScene& scene_;
    const LabCamera& camera_;
    const Timeline* timeline_;
    const LabPalette& palette_;
    TileRange visible_;
};

}  // namespace

void draw_lab(Canvas& canvas, const Rect& area, const LabScene& scene, const LabCamera& camera) {
    const CanvasScope scope(canvas, {}, area);
    Picture(canvas, area, scene, camera).draw();
}

}  // namespace ratrun
