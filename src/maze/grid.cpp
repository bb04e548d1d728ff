#include <algorithm>
#include <array>
#include <cstring>

#include "maze/grid_bits.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

/// For each eight bits, eight bytes that are 0xFF where the bit is set.
constexpr auto byte_masks = [] {
    std::array<std::array<std::uint8_t, 8>, 256> masks{};
    for (int bits = 0; bits < 256; ++bits) {
        for (int i = 0; i < 8; ++i) masks[bits][i] = (bits >> i & 1) != 0 ? 0xFF : 0;
    }
    return masks;
}();

}  // namespace

void check_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || width > max_side || height > max_side)
        fail("a size of {}x{} tiles is impossible: the limit is 1 to {} a side", width, height,
             max_side);
}

Grid::Grid(int width, int height) : width_(width), height_(height) {
    check_size(width, height);
    row_words_ = (width + 63) / 64;
    floor_.resize(row_words_ * height);
    fill(false);
}

void Grid::set_wall(Point p, bool wall) {
    if (!contains(p)) fail("{} is outside the {}x{} maze", p, width_, height_);
    const std::uint64_t bit = std::uint64_t{1} << (p.x % 64);
    std::uint64_t& word = floor_[word_of(p)];
    word = wall ? word & ~bit : word | bit;
}

void Grid::fill(bool wall) {
    std::ranges::fill(floor_, wall ? 0 : ~std::uint64_t{0});
    if (wall || width_ % 64 == 0) return;
    for (int y = 0; y < height_; ++y) floor_[word_of({width_ - 1, y})] >>= 64 - width_ % 64;
}

Grid solid_grid(std::int64_t width, std::int64_t height) {
    check_size(width, height);
    Grid grid(static_cast<int>(width), static_cast<int>(height));
    grid.fill(true);
    return grid;
}

void expand_row(const Grid& grid, int y, std::uint8_t floor, std::uint8_t wall, void* out) {
    constexpr std::uint64_t each_byte = 0x0101010101010101;
    const std::uint64_t* words = GridBits::row(grid, y);
    const auto eight_tiles = [=](int x) {
        const auto mask =
            std::bit_cast<std::uint64_t>(byte_masks[words[x / 64] >> (x % 64) & 0xFF]);
        return (mask & floor * each_byte) | (~mask & wall * each_byte);
    };
    const int whole = grid.width() / 8 * 8;
    for (int x = 0; x < whole; x += 8) {
        const std::uint64_t bytes = eight_tiles(x);
        std::memcpy(static_cast<char*>(out) + x, &bytes, 8);
    }
    if (whole == grid.width()) return;
    const std::uint64_t bytes = eight_tiles(whole);
    std::memcpy(static_cast<char*>(out) + whole, &bytes, grid.width() - whole);
}

}  // namespace ratrun
