#include <algorithm>

#include "book/book.hpp"
#include "book/puzzle_layout.hpp"

namespace ratrun {

Rect BookLayout::frame_in(const Rect& slot, bool is_answer) const {
    return slot.adjusted(0, 20 * paper.type_scale(), 0,
                         is_answer ? 0 : -std::max(qr_size(), trimmings.codes ? 11.0 : 0));
}

double BookLayout::wall_width(double cell) const {
    return age() != nullptr ? age()->wall : std::clamp(cell * 0.115, std::min(0.5, cell / 4), 5.0);
}

double BookLayout::passage_of(const Puzzle& puzzle, int per_page) const {
    const Rect frame = frame_in(paper.slot(0, per_page, 0));
    const Grid& tiles = puzzle.level.maze.grid;
    if (!puzzle.cells) return std::min(frame.width / tiles.width(), frame.height / tiles.height());
    const double cell = PuzzleLayout(*puzzle.cells, frame).cell;
    return cell * passage_share(puzzle.cells->grid().kind) - wall_width(cell);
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
