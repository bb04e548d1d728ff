#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ratrun/maze.hpp"

namespace ratrun {

/// A tile's number in a TileMarks.
using TileIndex = std::uint32_t;

/// A search's notes on the grid, one byte a tile, with a wall all round.
///
/// A mark is a query's stamp (4 bits), a rank that the search defines (2 bits) and the direction
/// in which the tile was entered (2 bits). Stamps rise with each query and walls have the highest
/// mark, so `mark < fresh()` tests at once for floor that this query has not seen.
class TileMarks {
public:
    static constexpr std::uint8_t wall = 0xFF;
    static constexpr int rank_unit = 4;

    explicit TileMarks(const Grid& grid);

    /// Makes every tile unseen, without touching most of them.
    void begin_query();
    /// Promises that this query marked nothing further than `reach` from `centre`'s row,
    /// which keeps the occasional wipe as local as the queries.
    void confine(Point centre, int reach);
    void leave_unmarked() { marked_now_ = {height_, -1}; }

    [[nodiscard]] std::uint8_t fresh() const { return fresh_; }
    [[nodiscard]] std::uint8_t* marks() { return marks_.data(); }
    [[nodiscard]] std::size_t size() const { return marks_.size(); }
    [[nodiscard]] TileIndex stride() const { return stride_; }
    [[nodiscard]] std::array<TileIndex, 4> steps() const {
        return {1, stride_, 0U - 1, 0U - stride_};
    }
    [[nodiscard]] TileIndex index_of(Point p) const { return (p.y + 1) * stride_ + p.x + 1; }
    [[nodiscard]] Point point(TileIndex index) const {
        return {static_cast<int>(index % stride_) - 1, static_cast<int>(index / stride_) - 1};
    }

    /// The route of `length` steps that the marks lead along to `end`.
    [[nodiscard]] Route trace(Point end, std::size_t length) const;

private:
    struct Rows {
        int first;
        int last;
    };

    TileIndex stride_;
    int height_;
    std::vector<std::uint8_t> marks_;
    std::uint8_t fresh_ = 0;
    Rows marked_before_;
    Rows marked_now_;
};

/// `condition ? yes : no` in a form that compilers do not turn into a branch.
constexpr unsigned either(bool condition, unsigned yes, unsigned no) {
    return no ^ ((yes ^ no) & (0U - condition));
}

/// A list whose pushes need no branch: room is made ahead, and a push may be told not to count.
class IndexList {
public:
    /// Where to write up to `more` indices; pass the end of what was written to `keep`.
    TileIndex* room_for(std::size_t more) {
        if (size_ + more > indices_.size()) indices_.resize(2 * (size_ + more));
        return indices_.data() + size_;
    }
    void keep(const TileIndex* new_end) { size_ = new_end - indices_.data(); }
    void push(TileIndex index) {
        *room_for(1) = index;
        ++size_;
    }
    void clear() { size_ = 0; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] TileIndex* begin() { return indices_.data(); }
    [[nodiscard]] TileIndex* end() { return indices_.data() + size_; }

private:
    std::vector<TileIndex> indices_;
    std::size_t size_ = 0;
};

}  // namespace ratrun
