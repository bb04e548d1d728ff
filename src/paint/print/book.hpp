#pragma once

#include <QString>
#include <algorithm>
#include <optional>
#include <vector>

#include "files/open_maze.hpp"
#include "paint/print/paper.hpp"
#include "paint/print/silhouette.hpp"

namespace ratrun {

struct BookOptions {
    std::vector<OpenedMaze> given{};
    std::size_t count = 0;  ///< New mazes, after the given ones.
    Brief brief{};
    /// Without one, a maze of no fixed size or shape is medium.
    std::optional<Challenge> challenge{};
    std::optional<Silhouette> silhouette{};
    Paper paper{};
    int per_page = 1;
    bool answers = false;
    QString title{};
};

struct Book {
    std::vector<Design> puzzles;
    std::vector<Message> warnings;
    Paper paper;
    int per_page;
    bool answers;
    QString title;

    [[nodiscard]] int answers_per_page() const {
        return puzzles.size() <= 2 ? static_cast<int>(puzzles.size()) : std::max(per_page, 4);
    }
    [[nodiscard]] int puzzle_pages() const {
        return (static_cast<int>(puzzles.size()) + per_page - 1) / per_page;
    }
    [[nodiscard]] int pages() const;
    /// A slot without its captions.
    [[nodiscard]] QRectF frame_in(const QRectF& slot) const {
        return slot.adjusted(0, 16 * paper.type_scale(), 0, -11);
    }
};

/// The same options give the same book. Throws Error for one that cannot be made.
Book make_book(BookOptions options, const Control& control = {});

/// Throws Error if `count` mazes of `each` tiles are too many to print.
void check_tiles(std::size_t each, std::size_t count);

/// A warning if a maze is not in the band that was asked for.
std::optional<Message> missed_band(const Design& design, std::size_t score);

QString band_label(Band band);

}  // namespace ratrun
