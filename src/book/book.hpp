#pragma once

#include "book/ages.hpp"
#include "book/book_plan.hpp"
#include "book/press.hpp"
#include "book/puzzle_layout.hpp"
#include "game/puzzle_maker.hpp"

namespace ratrun {

/// One page of a book.
struct Sheet {
    enum class Kind : std::uint8_t {
        title,
        copyright,
        instructions,
        divider,
        puzzles,
        answers,
        doodle,
        closing
    };
    Kind kind = Kind::puzzles;
    std::size_t section = 0;
    std::size_t first = 0;  ///< The puzzles that it shows or, for a divider, that follow it.
    std::size_t count = 0;
    int per_page = 1;
};

/// All of a book that is known before its mazes are made.
struct BookLayout {
    BookTrimmings trimmings;
    Paper paper;
    std::vector<std::string> section_names;
    std::vector<Sheet> sheets;
    std::optional<int> age_number{};  ///< In `ages`.
    std::optional<Cover> cover{};     ///< Of a book for print on demand.
    bool is_black = false;

    [[nodiscard]] const Age* age() const { return age_number ? &ages.at(*age_number) : nullptr; }
    /// Whether each maze has its own figures and line, and not a theme's.
    [[nodiscard]] bool has_errands() const {
        return trimmings.mascots && (trimmings.theme.empty() || is_black);
    }
    /// Between the walls' inner edges, in points.
    [[nodiscard]] double passage_of(const Puzzle& puzzle, int per_page,
                                    bool is_answer = false) const;
    /// Where the reader's age sets it.
    [[nodiscard]] std::optional<double> wall_width(bool is_answer) const;
    [[nodiscard]] EndSizes end_sizes(const Rect& frame, bool is_answer = false) const;

    /// The size of the type above a maze.
    [[nodiscard]] double caption_size(const Rect& slot) const;
    /// A slot without its captions.
    [[nodiscard]] Rect frame_in(const Rect& slot, bool is_answer = false) const;
    /// The same size as any slot of such a page; turned, its sides are swapped.
    [[nodiscard]] Rect slot(int per_page, bool is_turned = false) const;
    /// With its quiet zone.
    [[nodiscard]] double qr_size() const { return trimmings.qr.empty() ? 0 : 60; }
};

/// For passages with so many points between the middles of their walls.
double usual_wall_width(double pitch);

struct BookOptions {
    struct Section {
        std::vector<MazeSource> given{};
        std::size_t count = 0;                ///< New mazes, after the given ones.
        std::vector<MazeRequest> requests{};  ///< Taken in turn.
        std::optional<Challenge> challenge{};
        std::optional<Grade> grade{};  ///< For cat puzzles instead.
        int per_page = 1;
    };
    BookLayout layout;
    std::vector<Section> sections;
    std::uint64_t seed = 0;
    ReadOptions reading{};
};

struct Book {
    BookLayout layout;
    std::vector<Puzzle> puzzles;
    std::vector<Message> warnings;

    [[nodiscard]] int pages() const { return static_cast<int>(layout.sheets.size()); }
};

using SourceNamed = std::function<MazeSource(const std::string& name)>;

/// Checks a plan, which has a seed, and draws its shapes. Throws Error.
BookOptions options_for(const BookPlan& plan, const Graphics& graphics,
                        const SourceNamed& source_named);

/// The pages in order. One that is to be bound has an even number of them, and at least 24.
std::vector<Sheet> sheets_for(const BookTrimmings& trimmings,
                              const std::vector<BookOptions::Section>& sections, bool is_bound);

/// The same options give the same book. Throws Error for one that cannot be made.
Book make_book(const BookOptions& options, const Control& control = {});

/// Throws Error if `count` mazes of `each` tiles are too many to print.
void check_tiles(std::size_t each, std::size_t count);
/// Likewise for all the mazes of a book.
void check_book_tiles(std::size_t tiles);

/// A warning if a maze is not in the band that was asked for.
std::optional<Message> missed_band(const Puzzle& puzzle, std::size_t waste);

std::string band_label(Band band);

/// Where a maze's QR code leads; empty if it has none.
std::string address_of(const Puzzle& puzzle, const std::string& site);

inline constexpr double pencil = 3 * millimetre;

}  // namespace ratrun
