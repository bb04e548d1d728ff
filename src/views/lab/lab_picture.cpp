#include "views/lab/lab_picture.hpp"

#include <array>
#include <span>

#include "lab/commentary.hpp"
#include "maze/say.hpp"
#include "views/cell_lines.hpp"
#include "views/heat_map.hpp"
#include "views/lab/palette.hpp"

namespace ratrun {
namespace {

// The least size of a tile for each kind of detail.
constexpr double for_signs = 10;
constexpr double for_arrows = 20;
constexpr double for_numbers = 28;
constexpr double for_corners = 40;

/// The passages that a generator has opened so far.
SharedCells carved_so_far(const Timeline& timeline) {
    const auto maze = std::make_shared<CellMaze>(timeline.recording().before.lattice());
    for (const Event& event : std::span(timeline.recording().events).first(timeline.step())) {
        if (event.kind == EventKind::carve) CellBits::carve(*maze, event.from, event.at);
    }
    return maze;
}

class Picture {
public:
    Picture(Canvas& canvas, const Rect& area, const LabScene& scene, const LabCamera& camera)
        : canvas_(canvas), area_(area), scene_(scene), camera_(camera) {}

    void draw() {
        if (visible_.is_empty()) return;
        cells_ ? draw_cells() : draw_tiles();
        if (camera_.tile >= for_signs) {
            if (!generating() && !cells_) draw_grid_lines();
            if (timeline_ != nullptr) for_each_seen([&](Point tile) { draw_signs(tile); });
            if (scene_.graph && generating()) draw_graph();
        }
        draw_route();
        if (timeline_ != nullptr && !generating()) draw_walker(timeline_->recording());
        draw_ends();
        if (has_room_for_numbers()) for_each_seen([&](Point tile) { draw_numbers(tile); });
        if (camera_.tile >= (has_room_for_numbers() ? for_corners : for_numbers))
            for_each_seen([&](Point tile) { draw_cost(tile); });
        if (timeline_ != nullptr && timeline_->current() != nullptr && !scene_.on_paper)
            draw_current(*timeline_->current());
        if (!cells_ && camera_.tile * (generating() ? 2 : 1) >= 24) draw_rulers();
    }

private:
    void for_each_seen(const auto& visit) const {
        if (!cells_) return visible_.for_each(visit);
        for_each_cell_in(camera_.lattice, visible_.area().grown(1), [&](Point cell) {
            if (cells_->has(cell)) visit(cell);
        });
    }
    [[nodiscard]] Transform placing() const {
        return Transform::shift(camera_.origin) * Transform::scale(camera_.tile);
    }
    [[nodiscard]] bool generating() const {
        return timeline_ != nullptr && timeline_->recording().subject == Subject::generator;
    }
    /// Walks have a line through their tiles where listed tiles have numbers.
    [[nodiscard]] bool shows_numbers() const {
        return scene_.shows_distances() ||
               (timeline_ != nullptr && !generating() && timeline_->count(EventKind::open) > 0);
    }
    [[nodiscard]] bool has_room_for_numbers() const {
        return camera_.tile >= for_numbers && shows_numbers();
    }
    [[nodiscard]] Mark mark(Point tile) const {
        if (timeline_ != nullptr) return timeline_->mark(tile);
        return scene_.maze->grid.is_wall(tile) ? Mark::wall : Mark::none;
    }
    [[nodiscard]] int cost(Point tile) const {
        return scene_.terrain != nullptr ? scene_.terrain->at(tile) : 1;
    }

    /// Null unless the distance map is showing, and the tile leads to a goal.
    [[nodiscard]] const Judgement::Distance* distance(Point tile) const {
        if (!scene_.shows_distances()) return nullptr;
        const Judgement::Distance& entry =
            timeline_->recording().judgement.distances[index_of(scene_.maze->grid, tile)];
        return std::isnan(entry.cost) ? nullptr : &entry;
    }

    [[nodiscard]] Colour fill(Point tile) const {
        const Judgement::Distance* known = distance(tile);
        if (known == nullptr) return palette_.fill(mark(tile), cost(tile));
        // Thinned, so that the ink reads on all of it.
        return heat_colour(known->cost / std::max(1.0, timeline_->recording().judgement.farthest))
            .mixed(palette_.floor, scene_.dark ? 0.6 : 0.45);
    }

    [[nodiscard]] Vec middle(Point tile) const { return camera_.rect(tile).centre(); }
    [[nodiscard]] Rect covered() const {
        return camera_.rect(visible_.first) | camera_.rect(visible_.last);
    }

    void draw_cells() {
        const CanvasScope scope(canvas_, placing());
        const CellLook walls{std::max(0.08, 1 / camera_.tile), palette_.wall, palette_.floor};
        // A weave is drawn as pipes, which have a floor of their own.
        const bool is_weave = camera_.lattice.kind == GridKind::weave;
        if (is_weave) draw_cell_walls(canvas_, *cells_, visible_.area(), walls);
        for_each_seen([&](Point cell) {
            if (!is_weave) canvas_.fill(shape_of(camera_.lattice, cell), fill(cell));
            if (is_weave && fill(cell) != palette_.floor)
                canvas_.fill(Path::disc(centre(camera_.lattice, cell), 0.32), fill(cell));
        });
        if (!is_weave) draw_cell_walls(canvas_, *cells_, visible_.area(), walls);
    }

    void draw_tiles() {
        constexpr int most_shapes = 40'000;
        if (canvas_.pixel_size() == 0 && visible_.width() * visible_.height() < most_shapes) {
            canvas_.fill_box(covered(), palette_.floor);
            visible_.for_each([&](Point tile) {
                if (fill(tile) != palette_.floor)
                    canvas_.fill_box(camera_.rect(tile).grown(0.3), fill(tile));
            });
            return;
        }
        std::array<std::uint32_t, static_cast<int>(Mark::route) + 1> colours{};
        for (std::size_t i = 0; i < colours.size(); ++i)
            colours[i] = palette_.fill(static_cast<Mark>(i)).argb;
        const Bitmap image = Bitmap::of_size(visible_.width(), visible_.height());
        std::uint32_t* pixel = image.data.get();
        if (scene_.shows_distances() ||
            (scene_.terrain != nullptr && !scene_.terrain->tiles.empty())) {
            visible_.for_each([&](Point tile) { *pixel++ = fill(tile).argb; });
        } else {
            visible_.for_each(
                [&](Point tile) { *pixel++ = colours[static_cast<int>(mark(tile))]; });
        }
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
        if (const Judgement::Distance* known = distance(tile))
            return draw_arrow(tile, {known->next_x, known->next_y});
        const Event* arrival = timeline_->arrival(tile);
        if (arrival == nullptr) return;
        if (!cells_ || mark(tile) != Mark::open)
            draw_mark_sign(canvas_, camera_.rect(tile), mark(tile), arrival->backward, palette_);
        if (arrival->from == tile || mark(tile) == Mark::pruned) return;
        if (mark(tile) == Mark::walk) {
            canvas_.stroke(Path::line(middle(arrival->from), middle(tile)),
                           {palette_.line, camera_.tile / 9});
        } else if (shows_numbers()) {
            draw_arrow(tile, arrival->from);
        }
    }

    void draw_arrow(Point tile, Point towards) {
        if (camera_.tile < for_arrows || tile == towards) return;
        const Vec way = middle(towards) - middle(tile);
        const double to_the_edge =
            cells_ ? 0.8 * way.length() : std::max(std::abs(way.x), std::abs(way.y));
        draw_parent_sign(canvas_, camera_.rect(tile), way / to_the_edge, palette_);
    }

    void draw_graph() {
        const Pen edge{palette_.line, std::max(2.0, camera_.tile / 10)};
        for_each_seen([&](Point tile) {
            if (cells_)
                cells_->for_each_way(tile, [&](Point next) {
                    canvas_.stroke(Path::line(middle(tile), middle(next)), edge);
                });
            if (cells_ || is_cell(tile) || mark(tile) == Mark::wall) return;
            const Point along = tile.x % 2 == 0 ? Point{1, 0} : Point{0, 1};
            canvas_.stroke(Path::line(middle(tile - along), middle(tile + along)), edge);
        });
        for_each_seen([&](Point tile) {
            if (cells_ || is_cell(tile))
                draw_shape(canvas_, Path::disc(middle(tile), camera_.tile / (cells_ ? 8 : 5)),
                           mark(tile) == Mark::none ? palette_.floor : palette_.line, edge);
        });
    }

    /// A wide body at both ends, and the straight lines of a smoothed route.
    void draw_walker(const Recording& recording) {
        const bool is_over = recording.route && timeline_->step() == timeline_->length();
        const double body = recording.contender.walker.body;
        const Pen pen{rgb(0xE0358B), std::max(0.09, 2 / camera_.tile)};
        const CanvasScope scope(canvas_, placing());
        for (const Point end : {recording.before.start, is_over ? recording.route->points.back()
                                                                : recording.before.start}) {
            if (body > 1) canvas_.stroke(Path::box(Rect::at(vec(end), {body, body}), 0.3), pen);
        }
        if (!is_over) return;
        Path line;
        for (const Point turn : recording.route->waypoints) {
            const Vec at = vec(turn) + Vec{body, body} / 2;
            line.points.empty() ? line.move_to(at) : line.line_to(at);
            canvas_.fill(Path::disc(at, 1.6 * pen.width), pen.colour);
        }
        canvas_.stroke(line, pen);
    }

    void draw_route() {
        std::span<const Point> points;
        if (scene_.route != nullptr) points = scene_.route->points;
        if (timeline_ != nullptr && timeline_->recording().route)
            points = std::span(timeline_->recording().route->points)
                         .last(timeline_->count(EventKind::trace));
        // Under numbers it is a pale band, so that they can still be read.
        const bool pale = has_room_for_numbers();
        const Pen pen{palette_.line.faded(pale ? 0.3 : 1),
                      std::max(2.0, camera_.tile / (pale ? 3 : 5))};
        if (cells_) {
            const CanvasScope scope(canvas_, placing());
            return canvas_.stroke(line_along(*cells_, points),
                                  {pen.colour, pen.width / camera_.tile});
        }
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
        canvas_.stroke(line, pen);
    }

    void draw_ends() {
        const bool aside = has_room_for_numbers();
        const auto draw_end = [&](Point tile, bool is_goal) {
            if (!cells_ && !visible_.contains(tile)) return;
            const double side = std::max(11.0, camera_.tile * (aside ? 0.22 : 0.55));
            const Vec at =
                middle(tile) + (aside ? Vec{-0.27, 0.27} * camera_.rect(tile).width : Vec{});
            draw_end_sign(canvas_, Rect::around(at, {side, side}), is_goal);
        };
        if (!scene_.maze->goals.empty()) draw_end(scene_.maze->start, false);
        for (const Point goal : scene_.maze->goals) draw_end(goal, true);
    }

    void write_number(Vec at, double size, Align align, const std::string& text) {
        write(canvas_, at, text, {std::round(size), palette_.ink, align});
    }

    [[nodiscard]] Rect inside(Point tile) const {
        const double side = cells_ ? 0.4 * camera_.tile : camera_.tile;
        return camera_.rect(tile).adjusted(side * 0.13, side * 0.1, -side * 0.13, -side * 0.1);
    }

    [[nodiscard]] double small_type() const {
        return std::min(camera_.tile * 0.2, 8 + camera_.tile * 0.06);
    }

    void draw_cost(Point tile) {
        if (cost(tile) == 1) return;
        const double size =
            std::max(small_type(), has_room_for_numbers() ? 0 : camera_.tile * 0.26);
        write_number({inside(tile).right(), inside(tile).y + 0.625 * size}, size, Align::right,
                     "×" + spell(cost(tile)));
    }

    void draw_numbers(Point tile) {
        const auto brief = [](double number) { return figure(std::round(10 * number) / 10); };
        const auto draw_main = [&](double number) {
            const std::string text = brief(number);
            write_number(middle(tile),
                         std::max(camera_.tile, for_corners) * (text.size() > 4 ? 0.21 : 0.3),
                         Align::centre, text);
        };
        if (const Judgement::Distance* known = distance(tile)) return draw_main(known->cost);
        const Event* arrival = timeline_->arrival(tile);
        if (arrival == nullptr) return;
        const Algorithm& algorithm = timeline_->recording().about();
        draw_main(algorithm.rank(*arrival));
        if (!algorithm.has_f() || camera_.tile < for_corners) return;
        const double small = small_type() * (arrival->g + arrival->h > 999 ? 0.7 : 1);
        const Vec half_line{0, 0.625 * small};
        const bool names = camera_.tile >= 84;
        write_number(inside(tile).corner() + half_line, small, Align::left,
                     (names ? "G " : "") + brief(arrival->exact_g));
        write_number(inside(tile).far_corner() - half_line, small, Align::right,
                     (names ? "H " : "") + brief(arrival->exact_h));
    }

    void draw_current(const Event& event) {
        const bool about_wall = generating() && !cells_ &&
                                (event.kind == EventKind::carve || event.kind == EventKind::prune);
        const Rect place = camera_.rect(about_wall ? midpoint(event.at, event.from) : event.at);
        draw_current_sign(canvas_,
                          event.kind == EventKind::build ? place | camera_.rect(event.from) : place,
                          palette_);
    }

    void draw_rulers() {
        const int step = generating() ? 2 : 1;
        const double top = std::max(area_.y, covered().y - 19);
        const double left = std::max(area_.x, covered().x - 27);
        canvas_.fill_box({area_.x, top, area_.width, 16}, paper_);
        canvas_.fill_box({left, area_.y, 24, area_.height}, paper_);
        for (int x = visible_.first.x | (step - 1); x <= visible_.last.x; x += step)
            write_number({middle({x, 0}).x, top + 8}, 12, Align::centre, spell(x / step));
        for (int y = visible_.first.y | (step - 1); y <= visible_.last.y; y += step)
            write_number({left + 12, middle({0, y}).y}, 12, Align::centre, spell(y / step));
        canvas_.fill_box(Rect::between(area_.corner(), {left + 24, top + 16}), paper_);
    }

    Canvas& canvas_;
    Rect area_;
    const LabScene& scene_;
    const LabCamera& camera_;
    const Timeline* timeline_ = scene_.timeline;
    const LabPalette& palette_ = LabPalette::of(scene_.dark);
    Colour paper_ = scene_.on_paper ? white : palette_.paper;
    TileRange visible_ =
        TileRange::under(camera_.seen_in(area_)) & TileRange::under(bounds(camera_.lattice));
    /// Null for square tiles.
    SharedCells cells_ =
        scene_.maze->cells && generating() ? carved_so_far(*timeline_) : scene_.maze->cells;
};

}  // namespace

void draw_lab(Canvas& canvas, const Rect& area, const LabScene& scene, const LabCamera& camera) {
    const CanvasScope scope(canvas, {}, area);
    Picture(canvas, area, scene, camera).draw();
}

}  // namespace ratrun
