#include "vision/lattice_reader.hpp"

#include "maze/geometry.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "vision/end_marks.hpp"
#include "vision/misreadings.hpp"

namespace ratrun {
namespace {

/// Shares of the picture: walls may be thinner than the first, or else as broad as they like.
constexpr double usual_breadth = 0.13;
constexpr double any_breadth = 1;

Guess light_walls() {
    return {"wall", say("the light colour is read as wall")};
}

/// Thin lines leave most of the picture near to their paper.
bool has_dark_paper(const Shrunk& picture) {
    const Box& box = picture.colours.box;
    int votes = 0;
    const int step = 1 + box.span() / 40;
    for (int y = box.height() / 5; y < box.height() * 4 / 5; y += step) {
        std::vector<int> greys;
        for (int x = box.width() / 5; x < box.width() * 4 / 5; ++x) {
            const std::uint32_t argb = picture.colours[{x, y}];
            greys.push_back(
                static_cast<int>((argb >> 16 & 255) + (argb >> 8 & 255) + (argb & 255)));
        }
        const int middle = quantile(greys, 0.5);
        votes +=
            quantile(greys, 0.98) - middle > 3 * (middle - quantile(greys, 0.02)) + 60 ? 1 : -1;
    }
    return votes > 0;
}

constexpr int most_merit = 4;

int merit(const std::optional<FittedMaze>& maze) {
    if (!maze || !maze->is_walled) return maze ? 1 : 0;
    const Draft& draft = maze->picture.draft;
    const bool has_thin_walls = draft.unit == Unit::cell && maze->wall_share < 0.45;
    const bool joins_marks = draft.start && !draft.goals.empty() &&
                             draft.grid.is_floor(*draft.start) &&
                             reachable_from(draft.grid, *draft.start).is_floor(draft.goals[0]);
    return has_thin_walls || joins_marks ? most_merit : most_merit - signs_of_inversion(draft.grid);
}

/// Whether it is the same maze with further walls, as where a broad one passed for a shadow.
bool has_more_walls(const PictureDraft& picture, const PictureDraft& than, const Pixels& pixels) {
    const Grid& more = picture.draft.grid;
    const Grid& fewer = than.draft.grid;
    if (more.width() != fewer.width() || more.height() != fewer.height()) return false;
    std::array<std::vector<int>, 2> greens;  // of the walls that both have, and of the others
    bool has_all = true;
    Box{0, 0, more.width(), more.height()}.for_each([&](Point tile) {
        has_all = has_all && (more.is_wall(tile) || fewer.is_floor(tile));
        const Point pixel = picture.placement.centre(tile).pixel();
        if (more.is_wall(tile) && Box{0, 0, pixels.width, pixels.height}.contains(pixel))
            greens[fewer.is_floor(tile) ? 1 : 0].push_back(
                static_cast<int>(pixels.at(pixel) >> 8 & 255));
    });
    // A real shadow is paler than the walls.
    return has_all && !greens[1].empty() &&
           quantile(greens[1], 0.5) < quantile(greens[0], 0.5) + 20;
}

bool sees_more(const PictureDraft& crisp, const PictureDraft& fitted, const Pixels& pixels) {
    if (crisp.draft.unit == Unit::tile) return has_more_walls(crisp, fitted, pixels);
    const double pitch = crisp.placement.lattice.across.pitch;
    return std::abs(pitch - fitted.placement.lattice.across.pitch) < 0.1 * pitch &&
           area(crisp.draft.grid) > area(fitted.draft.grid) &&
           signs_of_inversion(crisp.draft.grid) < 2;
}

bool knows_its_extent(const FittedMaze& maze) {
    return std::ranges::count(maze.picture.draft.guesses, "border", &Guess::key) == 0;
}

class PictureReader {
public:
    PictureReader(const Pixels& pixels, const Shrunk& picture, const PictureQuery& query)
        : pixels_(pixels),
          query_(query),
          picture_(picture),
          is_light_(query.light_walls.value_or(has_dark_paper(picture_))),
          scan_(picture_, is_light_, usual_breadth, query.retouches) {}

    [[nodiscard]] std::optional<FittedMaze> lattice() const {
        std::optional<FittedMaze> best = fitted(scan_, is_light_);
        // Blocks leave no hint of which is the paper, and a few large ones look like shadows.
        const auto inked = std::ranges::count_if(scan_.strength.values,
                                                 [&](int level) { return 2 * level > scan_.full; });
        const bool is_heavy =
            static_cast<double>(inked) > 0.1 * scan_.strength.box.area() && is_flat(pixels_);
        const bool is_small = scan_.strength.box.area() < 1e6;
        for (const auto& [light, breadth] :
             {std::pair{!is_light_, usual_breadth}, {false, any_breadth}, {true, any_breadth}}) {
            const bool may_lack_blocks =
                best && best->picture.draft.unit == Unit::tile && !light && breadth == any_breadth;
            const bool is_settled = merit(best) == most_merit || (!best && !is_heavy && !is_small);
            if ((is_settled && !may_lack_blocks) || query_.light_walls.value_or(light) != light)
                continue;
            auto maze = fitted(Scan(picture_, light, breadth, query_.retouches), light);
            if (!maze) continue;
            // Walls are dark unless the picture shows otherwise.
            const bool is_better =
                light
                    ? merit(maze) == most_merit || (query_.light_walls && merit(maze) > merit(best))
                    : !is_settled && merit(maze) + int{is_light_} > merit(best);
            if (is_better ||
                (may_lack_blocks && has_more_walls(maze->picture, best->picture, pixels_)))
                best = std::move(maze);
        }
        return best;
    }

private:
    [[nodiscard]] std::optional<FittedMaze> fitted(const Scan& scan, bool light) const {
        if (query_.control.stop.stop_requested()) throw Stopped();
        std::optional<FittedMaze> maze = read_fitted(scan);
        // Without an outer wall, light tiles are as likely to be the floor.
        if (!maze || (light && !query_.light_walls && !maze->is_walled &&
                      maze->picture.draft.unit == Unit::tile))
            return std::nullopt;
        maze->picture.placement.enlarge(picture_.factor, {});
        if (light && !query_.light_walls) maze->picture.draft.guesses.push_back(light_walls());
        return maze;
    }

    const Pixels& pixels_;
    const PictureQuery& query_;
    const Shrunk& picture_;
    bool is_light_;
    Scan scan_;
};

}  // namespace

std::optional<FoundLattice> read_lattice(const Pixels& pixels, const Shrunk& shrunk,
                                         const PictureQuery& query,
                                         std::optional<CrispMaze> crisp) {
    std::optional<FittedMaze> fitted = PictureReader(pixels, shrunk, query).lattice();
    if (crisp && fitted && sees_more(crisp->picture, fitted->picture, pixels)) fitted.reset();
    // A painted floor may pass for blocks.
    if (crisp && crisp->is_sound && fitted && fitted->picture.draft.unit == Unit::tile &&
        fitted->picture.draft.grid != crisp->picture.draft.grid)
        fitted.reset();
    if (fitted && fitted->is_walled)
        return FoundLattice{std::move(fitted->picture), crisp && crisp->is_sound};
    const auto fineness = [](const PictureDraft& picture) {
        return picture.placement.lattice.across.pitch;
    };
    if (crisp && (!fitted || (fitted->picture.draft.unit == Unit::tile &&
                              fineness(crisp->picture) > (knows_its_extent(*fitted) ? 1.3 : 0.9) *
                                                             fineness(fitted->picture))))
        return FoundLattice{std::move(crisp->picture), true};
    return fitted ? std::optional(FoundLattice{std::move(fitted->picture)}) : std::nullopt;
}

}  // namespace ratrun
