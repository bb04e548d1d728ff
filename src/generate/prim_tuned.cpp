// Prim's algorithm for runs that nobody watches; prim.cpp is the same as a textbook has it. On
// squares, cells are bits, and the loop has no branch that depends on the maze.

#include "generate/builder.hpp"
#include "generate/prim_dice.hpp"

namespace ratrun {
namespace {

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
        for (std::uint32_t roll = 0; roll < PrimDice::faces; ++roll) {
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
std::vector<std::uint64_t> unvisited_cells(const MazeBuilder& builder, std::uint32_t stride) {
    std::vector<std::uint64_t> bits(std::size_t{stride} / 64 * (builder.height + 2));
    for (int x = 0; x <= builder.width; ++x) {
        set_bit(bits.data(), x);
        set_bit(bits.data(), (builder.height + 1) * stride + x);
    }
    for (int y = 1; y <= builder.height; ++y) {
        set_bit(bits.data(), y * stride);
        set_bit(bits.data(), y * stride + builder.width + 1);
    }
    return bits;
}

/// With the kind of grid known to the compiler, neighbours cost a few additions.
template <GridKind Kind>
void grow_on(CellBuilder& builder) {
    const CellGrid grid{Kind, builder.grid.width, builder.grid.height};
    std::vector<bool> visited(grid.count());
    std::vector<Point> checklist{{0, 0}};
    visited[0] = true;
    for (PrimDice dice(builder.random); !checklist.empty();) {
        const auto [pick, die] = dice.roll(checklist.size());
        const Point cell = checklist[pick];
        std::array<Point, 6> unvisited;
        std::uint32_t count = 0;
        for (int side = 0, sides = grid.sides(cell); side < sides; ++side) {
            Point next = grid.beside(cell, side);
            if (Kind == GridKind::weave && builder.is_jumped(next)) next = grid.beside(next, side);
            unvisited[count] = next;
            if (grid.contains(next))
                count += static_cast<std::uint32_t>(!visited[grid.number(next)]);
        }
        if (count == 0) {
            checklist[pick] = checklist.back();
            checklist.pop_back();
            continue;
        }
        const Point neighbour = unvisited[dice.one_of(count, die)];
        builder.carve(cell, neighbour, [](const Event&) {});
        visited[grid.number(neighbour)] = true;
        checklist.push_back(neighbour);
    }
}

}  // namespace

void prim_tuned(CellBuilder& builder) {
    constexpr std::array forms{grow_on<GridKind::square>, grow_on<GridKind::hex>,
                               grow_on<GridKind::triangle>, grow_on<GridKind::round>,
                               grow_on<GridKind::weave>};
    forms.at(static_cast<std::size_t>(builder.grid.kind))(builder);
}

void prim_tuned(MazeBuilder& builder) {
    // Cells are numbered with the grid's own stride, so a cell's tile is 2 * cell - first.
    const auto stride = static_cast<std::uint32_t>(GridBits::row_words(builder.grid) * 64);
    const std::uint32_t first = stride + 1;
    const std::array<std::uint32_t, 5> step{1, stride, 0U - 1, 0U - stride, 0};
    std::vector<std::uint64_t> visited_bits = unvisited_cells(builder, stride);
    std::uint64_t* const visited = visited_bits.data();
    std::uint64_t* const floor = GridBits::row(builder.grid, 0);
    Random random = builder.random;

    std::vector<std::uint32_t> checklist{first};
    std::uint32_t listed = 1;
    set_bit(visited, first);

    while (listed > 0) {
        const PrimDice::Batch batch(listed);
        if (checklist.size() <= batch.bound) checklist.resize(2 * std::size_t{batch.bound});
        std::uint32_t* const list = checklist.data();
        for (std::uint32_t i = 0; i < batch.rolls; ++i) {
            const auto [pick, die] = batch.roll(random.next());
            if (pick >= listed) continue;
            const std::uint32_t cell = list[pick];
            const std::uint32_t around =
                get_bit(visited, cell + 1) | get_bit(visited, cell + stride) << 1 |
                get_bit(visited, cell - 1) << 2 | get_bit(visited, cell - stride) << 3;
            const int direction = direction_for[around][die];
            const std::uint32_t neighbour = cell + step[direction];
            const std::uint32_t dropped = direction / no_direction;

            // Both outcomes run the same code, because a branch here would be a coin toss.
            set_bit(visited, neighbour);
            set_bit(floor, cell + neighbour - first);
            list[listed] = neighbour;
            list[pick] = cell ^ ((cell ^ list[listed - 1]) & (0U - dropped));
            listed += 1 - 2 * dropped;
        }
        builder.pacer.tick((batch.rolls + 1) / 2);  // each cell is picked about twice
    }
    builder.random = random;
}

}  // namespace ratrun
