#include "views/pages.hpp"

#include "book/puzzle_layout.hpp"
#include "text/language.hpp"
#include "views/plain.hpp"

namespace ratrun {
namespace {

void draw_answer(Canvas& canvas, const PuzzleLayout& layout, Route route, double room) {
    if (route.points.empty()) return;
    const PuzzleLayout::End& first = layout.ends.front();
    const PuzzleLayout::End& last = layout.ends.back();
    if (route.points.front() == first.cell && first.gate != first.cell)
        route.points.insert(route.points.begin(), first.gate);
    if (route.points.back() == last.cell && last.gate != last.cell)
        route.points.push_back(last.gate);
    // Mid grey on a black and white printer, and thicker than any wall.
    draw_plain_route(canvas, route, rgb(0xE8604C), 1.3 * room);
}

/// Returns the area that it covers.
Rect draw_puzzle(Canvas& canvas, const Rect& frame, const Puzzle& puzzle, bool solved,
                 const Theme& theme) {
    const PuzzleLayout layout(puzzle.maze, frame);
    const Rect covered = Rect::around(frame.centre(), layout.box.size() * layout.tile);
    const CanvasScope scope(canvas, Transform::shift(covered.corner()) *
                                        Transform::scale(layout.tile) *
                                        Transform::shift(-layout.box.corner()));
    Grid opened = layout.maze.grid;
    for (const PuzzleLayout::End& end : layout.ends) opened.set_wall(end.gate, false);
    const PlainLook look{layout.thin, std::min(0.26, 2.6 / layout.tile)};
    draw_plain_walls(canvas, opened, look);
    if (!layout.thin)
        canvas.stroke(Path::box(bounds(opened)), {.colour = look.wall,
                                                  .width = std::min(0.2, 1.5 / layout.tile),
                                                  .ends = Pen::Ends::square});
    if (solved) draw_answer(canvas, layout, puzzle.route, layout.thin ? 2 - look.wall_width : 1);
    for (const PuzzleLayout::End& end : layout.ends)
        theme.draw(canvas, end.is_start ? Sprite::hero : Sprite::goal, end.place,
                   end.is_start && end.gate.x > end.cell.x);
    return covered;
}

void draw_heading(Canvas& canvas, const Book& book, int page, bool is_answers) {
    const Rect line = book.paper.heading(page);
    const double scale = book.paper.type_scale();
    const Rect right = line.adjusted(line.width * 0.62, 0, 0, 0);
    write_within(canvas, line.adjusted(0, 0, -line.width * 0.41, 0),
                 book.title.empty() ? phrase("Help the mouse find the cheese") : book.title,
                 {22 * scale, black, Align::left});
    if (is_answers) {
        write_within(canvas, right, phrase("Answers"), {16 * scale, black, Align::right});
        return;
    }
    const double word = 38 * scale;
    write_within(canvas, {right.x, right.y + 5 * scale, word, right.height}, phrase("Name"),
                 {11 * scale, black, Align::left});
    canvas.fill(Path::box({right.x + word, right.bottom() - 5 * scale, right.width - word, 0.6}),
                black);
}

void draw_slot(Canvas& canvas, const Book& book, std::size_t number, const Rect& slot, bool solved,
               const Theme& theme) {
    const Puzzle& puzzle = book.puzzles[number];
    const double type = 12 * book.paper.type_scale();
    const Rect frame = book.frame_in(slot);
    const Rect covered = draw_puzzle(canvas, frame, puzzle, solved, theme);
    // Captions keep to the maze, however little of the slot it fills.
    const double left = std::min(covered.x, slot.centre().x - std::min(slot.width / 2, 6 * type));
    const Rect above{left, covered.y - (frame.y - slot.y), 2 * (slot.centre().x - left),
                     frame.y - slot.y};
    const Band band = puzzle.difficulty.band();
    write_within(canvas, above.adjusted(0, 0, -4 * type, 0),
                 spell(number + 1) + ". " + band_label(band), {type, black, Align::left});
    write_within(canvas, {above.x, covered.bottom(), above.width, slot.bottom() - frame.bottom()},
                 puzzle.code, {7, black, Align::left});
    for (int star = 0; star < 4; ++star) {
        draw_shape(canvas,
                   Path::star({above.right() - (3.5 - star) * type, above.centre().y}, type * 0.42),
                   star <= static_cast<int>(band) ? black : white, {black, 0.6});
    }
}

}  // namespace

void draw_page(Canvas& canvas, const Book& book, int page, const Theme& theme) {
    const bool is_answers = page >= book.puzzle_pages();
    const int per_page = is_answers ? book.answers_per_page() : book.per_page;
    const std::size_t first =
        std::size_t{1} * per_page * (is_answers ? page - book.puzzle_pages() : page);
    draw_heading(canvas, book, page, is_answers);
    write_within(canvas, book.paper.footer(page), spell(page + 1), {10 * book.paper.type_scale()});
    for (int place = 0; place < per_page && first + place < book.puzzles.size(); ++place)
        draw_slot(canvas, book, first + place, book.paper.slot(page, per_page, place), is_answers,
                  theme);
}

Document document_of(const std::shared_ptr<const Book>& book, const Theme& theme) {
    return {book->paper.size,
            [=](Canvas& canvas, int page) { draw_page(canvas, *book, page, theme); }, book->title,
            book->pages()};
}

}  // namespace ratrun
