#include "formats/pictures/end_marks.hpp"
#include "formats/pictures/slots.hpp"
#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

constexpr bool is_slot(Point tile) {
    return ((tile.x ^ tile.y) & 1) != 0;
}

Box tiles_between(const Box& lines) {
    return {2 * lines.left, 2 * lines.top, 2 * lines.right - 1, 2 * lines.bottom - 1};
}

/// Right, bottom, left or top.
Box side_of(Box box, int side) {
    if (side == 0) box.left = box.right - 1;
    if (side == 1) box.top = box.bottom - 1;
    if (side == 2) box.right = box.left + 1;
    if (side == 3) box.bottom = box.top + 1;
    return box;
}

/// Here tile 2x,2y is the post at x,y of the lattice, so tiles may be negative.
class CellReader {
public:
    explicit CellReader(const Fit& fit)
        : fit_(fit),
          has_blocks_(std::abs(fit.warp.ink.x - 0.5) < 0.085 &&
                      std::abs(fit.warp.ink.y - 0.5) < 0.085),
          frame_(tiles_between(fit.warp.lines)) {}

    std::optional<FittedMaze> read() {
        const std::optional<Box> picture = fit_.lines_at_sides();
        survey(picture ? frame_ | tiles_between(*picture) : frame_);
        if (!find_level()) return std::nullopt;
        const bool is_walled = trim_to_border();
        if (!is_walled && picture) frame_ = tiles_between(*picture);
        if (frame_.width() < 5 || frame_.height() < 5 || (!is_walled && !is_cut_at_posts()) ||
            !explains_ink())
            return std::nullopt;
        Draft draft{grid(), has_blocks_ ? Unit::tile : Unit::cell,
                    has_blocks_ ? "block picture" : "line picture"};
        if (!is_maze(draft.grid)) return std::nullopt;
        if (!is_walled)
            draft.guesses.push_back(
                {"border",
                 say("the maze has no outer wall, and is taken to end where its walls do")});
        marks(draft.grid).apply(draft);
        Placement placement =
            fit_.placement(draft.grid, {frame_.left / 2.0, frame_.top / 2.0}, 0.5);
        return FittedMaze{{std::move(draft), std::move(placement)}, is_walled};
    }

private:
    [[nodiscard]] Fit::Filling filling(Point tile) const {
        const Spot ink = fit_.warp.ink;
        return fit_.filling({tile.x / 2.0, tile.y / 2.0},
                            {0.32 * (tile.x % 2 != 0 ? 1 - ink.x : ink.x),
                             0.32 * (tile.y % 2 != 0 ? 1 - ink.y : ink.y)});
    }

    void survey(const Box& tiles) {
        slots_ = Plane<Slot>(tiles);
        solid_ = Levels(tiles);
        std::array<int, 13> tints{};
        tiles.for_each([&](Point tile) {
            if (!is_slot(tile)) return;
            slots_[tile] = Slot(fit_, tile);
            tints[slots_[tile].tint] += slots_[tile].height() > fit_.level ? 1 : 0;
        });
        wall_tint_ = std::ranges::max_element(tints) - tints.begin();
        tiles.for_each([&](Point tile) {
            if (!is_cell(tile)) return;
            const Fit::Filling cell = filling(tile);
            solid_[tile] = cell.inked > 0.97 && cell.strength > 0.75 * fit_.scan.full &&
                           are_alike(cell.tint(), wall_tint_) &&
                           std::ranges::all_of(directions, [&](Point way) {
                               return filling(tile + way).inked > 0.3;
                           });
        });
    }

    [[nodiscard]] bool is_by_solid(Point tile) const {
        return std::ranges::any_of(directions,
                                   [&](Point way) { return solid_.at(tile + way) != 0; });
    }

    [[nodiscard]] bool is_wall(Point tile) const {
        return is_slot(tile) && slots_.box.contains(tile) &&
               (is_by_solid(tile) || slots_[tile].height() > level_);
    }

    [[nodiscard]] int count_slots(const Box& tiles, const auto& holds) const {
        int count = 0;
        tiles.for_each([&](Point tile) { count += is_slot(tile) && holds(tile) ? 1 : 0; });
        return count;
    }

    [[nodiscard]] int walls_in(const Box& tiles) const {
        return count_slots(tiles, [&](Point tile) { return is_wall(tile); });
    }

    /// Walls may be of any strength, so they begin at the first clear gap above the open slots.
    bool find_level() {
        std::vector<int> heights;
        frame_.for_each([&](Point tile) {
            if (is_slot(tile) && !is_by_solid(tile)) heights.push_back(slots_[tile].height());
        });
        std::ranges::sort(heights);
        // A few faint ones are smudges or letters, but several are pale walls.
        const std::size_t strays = heights.size() / 150;
        for (std::size_t i = heights.size() / 8; i + strays + 1 < heights.size(); ++i) {
            const int above = heights[i + strays + 1];
            if (above - heights[i] <
                0.13 * fit_.scan.full + 0.5 * (heights[i] - heights[heights.size() / 10]))
                continue;
            level_ = (heights[i] + above) / 2;
            const int usual = heights[(i + heights.size()) / 2];
            const auto faint = std::ranges::count_if(
                heights, [&](int height) { return height > level_ && 3 * height < usual; });
            if (faint == 0) level_ = std::max(level_, (heights[i] + usual / 2) / 2);
            return faint == 0 || 25 * faint > std::ssize(heights) - static_cast<int>(i);
        }
        return false;
    }

    [[nodiscard]] bool is_border(const Box& side) const {
        const int slots = side.span() / 2;
        const int walls = walls_in(side);
        return 2 * walls >= slots && slots - walls <= std::max(2, slots / 5);
    }

    /// Leaves out arrows and strokes in the margin.
    bool trim_to_border() {
        Box box = frame_;
        for (int side = 0, settled = 0; settled < 4; side = (side + 1) % 4) {
            if (box.width() < 5 || box.height() < 5) return false;
            Box beyond = side_of(box, side);
            // An arrow's shaft or a stroke lies outside the border, and may be longer than a cell.
            settled = is_border(beyond) ? settled + 1 : 0;
            if (settled > 0) continue;
            const int inner_walls = walls_in(beyond) + walls_in(side_of(box.grown(-1), side));
            if (inner_walls > std::max(3, beyond.span() / 8)) {
                if (++blocked_ > 8) return false;
                continue;
            }
            *std::array{&box.right, &box.bottom, &box.left, &box.top}[side] += side < 2 ? -2 : 2;
        }
        frame_ = box;
        return true;
    }

    /// Whether each side has a whole wall or none, as a maze that was drawn without its border
    /// does.
    [[nodiscard]] bool is_cut_at_posts() const {
        for (int side = 0; side < 4; ++side) {
            const Box line = side_of(frame_, side);
            if (!is_border(line) && walls_in(line) > 0) return false;
        }
        return std::min(frame_.width(), frame_.height()) >= 7;
    }

    [[nodiscard]] bool explains_ink() const {
        const Box inner = frame_.grown(-1);
        const int doubts = count_slots(frame_, [&](Point tile) {
            const Slot& slot = slots_[tile];
            const bool has_clear_ends = std::max(slot.ridge.front(), slot.ridge.back()) <= level_;
            return !is_wall(tile) && slot.cover(level_) > 0.5 &&
                   (inner.contains(tile) || !has_clear_ends);
        });
        const int walls = walls_in(frame_);
        const int spurred = count_slots(frame_, [&](Point tile) {
            return is_wall(tile) && !is_by_solid(tile) && slots_[tile].spurs > 0;
        });
        const double share = fit_.warp.on_lattice;
        return doubts == 0 && share > 0.45 &&
               spurred <= (share > 0.85 ? 2 + walls / 30 : walls / 60);
    }

    [[nodiscard]] bool is_door(Point tile) const {
        for (int side = 0; side < 4; ++side) {
            if (side_of(frame_, side).contains(tile) && walls_in(side_of(frame_, side)) == 0)
                return false;
        }
        // A coloured bar across a door marks it.
        const Slot& slot = slots_[tile];
        const auto is_alike = [&](Point other) {
            return is_wall(other) && are_alike(slots_[other].tint, slot.tint);
        };
        return !is_wall(tile) ||
               (slot.tint != 0 && !is_by_solid(tile) && !are_alike(slot.tint, wall_tint_) &&
                count_slots(frame_, is_alike) <= 2);
    }

    [[nodiscard]] Grid grid() const {
        Grid made = solid_grid(frame_.width(), frame_.height());
        frame_.for_each([&](Point tile) {
            const bool is_floor = is_cell(tile)                     ? solid_[tile] == 0
                                  : !is_slot(tile)                  ? false
                                  : frame_.grown(-1).contains(tile) ? !is_wall(tile)
                                                                    : is_door(tile);
            if (is_floor) GridBits::open(made, tile - frame_.corner());
        });
        if (!has_blocks_) return made;
        frame_.grown(-1).for_each([&](Point tile) {
            if (!is_slot(tile) && !is_cell(tile) && filling(tile).inked < 0.3)
                GridBits::open(made, tile - frame_.corner());
        });
        return made;
    }

    [[nodiscard]] bool is_maze(const Grid& grid) const {
        const double cells = (grid.width() - 1) * (grid.height() - 1) / 4.0;
        int solid = 0;
        std::array<int, 4> bare{};
        frame_.grown(-1).for_each([&](Point tile) {
            solid += solid_[tile];
            if (!is_slot(tile) && !is_cell(tile) && exits(grid, tile - frame_.corner()) == 4)
                ++bare[(tile.x & 2) + (tile.y & 2) / 2];
        });
        const int inner_walls = count_slots(
            frame_.grown(-1), [&](Point tile) { return is_wall(tile) && !is_by_solid(tile); });
        const int open = count_slots(frame_.grown(-1), [&](Point tile) { return !is_wall(tile); });
        // Bare posts at every second line are the middles of cells twice the size.
        std::ranges::sort(bare);
        const bool is_too_fine = bare[3] > 0.08 * cells && bare[3] > 3 + 4 * bare[0];
        return solid <= (has_blocks_ ? 0.4 : 0.12) * cells &&
               inner_walls > 0.15 * (cells - solid) && open > 0.7 * (cells - solid) && !is_too_fine;
    }

    [[nodiscard]] EndMarks marks(const Grid& grid) const {
        EndMarks found;
        GridBits::for_each(grid, [&](Point tile) {
            const Point at = tile + frame_.corner();
            const Point behind = nearest_cell(grid, tile);
            const bool is_outer = !frame_.grown(-1).contains(at);
            if (is_cell(tile) || has_blocks_) found.add(tile, filling(at));
            if (!is_outer) return;
            const Point end = has_blocks_ ? tile : behind;
            const Spot outside = Spot{at.x / 2.0, at.y / 2.0} +
                                 Spot{1.0 * (tile.x - behind.x), 1.0 * (tile.y - behind.y)} * 0.75;
            found.add_door(end, fit_.filling(outside, {0.4, 0.4}),
                           is_wall(at) ? slots_[at].tint : 0, behind);
        });
        return found;
    }

    const Fit& fit_;
    bool has_blocks_;  // walls as thick as the passages
    Box frame_;
    Plane<Slot> slots_;
    Levels solid_;
    Tint wall_tint_ = 0;
    int level_ = 0;
    int blocked_ = 0;
};

}  // namespace

std::optional<FittedMaze> read_fitted_cells(const Fit& fit) {
    if (fit.warp.on_lattice < 0.45) return std::nullopt;
    return CellReader(fit).read();
}

}  // namespace ratrun
