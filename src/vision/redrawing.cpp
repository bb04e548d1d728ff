#include "maze/geometry.hpp"
#include "vision/inks.hpp"

namespace ratrun {
namespace {

/// The tiles that a pixel may belong to: two where it is near their boundary.
std::vector<std::pair<int, int>> tiles_under(const Axis& axis, int length, double wall_width) {
    std::vector<std::pair<int, int>> tiles(length);
    const auto tile_at = [&](double place) {
        const double tile = (place - axis.first) / axis.pitch;
        if (wall_width == 0) return static_cast<int>(std::floor(tile + 0.5));
        const int line = 2 * static_cast<int>(std::floor(tile / 2 + 0.5));
        return std::abs(tile - line) * axis.pitch <= wall_width / 2 ? line
               : tile < line                                        ? line - 1
                                                                    : line + 1;
    };
    const double slack = wall_width > 0   ? std::max(0.6, axis.pitch / 4)
                         : axis.pitch < 3 ? 0
                                          : 0.6 + axis.pitch / 10;
    for (int i = 0; i < length; ++i)
        tiles[i] = {tile_at(i + 0.5 - slack), tile_at(i + 0.5 + slack)};
    return tiles;
}

}  // namespace

double unexplained_share(const InkMap& sheet, const PictureDraft& picture, double wall_width) {
    const Grid& grid = picture.draft.grid;
    const auto columns = tiles_under(picture.placement.lattice.across, sheet.width, wall_width);
    const auto rows = tiles_under(picture.placement.lattice.down, sheet.height, wall_width);
    double walls = 1;
    double strays = 0;
    Box{0, 0, sheet.width, sheet.height}.for_each([&](Point p) {
        const Box tiles{columns[p.x].first, rows[p.y].first, columns[p.x].second + 1,
                        rows[p.y].second + 1};
        if (sheet.at(p.x, p.y) != Ink::wall ||
            (tiles & Box{0, 0, grid.width(), grid.height()}).is_empty())
            return;
        bool is_explained = false;
        tiles.for_each([&](Point tile) {
            is_explained = is_explained || (grid.contains(tile) && grid.is_wall(tile));
        });
        ++(is_explained ? walls : strays);
    });
    return strays / walls;
}

}  // namespace ratrun
