#include "views/book/pages.hpp"

#include "draw/tiles.hpp"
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
        write_within(canvas_, layout_.paper.footer(page_), spell(page_ + 1),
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
        write_within(canvas_, line.adjusted(0, 0, has_right ? -line.width * 0.41 : 0, 0),
                     is_answers_ || section.empty() ? title_of(book_, look_.theme) : section,
                     {22 * scale_, look_.ink, has_right ? Align::left : Align::centre});
        if (is_answers_)
            return write_within(canvas_, right, phrase("Answers"),
                                {16 * scale_, look_.ink, Align::right});
        if (!has_right) return;
        const double word = 38 * scale_;
        write_within(canvas_, {right.x, right.y + 5 * scale_, word, right.height}, phrase("Name"),
                     {11 * scale_, look_.ink, Align::left});
        canvas_.fill(
            Path::box({right.x + word, right.bottom() - 5 * scale_, right.width - word, 0.6}),
            look_.ink);
    }

    void draw_slot(std::size_t number, const Rect& slot) {
        const Puzzle& puzzle = book_.puzzles.at(number);
        const double type = (sheet_.per_page == 1 ? 14 : 12) * scale_;
        const Rect frame = layout_.frame_in(slot, is_answers_);
        const Rect covered = draw_puzzle(canvas_, frame, puzzle, is_answers_,
                                         {look_.theme, look_.ink, look_.mascots && !is_answers_});
        // Captions keep to the maze, however little of the slot it fills.
        const double left =
            std::min(covered.x, slot.centre().x - std::min(slot.width / 2, 8 * type));
        const Rect above{left, covered.y - (frame.y - slot.y), 2 * (slot.centre().x - left),
                         frame.y - slot.y};
        write_within(canvas_, above.adjusted(0, 0, -4 * type, 0),
                     spell(number + 1) + ". " + band_label(puzzle.band),
                     {type, look_.ink, Align::left});
        draw_band_stars(canvas_, {above.right(), above.centre().y}, type, puzzle.band, look_.ink);
        if (is_answers_) return;

        const Rect below{above.x, covered.bottom(), above.width, slot.bottom() - frame.bottom()};
        constexpr std::size_t most_typed = 70;
        if (layout_.trimmings.codes && puzzle.code.size() <= most_typed)
            write_within(canvas_, below.adjusted(0, 0, -layout_.qr_size(), 0), puzzle.code,
                         {7, look_.ink, Align::left});
        if (const std::string address = address_of(puzzle, layout_.trimmings.qr);
            !address.empty()) {
            const Grid modules = graphics_.qr_code(address);
            const CanvasScope scope(
                canvas_,
                Transform::fitting(bounds(modules),
                                   below.adjusted(below.width - layout_.qr_size() + 5, 5, 0, 0)));
            canvas_.fill(wall_outline(modules, TileRange::of(modules)), black);
        }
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
    const auto draw = [book, theme, &trimmings, &graphics](Canvas& canvas, int page) {
        PagePainter(canvas, *book, page,
                    {theme, trimmings.theme.empty() ? black : theme.wall_line, trimmings.mascots},
                    graphics)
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
