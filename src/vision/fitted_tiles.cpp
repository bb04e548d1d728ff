#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "vision/end_marks.hpp"
#include "vision/misreadings.hpp"

namespace ratrun {
namespace {

class TileReader {
public:
    explicit TileReader(const Fit& fit) : fit_(fit), frame_(tiles_within(fit.warp.lines)) {}

    std::optional<FittedMaze> read() {
        if (frame_.is_empty()) return std::nullopt;
        const std::optional<Box> picture = fit_.lines_at_sides();
        // A wall along the picture's side has no edge there.
        if (picture && is_walled(tiles_within(*picture))) frame_ = tiles_within(*picture);
        const bool walled = is_walled(frame_);
        Draft draft{.format = "block picture"};
        if (!walled && !extend_along_grid_lines()) {
            if (picture) frame_ = tiles_within(*picture);
            if (!picture)
                draft.guesses.push_back(
                    {"border",
                     say("the maze has no outer wall, and is taken to end where its walls do")});
        }
        if (std::min(frame_.width(), frame_.height()) < (picture ? 3 : 5)) return std::nullopt;
        fillings_ = Plane<Fit::Filling>(frame_);
        frame_.for_each([&](Point tile) { fillings_[tile] = filling(tile); });
        if (!choose_wall_tints(walled) || !fill(draft) || looks_enlarged(draft.grid))
            return std::nullopt;
        Placement placement = fit_.placement(draft.grid, Spot::middle_of(frame_.corner()), 1);
        return FittedMaze{{std::move(draft), std::move(placement)}, walled};
    }

private:
    static Box tiles_within(const Box& lines) {
        return {lines.left, lines.top, lines.right - 1, lines.bottom - 1};
    }

    [[nodiscard]] Fit::Filling filling(Point tile) const {
        return fit_.filling(Spot::middle_of(tile), {0.3, 0.3});
    }

    [[nodiscard]] bool is_walled(const Box& box) const {
        int gaps = 0;
        box.for_each([&](Point tile) {
            gaps += !box.grown(-1).contains(tile) && filling(tile).inked < 0.8 ? 1 : 0;
        });
        return gaps <= 2 + (box.width() + box.height()) / 10;
    }

    /// Whether a faint line parts the tile from the one beyond it.
    [[nodiscard]] bool has_line(Point tile, Point way) const {
        const Spot middle = Spot::middle_of(tile);
        int strongest = 0;
        for (int i = 35; i <= 65; ++i)
            strongest = std::max<int>(
                strongest, fit_.scan.strength.at(
                               fit_.pixel_at(middle + Spot{way.x * 0.01, way.y * 0.01} * i)));
        return strongest > fit_.scan.strength.at(fit_.pixel_at(middle)) + fit_.scan.noise / 2 + 3;
    }

    /// Returns whether there are any.
    bool extend_along_grid_lines() {
        const auto is_ruled = [&](const Box& tiles, Point way) {
            int votes = 0;
            tiles.for_each([&](Point tile) {
                if (filling(tile).inked < 0.1) votes += has_line(tile, way) ? 1 : -1;
            });
            return votes > 0;
        };
        if (!is_ruled(frame_, {1, 0})) return false;
        for (Box before; before != frame_ && frame_.span() < 1000;) {
            before = frame_;
            const Box& box = frame_;
            if (is_ruled({box.right, box.top, box.right + 1, box.bottom}, {0, 1})) ++frame_.right;
            if (is_ruled({box.left - 1, box.top, box.left, box.bottom}, {0, 1})) --frame_.left;
            if (is_ruled({box.left, box.bottom, box.right, box.bottom + 1}, {1, 0}))
                ++frame_.bottom;
            if (is_ruled({box.left, box.top - 1, box.right, box.top}, {1, 0})) --frame_.top;
        }
        return true;
    }

    /// Those of the border or, without one, the commonest. Returns false if others are as likely.
    bool choose_wall_tints(bool walled) {
        std::array<int, 13> counts{};
        frame_.for_each([&](Point tile) {
            if (fillings_[tile].inked > 0.85 && !(walled && frame_.grown(-1).contains(tile)))
                ++counts[fillings_[tile].tint()];
        });
        const Tint commonest = std::ranges::max_element(counts) - counts.begin();
        std::vector<int> blackness;
        for (const Fit::Filling& tile : fillings_.values) {
            if (tile.inked > 0.85 && tile.tint() == commonest) blackness.push_back(tile.blackness);
        }
        wall_tint_ = commonest;
        wall_blackness_ = quantile(std::move(blackness), 0.5);
        int others = 0;
        for (std::size_t tint = 0; tint < counts.size(); ++tint) {
            is_wall_tint_[tint] =
                are_alike(tint, commonest) ||
                (counts[tint] > 2 + (frame_.width() + frame_.height()) / 10 && walled) ||
                (tint == 0 && counts[0] > 2);
            others += is_wall_tint_[tint] ? 0 : counts[tint];
        }
        return walled || others <= 4 + frame_.width() + frame_.height();
    }

    bool fill(Draft& draft) const {
        draft.grid = solid_grid(frame_.width(), frame_.height());
        EndMarks marks;
        int doubts = 0;
        frame_.for_each([&](Point at) {
            const Fit::Filling& tile = fillings_[at];
            // A bright mark may have the hue of dark walls.
            const bool is_brighter = wall_tint_ != 0 && are_alike(tile.tint(), wall_tint_) &&
                                     tile.blackness < wall_blackness_ - 90;
            const bool is_plain = is_wall_tint_[tile.tint()] && !is_brighter;
            if (is_plain && tile.inked > 0.85) return;
            doubts += is_plain && tile.inked > 0.55 ? 1 : 0;
            GridBits::open(draft.grid, at - frame_.corner());
            marks.add(at - frame_.corner(), tile);
        });
        marks.apply(draft);
        const std::size_t floor = GridBits::floor_count(draft.grid);
        return doubts == 0 && 4 * floor > area(draft.grid) && 25 * floor < 24 * area(draft.grid);
    }

    const Fit& fit_;
    Box frame_;
    Plane<Fit::Filling> fillings_;
    std::array<bool, 13> is_wall_tint_{};
    Tint wall_tint_ = 0;
    int wall_blackness_ = 0;
};

}  // namespace

std::optional<FittedMaze> read_fitted_tiles(const Fit& fit) {
    if (fit.warp.on_lattice < 0.75) return std::nullopt;
    return TileReader(fit).read();
}

}  // namespace ratrun
