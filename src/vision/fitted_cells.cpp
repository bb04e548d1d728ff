#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "vision/end_marks.hpp"
#include "vision/filters.hpp"
#include "vision/misreadings.hpp"
#include "vision/slots.hpp"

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

void move_side(Box& box, int side, int cells_outwards) {
    *std::array{&box.right, &box.bottom, &box.left, &box.top}[side] +=
        (side < 2 ? 2 : -2) * cells_outwards;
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
        survey(frame_.grown(4));
        if (!find_level()) return std::nullopt;
        const bool is_walled = trim_to_border();
        if (!is_walled) add_outer_corridors();
        if (goes_on_outside()) return std::nullopt;
        if (frame_.width() < 5 || frame_.height() < 5 || (!is_walled && !is_cut_at_posts()) ||
            !explains_ink())
            return std::nullopt;
        Draft draft{grid(), has_blocks_ ? Unit::tile : Unit::cell,
                    has_blocks_ ? "block picture" : "line picture"};
        // With no border to go by, a few walls could be anything.
        if (!is_maze(draft.grid) || (!is_walled && 12 * walls_in(frame_) < frame_.area()))
            return std::nullopt;
        if (!is_walled)
            draft.guesses.push_back(
                {"border",
                 say("the maze has no outer wall, and is taken to end where its walls do")});
        marks(draft.grid).apply(draft);
        Placement placement =
            fit_.placement(draft.grid, {frame_.left / 2.0, frame_.top / 2.0}, 0.5);
        return FittedMaze{{std::move(draft), std::move(placement)}, is_walled, fit_.warp.ink.x};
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
        const std::vector<int> levels = levels_between(heights, fit_.scan.full);
        // The lines of squared paper would pass for pale walls, but for the cells that they shut
        // in.
        for (const int level : levels) {
            level_ = level;
            if (level == levels[0]
                    ? regions() < 4
                    : regions() == 1 && 5 * walls_in(frame_) > 2 * std::ssize(heights))
                return true;
        }
        if (!levels.empty()) level_ = levels[0];
        return !levels.empty();
    }

    [[nodiscard]] int regions() const {
        const Levels open = mask_of(frame_.grown(-1), [&](Point tile) {
            return is_cell(tile) ? solid_[tile] == 0 : is_slot(tile) && !is_wall(tile);
        });
        return static_cast<int>(Pieces(open).all.size()) - 1;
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
            move_side(box, side, -1);
        }
        const int ways_in =
            box.width() + box.height() - 2 - (walls_in(box) - walls_in(box.grown(-1)));
        if (ways_in > 2 + (box.width() + box.height()) / 12 ||
            4 * walls_in(box) < 3 * walls_in(frame_))
            return false;
        frame_ = box;
        return true;
    }

    /// In a maze drawn without its border, loose walls and broken lines of them have cells beyond.
    void add_outer_corridors() {
        for (int side = 0; side < 4; ++side) {
            Box beyond = side_of(frame_, side);
            move_side(beyond, side, 1);
            if (walls_in(beyond) > walls_in(side_of(frame_, side))) move_side(frame_, side, 1);
        }
        Box box = frame_;
        int bare_sides = 0;
        for (int side = 0; side < 4; ++side) {
            const Box line = side_of(frame_, side);
            const int walls = walls_in(line);
            bare_sides += walls == 0 ? 1 : 0;
            if (walls > 0 && walls < line.span() / 2) move_side(box, side, 1);
        }
        const std::optional<Box> picture = fit_.lines_at_sides();
        if (picture && (tiles_between(*picture) & frame_.grown(2)) == tiles_between(*picture) &&
            bare_sides > 0)
            box = tiles_between(*picture);
        if (bare_sides >= 2 || (picture && box == tiles_between(*picture))) frame_ = box;
    }

    /// Whether walls, however faint, lead away from a side: then this is only a part of the maze.
    [[nodiscard]] bool goes_on_outside() const {
        for (int side = 0; side < 4; ++side) {
            Box beyond = side_of(frame_, side);
            move_side(beyond, side, 2);
            const int leaving = count_slots(beyond, [&](Point tile) {
                return (side % 2 == 0 ? tile.x : tile.y) % 2 != 0 && slots_.box.contains(tile) &&
                       2 * slots_[tile].height() > level_;
            });
            if (leaving > std::max(4, side_of(frame_, side).span() / 5)) return true;
        }
        return false;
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

    /// Whether a slot has the colour of a mark beside it, and not the walls'.
    [[nodiscard]] bool is_glow(Point tile) const {
        const Tint tint = slots_[tile].tint;
        return tint != 0 && !are_alike(tint, wall_tint_) &&
               std::ranges::any_of(directions, [&](Point way) {
                   return is_cell(tile + way) && frame_.contains(tile + way) &&
                          are_alike(filling(tile + way).tint(), tint);
               });
    }

    [[nodiscard]] bool seals_a_cell(Point tile) const {
        return std::ranges::any_of(directions, [&](Point way) {
            return is_cell(tile + way) && std::ranges::all_of(directions, [&](Point side) {
                       return is_wall(tile + way + side);
                   });
        });
    }

    [[nodiscard]] bool explains_ink() const {
        const Box inner = frame_.grown(-1);
        const int doubts = count_slots(frame_, [&](Point tile) {
            const Slot& slot = slots_[tile];
            const bool has_clear_ends = std::max(slot.ridge.front(), slot.ridge.back()) <= level_;
            // The glow of a blurred mark may drown the middle of a faint wall.
            const bool may_be_drowned =
                slot.tint != 0 && !are_alike(slot.tint, wall_tint_) &&
                3 * std::min(slot.ridge.front(), slot.ridge.back()) > level_;
            if (is_wall(tile)) return inner.contains(tile) && is_glow(tile) && seals_a_cell(tile);
            return (may_be_drowned ||
                    (slot.cover(level_) > 0.5 && (inner.contains(tile) || !has_clear_ends)));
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
        // A coloured bar across a door marks it, unlike the glow of a mark inside.
        const Slot& slot = slots_[tile];
        const auto is_alike = [&](Point other) {
            return is_wall(other) && are_alike(slots_[other].tint, slot.tint);
        };
        return !is_wall(tile) ||
               (slot.tint != 0 && !is_glow(tile) && !is_by_solid(tile) &&
                !are_alike(slot.tint, wall_tint_) && count_slots(frame_, is_alike) <= 2);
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
        frame_.grown(-1).for_each([&](Point tile) {
            if (!is_cell(tile)) return;
            const Fit::Filling cell = filling(tile);
            solid +=
                cell.strength > 0.4 * fit_.scan.full && are_alike(cell.tint(), wall_tint_) ? 1 : 0;
        });
        const int inner_walls = count_slots(
            frame_.grown(-1), [&](Point tile) { return is_wall(tile) && !is_by_solid(tile); });
        const int open = count_slots(frame_.grown(-1), [&](Point tile) { return !is_wall(tile); });
        return solid <= (has_blocks_ ? 0.4 : 0.12) * cells &&
               inner_walls > 0.15 * (cells - solid) && open > 0.7 * (cells - solid) &&
               regions() < 4 + cells / 8 && !looks_too_fine(grid);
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
