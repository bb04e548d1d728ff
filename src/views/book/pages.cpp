#include "views/book/pages.hpp"

#include "book/errands.hpp"
#include "text/language.hpp"
#include "views/book/front_matter.hpp"
#include "views/outline.hpp"

namespace ratrun {
namespace {

class PagePainter {
public:
    PagePainter(Canvas& canvas, const Book& book, int page, const PrintLook& look,
                const Graphics& graphics)
        : canvas_(canvas), book_(book), page_(page), look_(look), graphics_(graphics) {}

    void draw() {
        if (sheet_.kind != Sheet::Kind::puzzles && !is_answers_)
            return draw_matter(canvas_, book_, page_, look_);
        draw_heading();
        print_line(canvas_, layout_.paper.footer(page_), spell(page_ + 1),
                   {10 * scale_, look_.ink});
        for (std::size_t place = 0; place < sheet_.count; ++place)
            draw_slot(sheet_.first + place,
                      layout_.paper.slot(page_, sheet_.per_page, static_cast<int>(place)));
    }

private:
    void draw_heading() {
        const Rect line = layout_.paper.heading(page_);
        const Rect right = line.adjusted(line.width * 0.62, 0, 0, 0);
        const std::string& section = layout_.section_names.at(sheet_.section);
        const bool has_right = is_answers_ || layout_.trimmings.name_line;
        print_line(canvas_, line.adjusted(0, 0, has_right ? -line.width * 0.41 : 0, 0),
                   is_answers_ || section.empty() ? layout_.trimmings.title : section,
                   {22 * scale_, look_.ink, has_right ? Align::left : Align::centre});
        if (is_answers_)
            return print_line(canvas_, right, phrase("Answers"),
                              {16 * scale_, look_.ink, Align::right});
        if (!has_right) return;
        const double word = 38 * scale_;
        print_line(canvas_, {right.x, right.y + 5 * scale_, word, right.height}, phrase("Name"),
                   {11 * scale_, look_.ink, Align::left});
        const double y = right.bottom() - 5 * scale_;
        canvas_.stroke(Path::line({right.x + word, y}, {right.right(), y}),
                       {look_.ink, least_line});
    }

    void draw_slot(std::size_t number, const Rect& place) {
        const Puzzle& puzzle = book_.puzzles.at(number);
        const Rect slot = layout_.slot(sheet_.per_page, puzzle.is_turned);
        const CanvasScope scope(canvas_, puzzle.is_turned
                                             ? Transform{{0, -1}, {1, 0}, {place.x, place.bottom()}}
                                             : Transform::shift(place.corner()));
        const Rect frame = layout_.frame_in(slot, is_answers_);
        PrintLook look = look_;
        look.ends = layout_.end_sizes(frame, is_answers_);
        look.wall_width = layout_.wall_width(is_answers_);
        look.rounds_walls = layout_.age() != nullptr && layout_.age()->passage > 7 * millimetre;
        look.colours_figures = !puzzle.level.is_plain() && !look.is_black;
        draw_puzzle(canvas_, frame, puzzle, is_answers_, look);

        const double type = layout_.caption_size(slot);
        print_line(canvas_, {0, 0, slot.width - 4 * type, 1.4 * type},
                   spell(number + 1) + ". " + band_label(puzzle.band),
                   {type, look_.ink, Align::left});
        draw_band_stars(canvas_, {slot.width, 0.7 * type}, type, puzzle.band, look_.ink);
        if (is_answers_) return;
        if (layout_.has_errands())
            print_line(canvas_, {0, 1.4 * type, slot.width, 1.8 * type},
                       translated(errands()[puzzle.level.is_plain() ? puzzle.errand : 0].line),
                       {1.45 * type, look_.ink});
        draw_code(puzzle, slot.adjusted(0, frame.bottom(), 0, 0));
    }

    void draw_code(const Puzzle& puzzle, const Rect& area) {
        constexpr std::size_t most_typed = 70;
        constexpr double line = 9;
        const double width = area.width - layout_.qr_size();
        // It may break at a colon.
        const std::vector<std::string> lines =
            wrapped_lines(canvas_, width, replaced(puzzle.code, ":", ": "), least_type);
        double y = area.bottom() - line * static_cast<double>(lines.size());
        if (layout_.trimmings.codes && puzzle.code.size() <= most_typed && y >= area.y) {
            for (const std::string& part : lines)
                print_line(canvas_, {0, std::exchange(y, y + line), width, line},
                           replaced(part, " ", ""), {least_type, look_.ink, Align::left});
        }
        const std::string address = address_of(puzzle, layout_.trimmings.qr);
        if (address.empty()) return;
        constexpr int quiet_zone = 4;
        const Grid modules = graphics_.qr_code(address);
        const CanvasScope scope(canvas_, Transform::fitting(bounds(modules).grown(quiet_zone),
                                                            area.adjusted(width, 0, 0, 0)));
        canvas_.fill(wall_outline(modules, TileRange::of(modules)), black);
    }

    Canvas& canvas_;
    const Book& book_;
    int page_;
    const PrintLook& look_;
    const Graphics& graphics_;
    const BookLayout& layout_ = book_.layout;
    const Sheet& sheet_ = layout_.sheets.at(page_);
    double scale_ = layout_.paper.type_scale();
    bool is_answers_ = sheet_.kind == Sheet::Kind::answers;
};

}  // namespace

Document document_of(const std::shared_ptr<const Book>& book, const Theme& theme,
                     const Graphics& graphics) {
    const BookTrimmings& trimmings = book->layout.trimmings;
    const auto draw = [book, theme, &graphics](Canvas& canvas, int page) {
        PagePainter(canvas, *book, page, PrintLook::of(book->layout, theme, graphics), graphics)
            .draw();
    };
    return {book->layout.paper.size, draw, trimmings.title, book->pages()};
}

std::string words_of(const Book& book) {
    const BookTrimmings& trimmings = book.layout.trimmings;
    std::string words = trimmings.author + trimmings.copyright + trimmings.closing;
    for (const std::string& name : book.layout.section_names) words += name;
    return words;
}

}  // namespace ratrun
