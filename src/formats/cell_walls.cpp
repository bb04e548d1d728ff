#include "formats/cell_walls.hpp"

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// For each two bits, how often the first differs from the second in the next cell right, or down.
struct Quarrels {
    std::array<std::array<std::array<std::size_t, 4>, 4>, 2> counts{};

    explicit Quarrels(const Levels& cells) {
        for (int way = 0; way < 2; ++way) {
            std::array<std::size_t, 256> pairs{};
            cells.box.for_each([&](Point cell) {
                if (cells.box.contains(cell + directions[way]))
                    ++pairs[(cells[cell] & 15) * 16 + (cells[cell + directions[way]] & 15)];
            });
            Box{0, 0, 4, 4}.for_each([&](Point bits) {
                for (int pair = 0; pair < 256; ++pair)
                    counts[way][bits.x][bits.y] +=
                        (pair >> (4 + bits.x) & 1) != (pair >> bits.y & 1) ? pairs[pair] : 0;
            });
        }
    }

    [[nodiscard]] std::size_t in(const BitOrder& order) const {
        return counts[0][order[0]][order[2]] + counts[1][order[1]][order[3]];
    }

    /// Those with the fewest.
    [[nodiscard]] std::vector<BitOrder> best_orders() const {
        std::vector<BitOrder> best;
        BitOrder order = plain_bits;
        do {
            if (!best.empty() && in(order) < in(best[0])) best.clear();
            if (best.empty() || in(order) == in(best[0])) best.push_back(order);
        } while (std::ranges::next_permutation(order).found);
        return best;
    }
};

/// The share of the outward sides whose bit is set.
double border_share(const Levels& cells, const BitOrder& order) {
    double set = 0;
    cells.box.for_each([&](Point cell) {
        for (int side = 0; side < 4; ++side)
            set += cells.box.contains(cell + directions[side]) ? 0 : cells[cell] >> order[side] & 1;
    });
    return set / (2 * (cells.box.width() + cells.box.height()));
}

Grid grid_in_order(const Levels& cells, const BitOrder& order) {
    Grid grid = solid_grid(2LL * cells.box.width() + 1, 2LL * cells.box.height() + 1);
    const int wall = border_share(cells, order) >= 0.5 ? 1 : 0;
    cells.box.for_each([&](Point cell) {
        const Point tile = tile_of_cell(cell - cells.box.corner());
        GridBits::open(grid, tile);
        for (int side = 0; side < 4; ++side) {
            const Point next = cell + directions[side];
            const bool is_shut_beyond =
                cells.box.contains(next) && (cells[next] >> order[opposite(side)] & 1) == wall;
            if ((cells[cell] >> order[side] & 1) != wall && !is_shut_beyond)
                GridBits::open(grid, tile + directions[side]);
        }
    });
    return grid;
}

std::string initials_of(const BitOrder& order) {
    std::string initials(4, ' ');
    for (int side = 0; side < 4; ++side) initials[order[side]] = "ESWN"[side];
    return initials;
}

[[noreturn]] void refuse_quarrel(const Levels& cells, const BitOrder& order) {
    cells.box.for_each([&](Point cell) {
        for (int side = 0; side < 2; ++side) {
            const Point next = cell + directions[side];
            if (cells.box.contains(next) &&
                (cells[cell] >> order[side] & 1) != (cells[next] >> order[side + 2] & 1))
                fail(
                    {{"wall", initials_of(order)}},
                    "the cells {} and {} disagree about the wall between them; correct it, or name the sides from the lowest bit up",
                    cell - cells.box.corner(), next - cells.box.corner());
        }
    });
    throw std::logic_error("no two cells disagree");
}

}  // namespace

std::optional<int> side_named(std::string_view name) {
    std::string word = lower_case(trim(name, " \t\"'"));
    for (const std::string_view filler : {"walls", "wall", "has", "open", "_", "-", " "}) {
        for (std::size_t at = 0; (at = word.find(filler)) != std::string::npos;)
            word.erase(at, filler.size());
    }
    constexpr std::array<std::string_view, 4> names{" e east r right ", " s south d down b bottom ",
                                                    " w west l left ", " n north u up t top "};
    for (int side = 0; side < 4 && !word.empty(); ++side) {
        if (contains(names[side], ' ' + word + ' ')) return side;
    }
    return std::nullopt;
}

std::optional<BitOrder> bit_order_named(std::string_view initials) {
    BitOrder order{-1, -1, -1, -1};
    for (int bit = 0; bit < 4 && initials.size() == 4; ++bit) {
        if (const auto side = side_named(initials.substr(bit, 1))) order[*side] = bit;
    }
    return std::ranges::count(order, -1) == 0 ? std::optional(order) : std::nullopt;
}

bool look_like_cell_walls(const Levels& cells) {
    if (cells.box.area() < 4) return false;
    const Quarrels quarrels(cells);
    return std::ranges::any_of(quarrels.best_orders(), [&](const BitOrder& order) {
        return 5 * quarrels.in(order) < cells.values.size() &&
               std::abs(border_share(cells, order) - 0.5) >= 0.25;
    });
}

Draft draft_of_cell_walls(const Levels& cells, std::optional<BitOrder> expected, bool is_given) {
    const Quarrels quarrels(cells);
    std::vector<BitOrder> orders = quarrels.best_orders();
    if (expected && (is_given || std::ranges::count(orders, *expected) > 0)) orders = {*expected};
    const auto evenness = [&](const BitOrder& order) {
        return std::abs(border_share(cells, order) - 0.5);
    };
    const BitOrder order = std::ranges::max(orders, {}, evenness);
    if (quarrels.in(order) > 0 && !is_given) refuse_quarrel(cells, order);
    Draft draft{grid_in_order(cells, order), Unit::cell, "cell walls"};
    for (const BitOrder& other : orders) {
        if (evenness(other) == evenness(order) && grid_in_order(cells, other) != draft.grid)
            fail({{"wall", initials_of(order)}, {"wall", initials_of(other)}},
                 "cannot tell which bit is which side; name them from the lowest up");
    }
    if (evenness(order) < 0.15)
        fail("cannot tell walls from passages, since the border has as many of each");
    if (!expected)
        draft.guess("bits", say("from the lowest up, the bits are read as the sides {}",
                                initials_of(order)));
    if (quarrels.in(order) > 0)
        draft.guess("one-sided",
                    say("where only one of two cells has a wall ({} in all), it stands",
                        quarrels.in(order)));
    return draft;
}

void PlacedCells::add(std::int64_t x, std::int64_t y, std::uint8_t value) {
    if (std::min(x, y) < -max_side || std::max(x, y) > max_side)
        fail("the maze is past the limit of {} tiles a side", max_side);
    cells_.emplace_back(Point{static_cast<int>(x), static_cast<int>(y)}, value);
}

Levels PlacedCells::plane() const {
    Box box;
    for (const auto& [place, value] : cells_) box = box | Box::of(place);
    if (cells_.empty() || box.area() != static_cast<double>(cells_.size()))
        fail("there are {} cells, but their places span {}x{}", cells_.size(), box.width(),
             box.height());
    Levels values(box);
    Levels seen(box);
    for (const auto& [place, value] : cells_) {
        if (seen[place]++ != 0) fail("the cell {} is listed twice", place);
        values[place] = value;
    }
    return values;
}

}  // namespace ratrun
