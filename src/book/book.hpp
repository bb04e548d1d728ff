#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "book/paper.hpp"
#include "book/silhouette.hpp"
#include "open/open_maze.hpp"

namespace ratrun {

struct BookOptions {
    std::vector<OpenedMaze> given{};
    std::size_t count = 0;  ///< New mazes, after the given ones.
    MazeRequest request{};
    /// Without one, a maze of no fixed size or shape is medium.
    std::optional<Challenge> challenge{};
    std::optional<Silhouette> silhouette{};
    Paper paper{};
    int per_page = 1;
    bool answers = false;
    std::string title{};
};

struct Book {
    std::vector<Puzzle> puzzles;
    std::vector<Message> warnings;
    Paper paper;
    int per_page;
    bool answers;
    std::string title;

    [[nodiscard]] int answers_per_page() const {
        return puzzles.size() <= 2 ? static_cast<int>(puzzles.size()) : std::max(per_page, 4);
    }
    [[nodiscard]] int puzzle_pages() const {
        return (static_cast<int>(puzzles.size()) + per_page - 1) / per_page;
    }
    [[nodiscard]] int pages() const;
    /// A slot without its captions.
    [[nodiscard]] Rect frame_in(const Rect& slot) const {
        return slot.adjusted(0, 16 * paper.type_scale(), 0, -11);
    }
};

/// The same options give the same book. Throws Error for one that cannot be made.
Book make_book(BookOptions options, const Control& control = {});

/// Throws Error if `count` mazes of `each` tiles are too many to print.
void check_tiles(std::size_t each, std::size_t count);

/// A warning if a maze is not in the band that was asked for.
std::optional<Message> missed_band(const Puzzle& puzzle, std::size_t score);

std::string band_label(Band band);

}  // namespace ratrun
