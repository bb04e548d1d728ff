#include "views/book/printed_puzzle.hpp"

#include "book/errands.hpp"
#include "draw/line_joiner.hpp"
#include "views/cell_lines.hpp"
#include "views/outline.hpp"

namespace ratrun {
namespace {

/// A maze in lines, drawn in the units of its cells.
class LinedMaze {
public:
    LinedMaze(Canvas& canvas, const Puzzle& puzzle, const PuzzleLayout& layout, bool solved,
              const PrintLook& look)
        : canvas_(canvas), puzzle_(puzzle), layout_(layout), look_(look), is_solved_(solved) {
        lines_.wall_width =
            look.wall_width.value_or(usual_wall_width(share_ * layout.cell)) * point_;
        // Among paler walls the answer stands out, even on a printer that has no colours.
        lines_.wall = look.ink.mixed(white, solved && !look.is_black ? 0.4 : 0);
        lines_.rounding = look.rounds_walls && !solved ? 0.4 * share_ : 0;
        lines_.shades_weave = !look.is_black && !puzzle.inlay;
        for (const PuzzleLayout::End& end : layout.ends) {
            if (end.gate) lines_.gates.push_back(*end.gate);
        }
    }

    void draw() {
        if (puzzle_.inlay) {
            draw_in_shape(*puzzle_.inlay);
        } else {
            if (puzzle_.cut_out_rows > 0) draw_cut_out();
            draw_cell_walls(canvas_, maze_, layout_.box, lines_);
        }
        if (is_solved_)
            canvas_.stroke(
                line_along(maze_, puzzle_.route.points, lines_.gates),
                {look_.answer, std::max(least_line * point_, std::min(0.45 * share_, 5 * point_))});
    }

private:
    [[nodiscard]] Colour tint(Colour colour) const {
        return look_.is_black || is_solved_
                   ? white
                   : colour.mixed(white, look_.colours_figures ? 0.25 : 0.6);
    }

    /// Rubs out what was drawn across the gates, as far as `beyond` them.
    void open_gates(double beyond) {
        for (const Gate& gate : lines_.gates) {
            const Vec door = door_of(maze_.grid(), gate.cell, gate.side);
            const Vec out = outwards(maze_.grid(), gate.cell, gate.side);
            canvas_.stroke(Path::line(door - out * 0.2, door + out * (gate.reach + beyond)),
                           {.colour = white,
                            .width = std::max(least_line * point_, share_ - lines_.wall_width),
                            .ends = Pen::Ends::flat});
        }
    }

    // An outline is stroked twice as wide and then filled over, so that it lies wholly outside the
    // floor, and narrows no passage.
    void draw_in_shape(const Inlay& inlay) {
        const std::vector<LineArt::Part>& parts = drawn_shapes().at(inlay.shape).parts;
        const auto first = std::ranges::find_if(parts, &LineArt::Part::holds_maze);
        const auto last =
            std::ranges::find_if(first, parts.end(), std::not_fn(&LineArt::Part::holds_maze));
        const double outline =
            is_solved_ ? 1.5 * point_ : std::max(1.15 * lines_.wall_width, 0.55 * inlay.scale);
        const auto paint = [&](auto from, auto to, const auto& one) {
            const CanvasScope scope(canvas_, inlay.to_cells());
            std::for_each(from, to, one);
        };
        const auto with_pen = [&](double width) {
            return [this, pen = Pen{lines_.wall, std::max(width, least_line * point_) /
                                                     inlay.scale}](const LineArt::Part& part) {
                draw_part(canvas_, part, pen, !look_.is_black && !is_solved_);
            };
        };
        paint(parts.begin(), first, with_pen(0.8 * outline));
        paint(first, last, [&](const LineArt::Part& part) {
            canvas_.stroke(part.path, {lines_.wall, 2 * outline / inlay.scale});
        });
        open_gates(0.2 + 3 * outline);
        paint(first, last, [&](const LineArt::Part& part) {
            canvas_.fill(part.path, tint(part.fill.value_or(white)));
        });
        if (maze_.grid().kind == GridKind::weave) {
            draw_cell_walls(canvas_, maze_, layout_.box, lines_);
        } else {
            LineJoiner walls(bounds(maze_.grid()).centre(), 52, lines_.rounding);
            for (const CellEdge& edge : walls_within(inlay, maze_, lines_.gates)) walls.add(edge);
            walls.stroke(canvas_, {{lines_.wall, lines_.wall_width}});
        }
        paint(last, parts.end(), with_pen(std::min(lines_.wall_width, 0.6 * inlay.scale)));
    }

    /// A bold outline and a shadow set the letters off from their gaps, which would else look like
    /// passages.
    void draw_cut_out() {
        const CellGrid& grid = maze_.grid();
        Path body;
        if (grid.kind == GridKind::square || grid.kind == GridKind::weave) {
            Grid cells(grid.width, grid.height);
            grid.for_each([&](Point cell) {
                cells.set_wall(cell, maze_.has(cell) && cell.y < puzzle_.cut_out_rows);
            });
            body = wall_outline(cells, TileRange::of(cells), 0.05 + lines_.rounding);
        } else {
            grid.for_each([&](Point cell) {
                if (maze_.has(cell)) body.add(shape_of(grid, cell));
            });
        }
        constexpr std::array tints{rgb(0xFFE066), rgb(0x8FD0FA), rgb(0xFFB8CC), rgb(0x9FDD90),
                                   rgb(0xFFB15C)};
        // With no tint to go by, fine letters need the gaps between them inked in.
        const bool is_heavy = look_.is_black && !is_solved_ && layout_.cell < 15;
        const Pen outline{lines_.wall,
                          std::max(least_line * point_,
                                   is_heavy ? 1.02 : std::min(is_solved_ ? 0.4 : 0.5, 9 * point_))};
        canvas_.stroke(body, outline);
        if (!is_solved_ && !is_heavy)
            canvas_.stroke(body.moved(Vec{0.36, 0.36} * outline.width), outline);
        open_gates(0.7);
        Path links;
        grid.for_each([&](Point cell) {
            if (cell.y >= puzzle_.cut_out_rows && maze_.has(cell)) links.add(shape_of(grid, cell));
        });
        canvas_.fill(links, white);
        canvas_.fill(body, tint(tints.at(puzzle_.errand % tints.size())));
    }

    Canvas& canvas_;
    const Puzzle& puzzle_;
    const CellMaze& maze_ = *puzzle_.cells;
    const PuzzleLayout& layout_;
    const PrintLook& look_;
    bool is_solved_;
    double point_ = 1 / layout_.cell;
    double share_ = passage_share(maze_.grid().kind);
    CellLook lines_;
};

}  // namespace

void draw_puzzle(Canvas& canvas, const Rect& frame, const Puzzle& puzzle, bool solved,
                 const PrintLook& look) {
    if (!puzzle.cells) return draw_printed_board(canvas, frame, puzzle, solved, look);
    const PuzzleLayout layout(puzzle, frame, look.ends);
    const Transform placing = Transform::fitting(layout.box, frame);
    const auto& [entrance, exit] = layout.ends;
    const Colour start_ink = look.in_colour(rgb(0x1F9D4C));
    const Colour goal_ink = look.in_colour(look.answer);
    // Walls come second, since a flattened picture has a white ground.
    const auto draw_figures = [&](bool in_gates) {
        const Errand& errand = errands()[look.theme != nullptr ? 0 : puzzle.errand];
        const auto draw = [&](const PuzzleLayout::End& end, std::string_view name, Colour ink,
                              bool mirrored) {
            if (look.ends.figure == 0 || end.gate.has_value() != in_gates) return;
            // With no arrow to point at it, a small figure among walls is easily missed.
            const CellGrid& grid = puzzle.cells->grid();
            const bool is_hub = grid.kind == GridKind::round && end.door == centre(grid, {});
            if (!in_gates && look.theme == nullptr && !look.is_black)
                canvas.fill(Path::disc(placing(end.door), (is_hub ? 0.7 : 0.42) * layout.cell),
                            ink.mixed(white, 0.45));
            look.draw_figure(canvas, name, placing(end.figure), mirrored);
        };
        draw(entrance, errand.traveller, start_ink, entrance.figure.centre().x > entrance.door.x);
        draw(exit, errand.goal, goal_ink, false);
    };
    draw_figures(true);
    {
        const CanvasScope scope(canvas, placing);
        LinedMaze(canvas, puzzle, layout, solved, look).draw();
    }
    draw_figures(false);

    if (entrance.gate) {
        draw_arrow(canvas, placing(entrance.door + entrance.out),
                   placing(entrance.door + entrance.out * 0.1), start_ink);
    } else if (look.ends.figure == 0) {
        canvas.fill(Path::disc(placing(entrance.door), 0.3 * layout.cell), start_ink);
    }
    if (exit.gate) {
        draw_arrow(canvas, placing(exit.door + exit.out * 0.18),
                   placing(exit.door + exit.out * 1.08), goal_ink);
    } else if (look.ends.figure == 0) {
        canvas.fill(Path::star(placing(exit.door), 0.4 * layout.cell), goal_ink);
    }
}

}  // namespace ratrun
