#include "views/book/front_matter.hpp"

#include <algorithm>

#include "book/errands.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

class Matter {
public:
    Matter(Canvas& canvas, const Book& book, int page, const PrintLook& look)
        : canvas_(canvas), book_(book), look_(look), area_(book.layout.paper.content(page)) {}

    void title() {
        centred(0.04, 0.2, title_of(book_), 50);
        centred(0.24, 0.05,
                (book_.puzzles.size() > 1 ? phrase("{} mazes", book_.puzzles.size())
                                          : phrase("One maze")) +
                    (trimmings_.answers ? "  ·  " + phrase("Answers at the back") : ""),
                17);
        sample(band(0.33, 0.52),
               {.width = 7,
                .height = 7,
                .seed = 6,
                .algorithm = "wilson",
                .ends = "47,6-23,6",
                .grid = "round"},
               false);
        centred(0.88, 0.08, trimmings_.author, 24);
    }

    void copyright() {
        const double share = trimmings_.copyright.size() > 600 ? 0.9 : 0.28;
        centred(1 - share, share, trimmings_.copyright, 11);
    }

    void instructions() {
        const auto has = [&](const auto& test) { return std::ranges::any_of(book_.puzzles, test); };
        std::vector<std::string> points{
            phrase("Go in at one arrow, and draw a line to the other. Never cross a wall."),
            phrase("At a dead end, go back to the last fork and try another way."),
            phrase("The stars show how hard a maze is: one is easy, and four is for experts.")};
        if (has([](const Puzzle& puzzle) {
                return puzzle.cells && puzzle.cells->grid().kind == GridKind::weave;
            }))
            points.push_back(
                phrase("Where pipes cross, go straight on, over or under. You cannot turn there."));
        if (has([](const Puzzle& puzzle) { return puzzle.level.has_moving_cats(); }))
            points.push_back(phrase(
                "In a cat puzzle, use coins for yourself and the cats. In its answer, a dot means wait."));
        if (!trimmings_.qr.empty())
            points.push_back(phrase("Scan the square under a maze to play it on a screen."));
        centred(0, 0.09, phrase("How to play"), 34);
        const double type = std::max(least_type, 14.5 * std::min(scale_, area_.height / 700));
        double y = band(0.12, 0).y;
        for (const std::string& point : points) {
            canvas_.fill(Path::star({area_.x + type, y + 0.7 * type}, type / 2), look_.ink);
            y = write_paragraph(canvas_, {area_.x + 2.2 * type, y}, area_.width - 3 * type, point,
                                {type, look_.ink}) +
                0.8 * type;
        }
        const Rect rest = Rect::between({area_.x, y + type}, area_.far_corner() - Vec{0, 2 * type});
        if (rest.y > y && rest.height > 100)
            sample(rest.grown(-0.1 * std::min(rest.width, rest.height)),
                   {.width = 6, .height = 4, .seed = 3, .algorithm = "wilson"}, true);
    }

    void divider(const Sheet& sheet) {
        const auto [easiest, hardest] = std::ranges::minmax_element(
            std::span(book_.puzzles).subspan(sheet.first, sheet.count), {}, &Puzzle::band);
        const std::string& name = book_.layout.section_names.at(sheet.section);
        const std::string bands =
            band_label(easiest->band) +
            (hardest->band == easiest->band ? "" : " – " + band_label(hardest->band));
        centred(0.2, 0.05, phrase("Part {}", sheet.section + 1), 20);
        centred(0.25, 0.16, name.empty() ? bands : name, 48);
        draw_band_stars(canvas_, band(0.45, 0).centre() + Vec{68 * scale_, 0}, 34 * scale_,
                        hardest->band, look_.ink);
        centred(0.49, 0.05, phrase("Mazes {} to {}", sheet.first + 1, sheet.first + sheet.count),
                17);
        figures(0.6, book_.puzzles[sheet.first]);
    }

    void doodle() {
        centred(0, 0.07, phrase("Draw a maze of your own"), 22);
        const double pitch = 10 * millimetre;
        const Rect room = band(0.09, 0.86);
        const Point dots{static_cast<int>(room.width / pitch),
                         static_cast<int>(room.height / pitch)};
        Path marks;
        TileRange{{}, dots}.for_each(
            [&](Point dot) { marks.add(Path::line(vec(dot) * 100, vec(dot) * 100 + Vec{1, 0})); });
        const CanvasScope scope(canvas_, Transform::shift(room.centre() - vec(dots) * pitch / 2) *
                                             Transform::scale(pitch / 100));
        canvas_.stroke(marks, {look_.ink, 6});
    }

    void closing() {
        centred(0.14, 0.12, phrase("Well done!"), 48);
        figures(0.3, book_.puzzles.back());
        centred(0.56, 0.4, trimmings_.closing, 18);
    }

private:
    /// By shares of the page's height.
    [[nodiscard]] Rect band(double top, double height) const {
        return {area_.x, area_.y + top * area_.height, area_.width, height * area_.height};
    }

    void centred(double top, double height, const std::string& words, double size) {
        print_block(canvas_, band(top, height), words, {size * scale_, look_.ink});
    }

    void figures(double top, const Puzzle& puzzle) {
        const double size = std::min(0.2 * area_.height, 0.3 * area_.width);
        const Vec middle = band(top, 0.2).centre();
        const Errand& errand =
            errands()[puzzle.level.is_plain() && look_.theme == nullptr ? puzzle.errand : 0];
        if (!trimmings_.mascots) return;
        look_.draw_figure(canvas_, errand.traveller,
                          Rect::around(middle - Vec{0.6 * size, 0}, {size, size}));
        look_.draw_figure(canvas_, errand.goal,
                          Rect::around(middle + Vec{0.6 * size, 0}, {size, size}));
    }

    void sample(const Rect& frame, const GenerateOptions& recipe, bool solved) {
        const CellMaze maze = generate_cells(recipe);
        PrintLook look = look_;
        look.ends = book_.layout.end_sizes(frame);
        draw_puzzle(canvas_, frame, {.cells = maze, .route = solve_cells(maze).value()}, solved,
                    look);
    }

    Canvas& canvas_;
    const Book& book_;
    const PrintLook& look_;
    Rect area_;
    const BookTrimmings& trimmings_ = book_.layout.trimmings;
    double scale_ = book_.layout.paper.type_scale();
};

}  // namespace

std::string title_of(const Book& book) {
    return book.layout.trimmings.title.empty() ? phrase("Mazes") : book.layout.trimmings.title;
}

void draw_matter(Canvas& canvas, const Book& book, int page, const PrintLook& look) {
    Matter matter(canvas, book, page, look);
    const Sheet& sheet = book.layout.sheets.at(page);
    switch (sheet.kind) {
    case Sheet::Kind::title:
        return matter.title();
    case Sheet::Kind::copyright:
        return matter.copyright();
    case Sheet::Kind::instructions:
        return matter.instructions();
    case Sheet::Kind::divider:
        return matter.divider(sheet);
    case Sheet::Kind::doodle:
        return matter.doodle();
    default:
        return matter.closing();
    }
}

}  // namespace ratrun
