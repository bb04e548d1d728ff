#include <set>

#include "book/errands.hpp"
#include "text/language.hpp"
#include "views/book/front_matter.hpp"
#include "views/book/pages.hpp"
#include "views/cell_lines.hpp"

namespace ratrun {
namespace {

constexpr double an_inch = 72;

struct CoverColours {
    Colour ground;
    Colour dark;
    Colour accent;
};

/// In the order of `cover_palettes`.
constexpr std::array<CoverColours, cover_palettes.size()> cover_colours{
    {{rgb(0x3FA9E8), rgb(0x14366B), rgb(0xFFD23F)},
     {rgb(0xFFC933), rgb(0x6B2A0E), rgb(0x7FDBFF)},
     {rgb(0xE8558A), rgb(0x521043), rgb(0xFFE066)},
     {rgb(0x4CB368), rgb(0x14452B), rgb(0xFFD98A)},
     {rgb(0x273469), rgb(0x141B3D), rgb(0xF7C548)}}};

Vec cover_size(const BookLayout& layout) {
    return Vec{2 * layout.paper.size.x + layout.cover->spine, layout.paper.size.y} +
           Vec{2, 2} * cover_bleed;
}

/// Up to so many that differ, drawn shapes first.
std::vector<const Puzzle*> showpieces(const Book& book, std::size_t most) {
    std::vector<const Puzzle*> chosen;
    std::set<int> kinds;
    for (const Puzzle& puzzle : book.puzzles) {
        const int kind = puzzle.inlay   ? puzzle.inlay->shape
                         : puzzle.cells ? -2 - static_cast<int>(puzzle.cells->grid().kind)
                                        : -1;
        if (kinds.insert(kind).second) chosen.push_back(&puzzle);
    }
    std::ranges::stable_partition(chosen,
                                  [](const Puzzle* puzzle) { return puzzle->inlay.has_value(); });
    // The first of the shapes are the plainest.
    if (chosen.size() > 2 && chosen[2]->inlay)
        std::rotate(chosen.begin(), chosen.begin() + 1, chosen.end());
    for (std::size_t i = 0; chosen.size() < most; ++i)
        chosen.push_back(&book.puzzles[(book.puzzles.size() - 1 - i % book.puzzles.size())]);
    return chosen;
}

class CoverPainter {
public:
    CoverPainter(Canvas& canvas, const Book& book) : canvas_(canvas), book_(book) {}

    void draw() {
        draw_ground();
        const double spine = layout_.cover->spine;
        // Nothing that matters comes near a cut or a fold.
        const double safe = 0.42 * an_inch;
        draw_back(Rect::at({cover_bleed, cover_bleed}, trim_).grown(-safe));
        draw_spine({cover_bleed + trim_.x, cover_bleed, spine, trim_.y});
        draw_front(Rect::at({cover_bleed + trim_.x + spine, cover_bleed}, trim_).grown(-safe));
    }

private:
    void draw_ground() {
        constexpr double cell = 44;
        const Rect whole = Rect::at({}, cover_size(layout_)).grown(2);
        canvas_.fill(Path::box(whole), colours_.ground);
        const Point cells = tile_under(whole.size() / cell) + Point{3, 3};
        const CellMaze pattern = generate_cells({.width = cells.x,
                                                 .height = cells.y,
                                                 .seed = book_.puzzles.size(),
                                                 .algorithm = "backtracker"});
        const CanvasScope scope(
            canvas_, Transform::shift({-0.8 * cell, -0.8 * cell}) * Transform::scale(cell));
        draw_cell_walls(
            canvas_, pattern, bounds(pattern),
            {.wall_width = 0.3, .wall = colours_.ground.mixed(white, 0.16), .rounding = 0.45});
    }

    void plate(const Path& shape, Colour inside = white) {
        canvas_.fill(shape.moved(Vec{4, 5} * scale_), colours_.dark);
        draw_shape(canvas_, shape, inside, {colours_.dark, 3 * scale_});
    }

    void draw_maze(const Rect& area, const Puzzle& puzzle, bool has_figures) {
        PrintLook look = look_;
        const double figure = std::max(20.0, std::min(area.width, area.height) / 6);
        look.ends = {0.55 * figure, has_figures && layout_.trimmings.mascots ? figure : 0};
        look.rounds_walls = layout_.age() != nullptr && layout_.age()->passage > 7 * millimetre;
        draw_puzzle(canvas_, area, puzzle, false, look);
    }

    void draw_card(Vec middle, Vec size, double degrees, const Puzzle& puzzle,
                   bool has_figures = true) {
        const CanvasScope scope(canvas_, Transform::shift(middle) * Transform::turn(degrees));
        const Rect card = Rect::around({}, size);
        plate(Path::box(card, 12 * scale_));
        draw_maze(card.grown(-0.05 * size.x), puzzle, has_figures);
    }

    void draw_traveller(std::size_t number, Vec middle, double size, bool is_on_plate = false) {
        if (!layout_.trimmings.mascots) return;
        if (is_on_plate) plate(Path::disc(middle, 0.62 * size));
        look_.draw_figure(
            canvas_, errands()[(book_.puzzles[0].errand + number) % errands().size()].traveller,
            Rect::around(middle, {size, size}));
    }

    [[nodiscard]] std::string readers() const {
        const Age* age = layout_.age();
        return age == nullptr        ? ""
               : age == &ages.back() ? phrase("For adults")
                                     : phrase("Ages {}", std::string(age->name));
    }

    void draw_front(const Rect& area) {
        const Rect title{area.x, area.y, area.width, 0.21 * area.height};
        plate(Path::box(title, 22 * scale_));
        print_block(canvas_, title.grown(-12 * scale_), title_of(book_),
                    {84 * scale_, colours_.dark});
        const double line = 40 * scale_;
        const std::string& author = layout_.trimmings.author;
        draw_art(Rect::between({area.x, title.bottom() + 1.15 * line},
                               area.far_corner() - Vec{0, author.empty() ? 0 : 1.15 * line}));

        std::vector<std::string> labels{phrase("{} mazes", book_.puzzles.size())};
        if (!readers().empty()) labels.push_back(readers());
        const double width = 0.36 * area.width;
        double x = area.centre().x - 0.56 * width * static_cast<double>(labels.size() - 1);
        for (const std::string& label : labels)
            draw_label(
                Rect::around({std::exchange(x, x + 1.12 * width), title.bottom() + 0.34 * line},
                             {width, line}),
                label, colours_.accent);
        if (!author.empty())
            draw_label(Rect::around({area.centre().x, area.bottom() - 0.4 * line},
                                    {0.7 * area.width, 0.8 * line}),
                       author, white);
    }

    void draw_label(const Rect& area, const std::string& words, Colour colour) {
        plate(Path::box(area, area.height / 2), colour);
        print_line(canvas_, area.adjusted(area.height / 3, 0, -area.height / 3, 0), words,
                   {0.6 * area.height, colours_.dark});
    }

    void draw_art(const Rect& area) {
        const Vec middle = area.centre();
        const double side = std::min(area.width, area.height);
        const std::string_view layout = cover_layouts.at(layout_.cover->layout);
        if (layout == "picture") {
            draw_card(middle, area.size() * 0.93, -2, *pieces_[0], false);
            for (int i = 0; i < 4; ++i)
                draw_traveller(i,
                               middle + Vec{(area.width / 2 - 0.125 * side) * (i % 2 == 0 ? -1 : 1),
                                            (area.height / 2 - 0.125 * side) * (i < 2 ? -1 : 1)},
                               0.19 * side, true);
        } else if (layout == "pages") {
            const Vec size{std::min(0.48 * area.width, 0.6 * area.height), 0.62 * area.height};
            for (const int way : {-1, 1})
                draw_card(middle + Vec{way * (area.width - 1.1 * size.x) / 2, -0.15 * area.height},
                          size, 6 * way, *pieces_[1 + (way + 1) / 2]);
            draw_card(middle + Vec{0, 0.16 * area.height},
                      {std::min(0.58 * area.width, 0.64 * area.height), 0.66 * area.height}, 0,
                      *pieces_[0]);
        } else {
            plate(Path::disc(middle, 0.385 * side));
            draw_maze(Rect::around(middle, Vec{0.57, 0.6} * side), *pieces_[0], false);
            constexpr int figures = 10;
            for (int i = 0; i < figures; ++i)
                draw_traveller(
                    i, middle + Transform::turn(18 + 360.0 * i / figures)(Vec{0, -0.425 * side}),
                    0.14 * side, true);
        }
    }

    void draw_back(const Rect& area) {
        // The press prints the barcode here, a quarter inch from the spine and the bottom.
        const Vec barcode{2 * an_inch, 1.2 * an_inch};
        const Rect kept = Rect::at(
            Vec{cover_bleed, cover_bleed} + trim_ - barcode - Vec{0.25, 0.25} * an_inch, barcode);
        canvas_.fill(Path::box(kept.grown(3)), white);

        const auto [easiest, hardest] =
            std::ranges::minmax_element(book_.puzzles, {}, &Puzzle::band);
        std::vector<std::string> points{
            phrase("{} mazes", book_.puzzles.size()) + "  ·  " + band_label(easiest->band) +
            (hardest->band == easiest->band ? "" : " – " + band_label(hardest->band))};
        if (const Age* age = layout_.age())
            points.push_back(
                readers() + "  ·  " +
                phrase("Paths at least {} mm wide", std::lround(age->passage / millimetre)));
        if (layout_.has_errands() && layout_.age() != &ages.back())
            points.push_back(phrase("Pictures to colour in"));
        if (layout_.trimmings.answers) points.push_back(phrase("Answers at the back"));
        const double line = 26 * scale_;
        const Rect words{area.x, area.y, area.width, line * static_cast<double>(points.size() + 3)};
        plate(Path::box(words, 18 * scale_));
        print_line(canvas_,
                   {words.x + line, words.y + 0.4 * line, words.width - 2 * line, 1.8 * line},
                   title_of(book_), {1.25 * line, colours_.dark});
        double y = words.y + 2.4 * line;
        for (const std::string& point : points) {
            draw_shape(canvas_, Path::star({words.x + 1.5 * line, y + line / 2}, 0.36 * line),
                       colours_.accent, {colours_.dark, 1.2});
            print_line(
                canvas_,
                {words.x + 2.3 * line, std::exchange(y, y + line), words.width - 3 * line, line},
                point, {0.68 * line, colours_.dark, Align::left});
        }

        const Rect samples = Rect::between({area.x, words.bottom() + 0.6 * line},
                                           {area.right(), kept.y - 0.7 * line});
        const int rows = samples.height > 0.6 * samples.width ? 2 : 1;
        const int columns = rows == 2 && samples.height > 0.85 * samples.width ? 2 : 3;
        const Vec pitch{samples.width / columns, samples.height / rows};
        for (int i = 0; i < rows * columns; ++i)
            draw_card(samples.corner() + Vec{(i % columns + 0.5) * pitch.x,
                                             (vec({0, i / columns}).y + 0.5) * pitch.y},
                      pitch * 0.92, i % 2 == 0 ? -1.5 : 1.5,
                      *pieces_[i % 2 == 0 ? 3 + i / 2 : pieces_.size() - 1 - i / 2]);
        const double size = 0.85 * an_inch;
        for (int i = 0; area.x + (i + 1) * 1.4 * size < kept.x; ++i)
            draw_traveller(4 + i, {area.x + (i + 0.5) * 1.4 * size, area.bottom() - 0.55 * size},
                           0.9 * size, true);
    }

    void draw_spine(const Rect& area) {
        // A press takes no words on a spine of under 80 pages, nor within 1/16 inch of a fold.
        const double size = std::min(24.0, (area.width - an_inch / 8) / 1.15);
        if (book_.pages() < 80 || size < least_type) return;
        canvas_.fill(Path::box(area.adjusted(0, -2 * cover_bleed, 0, 2 * cover_bleed)),
                     colours_.ground);
        const CanvasScope scope(canvas_, Transform::shift(area.centre()) * Transform::turn(90));
        const std::string& author = layout_.trimmings.author;
        print_line(
            canvas_, Rect::around({}, {area.height - 1.5 * an_inch, area.width}),
            title_of(book_) + (author.empty() ? "" : " · " + author),
            {size, cover_palettes.at(layout_.cover->palette) == "night" ? white : colours_.dark});
    }

    Canvas& canvas_;
    const Book& book_;
    const BookLayout& layout_ = book_.layout;
    Vec trim_ = layout_.paper.size;
    double scale_ = std::min(trim_.x / 612, trim_.y / 720);
    CoverColours colours_ = cover_colours.at(layout_.cover->palette);
    PrintLook look_{.ink = colours_.dark, .colours_figures = true};
    std::vector<const Puzzle*> pieces_ = showpieces(book_, 9);
};

}  // namespace

Document cover_of(const std::shared_ptr<const Book>& book) {
    return {cover_size(book->layout),
            [book](Canvas& canvas, int /*page*/) { CoverPainter(canvas, *book).draw(); },
            book->layout.trimmings.title};
}

}  // namespace ratrun
