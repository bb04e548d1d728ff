// Prim's algorithm in its checklist form: pick a random listed cell; open the wall to a random
// unvisited neighbour and list that one, or drop the cell if it has none.

#include <array>

#include "generate/generators.hpp"
#include "generate/site.hpp"

namespace ratrun {
namespace {

/// Divisible by 1, 2, 3 and 4, so one roll picks fairly among any number of neighbours.
constexpr std::uint32_t die_faces = 12;
constexpr int no_direction = 4;

/// The direction to take, for each set of visited neighbours and each roll.
constexpr auto direction_for = [] {
    std::array<std::array<std::uint8_t, 16>, 16> table{};
    for (int visited = 0; visited < 16; ++visited) {
        std::array<std::uint8_t, 4> choices{no_direction};
        int count = 0;
        for (std::uint8_t direction = 0; direction < 4; ++direction) {
            if ((visited >> direction & 1) == 0) choices[count++] = direction;
        }
        for (std::uint32_t roll = 0; roll < die_faces; ++roll) {
            table[visited][roll] = choices[roll % std::max(count, 1)];
        }
    }
    return table;
}();

void set_bit(std::uint64_t* words, std::uint32_t bit) {
    words[bit / 64] |= std::uint64_t{1} << bit % 64;
}

std::uint32_t get_bit(const std::uint64_t* words, std::uint32_t bit) {
    return words[bit / 64] >> bit % 64 & 1;
}

/// One bit a cell, `stride` bits a row, with a visited border so that no step needs a bounds check.
std::vector<std::uint64_t> unvisited_cells(const Site& site, std::uint32_t stride) {
    std::vector<std::uint64_t> bits(std::size_t{stride} / 64 * (site.height + 2));
    for (int x = 0; x <= site.width; ++x) {
        set_bit(bits.data(), x);
        set_bit(bits.data(), (site.height + 1) * stride + x);
    }
    for (int y = 1; y <= site.height; ++y) {
        set_bit(bits.data(), y * stride);
        set_bit(bits.data(), y * stride + site.width + 1);
    }
    return bits;
}

void grow(Site& site, const auto& watch) {
    // Cells are numbered with the grid's own stride, so a cell's tile is 2 * cell - first.
    const auto stride = static_cast<std::uint32_t>(GridBits::row_words(site.grid) * 64);
    const std::uint32_t first = stride + 1;
    const std::array<std::uint32_t, 5> step{1, stride, 0U - 1, 0U - stride, 0};
    const auto tile = [=](std::uint32_t cell) {
        return tile_of_cell(
            {static_cast<int>(cell % stride) - 1, static_cast<int>(cell / stride) - 1});
    };
    std::vector<std::uint64_t> visited_bits = unvisited_cells(site, stride);
    std::uint64_t* const visited = visited_bits.data();
    std::uint64_t* const floor = GridBits::row(site.grid, 0);
    Random random = site.random;

    std::vector<std::uint32_t> checklist{first};
    std::uint32_t listed = 1;
    set_bit(visited, first);
    watch({EventKind::open, tile(first), tile(first)});

    while (listed > 0) {
        // Picks are drawn below a bound that the list cannot outgrow in this batch, and those past
        // its end are skipped. That is still uniform, and no pick has to wait for the one before.
        const std::uint32_t batch = listed / 32 + 1;
        const std::uint32_t bound = listed + batch - 1;
        if (checklist.size() <= bound) checklist.resize(2 * std::size_t{bound});
        std::uint32_t* const list = checklist.data();
        for (std::uint32_t i = 0; i < batch; ++i) {
            const std::uint64_t dice = random.next();
            const std::uint32_t pick = scale_down(dice >> 32, bound);
            if (pick >= listed) continue;
            const std::uint32_t cell = list[pick];
            const std::uint32_t around =
                get_bit(visited, cell + 1) | get_bit(visited, cell + stride) << 1 |
                get_bit(visited, cell - 1) << 2 | get_bit(visited, cell - stride) << 3;
            const int direction = direction_for[around][scale_down(dice, die_faces)];
            const std::uint32_t neighbour = cell + step[direction];
            const std::uint32_t dropped = direction / no_direction;

            // Both outcomes run the same code, because a branch here would be a coin toss.
            set_bit(visited, neighbour);
            set_bit(floor, cell + neighbour - first);
            list[listed] = neighbour;
            list[pick] = cell ^ ((cell ^ list[listed - 1]) & (0U - dropped));
            listed += 1 - 2 * dropped;

            watch({EventKind::take, tile(cell), tile(cell)});
            if (dropped != 0) {
                watch({EventKind::drop, tile(cell), tile(cell)});
            } else {
                watch({EventKind::carve, tile(neighbour), tile(cell)});
                watch({EventKind::open, tile(neighbour), tile(cell)});
            }
        }
        site.pacer.tick((batch + 1) / 2);  // each cell is picked about twice
    }
    site.random = random;
}

}  // namespace

void prim(Site& site) {
    watched_by(site.observer, [&](const auto& watch) { grow(site, watch); });
}

}  // namespace ratrun
