#include <algorithm>

#include "book/book.hpp"

namespace ratrun {

Rect BookLayout::slot(int per_page, bool is_turned) const {
    const Vec size = paper.slot(0, per_page, 0).size();
    return Rect::at({}, is_turned ? Vec{size.y, size.x} : size);
}

double BookLayout::caption_size(const Rect& slot) const {
    return std::max(least_type,
                    (std::min(slot.width, slot.height) > 300 ? 13 : 10) * paper.type_scale());
}

Rect BookLayout::frame_in(const Rect& slot, bool is_answer) const {
    // A code takes two lines in a narrow slot.
    const double code = !trimmings.codes ? 0 : slot.width < 300 ? 20 : 11;
    return slot.adjusted(0, caption_size(slot) * (has_errands() && !is_answer ? 3.6 : 1.7), 0,
                         is_answer ? 0 : -std::max(qr_size(), code));
}

EndSizes BookLayout::end_sizes(const Rect& frame, bool is_answer) const {
    const double side = std::min({frame.width, 0.85 * frame.height, 700.0});
    const double figure = std::max(20.0, side * (age() != nullptr ? age()->figure : 60) / 500);
    return is_answer ? EndSizes{std::max(8.0, side / 24)}
                     : EndSizes{0.62 * figure, trimmings.mascots ? figure : 0};
}

std::optional<double> BookLayout::wall_width(bool is_answer) const {
    return is_answer          ? std::optional(least_line)
           : age() != nullptr ? std::optional(age()->wall)
                              : std::nullopt;
}

double usual_wall_width(double pitch) {
    return std::clamp(0.115 * pitch, least_line, 5.0);
}

double BookLayout::passage_of(const Puzzle& puzzle, int per_page, bool is_answer) const {
    const Rect frame = frame_in(slot(per_page, puzzle.is_turned), is_answer);
    if (!puzzle.cells) return BoardLayout(puzzle, frame, is_answer).tile - least_line;
    const double pitch = PuzzleLayout(puzzle, frame, end_sizes(frame, is_answer)).cell *
                         passage_share(puzzle.cells->grid().kind);
    return pitch - wall_width(is_answer).value_or(usual_wall_width(pitch));
}

std::vector<Sheet> sheets_for(const BookTrimmings& trimmings,
                              const std::vector<BookOptions::Section>& sections, bool is_bound) {
    using enum Sheet::Kind;
    std::vector<Sheet> sheets;
    const auto add_pages = [&](Sheet all) {
        for (std::size_t done = 0; done < all.count; done += all.per_page)
            sheets.push_back({all.kind, all.section, all.first + done,
                              std::min<std::size_t>(all.per_page, all.count - done), all.per_page});
    };
    if (trimmings.title_page) sheets.push_back({title});
    if (!trimmings.copyright.empty()) sheets.push_back({copyright});
    if (trimmings.instructions) sheets.push_back({instructions});

    std::size_t total = 0;
    int most_to_a_page = 4;
    for (std::size_t number = 0; number < sections.size(); ++number) {
        const BookOptions::Section& section = sections[number];
        const std::size_t count = section.given.size() + section.count;
        if (trimmings.dividers) sheets.push_back({divider, number, total, count});
        add_pages({puzzles, number, total, count, section.per_page});
        total += count;
        most_to_a_page = std::max(most_to_a_page, section.per_page);
    }
    const auto after_puzzles = std::ssize(sheets);
    if (trimmings.answers)
        add_pages({answers, 0, 0, total, total <= 2 ? static_cast<int>(total) : most_to_a_page});
    if (!trimmings.closing.empty()) sheets.push_back({closing});

    constexpr std::size_t least_bound = 24;
    if (is_bound)
        sheets.insert(sheets.begin() + after_puzzles,
                      std::max(least_bound, (sheets.size() + 1) / 2 * 2) - sheets.size(), {doodle});
    return sheets;
}

}  // namespace ratrun
