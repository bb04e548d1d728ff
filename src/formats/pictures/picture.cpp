#include "formats/pictures/picture.hpp"

#include "formats/pictures/crisp.hpp"
#include "formats/pictures/end_marks.hpp"
#include "formats/pictures/tracing.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"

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

class PictureReader {
public:
    PictureReader(const Pixels& pixels, const PictureQuery& query)
        : query_(query),
          picture_(pixels),
          is_light_(query.light_walls.value_or(has_dark_paper(picture_))),
          scan_(picture_, is_light_, usual_breadth, query.retouches) {}

    std::optional<FittedMaze> lattice() const {
        std::optional<FittedMaze> open = fitted(scan_, is_light_);
        if (open && open->is_walled) return open;
        // Blocks leave no hint of which is the paper, and a few large ones look like shadows.
        const double inked = static_cast<double>(std::ranges::count_if(
            scan_.strength.values, [&](int level) { return 2 * level > scan_.full; }));
        const bool is_heavy = inked > 0.22 * scan_.strength.box.area();
        const bool is_small = scan_.strength.box.area() < 1e6;
        for (const auto& [light, breadth] :
             {std::pair{is_light_, any_breadth}, {!is_light_, usual_breadth}}) {
            if ((!is_heavy && !is_small) || (query_.light_walls && light != is_light_)) continue;
            auto maze = fitted(Scan(picture_, light, breadth, query_.retouches), light);
            if (maze && maze->is_walled) return maze;
            if (!open && !light) open = std::move(maze);
        }
        return is_light_ && !query_.light_walls && open && open->picture.draft.unit == Unit::tile
                   ? std::nullopt
                   : open;
    }

    [[nodiscard]] std::optional<Tracing> tracing(bool insists) const {
        std::optional<Tracing> found = trace_maze(scan_, picture_.factor, query_, insists);
        if (found && is_light_ && !query_.light_walls) found->guesses.push_back(light_walls());
        return found;
    }

private:
    [[nodiscard]] std::optional<FittedMaze> fitted(const Scan& scan, bool light) const {
        if (query_.control.stop.stop_requested()) throw Stopped();
        std::optional<FittedMaze> maze = read_fitted(scan);
        if (!maze) return maze;
        maze->picture.placement.enlarge(picture_.factor, {});
        if (light && !query_.light_walls) maze->picture.draft.guesses.push_back(light_walls());
        return maze;
    }

    const PictureQuery& query_;
    Shrunk picture_;
    bool is_light_;
    Scan scan_;
};

}  // namespace

Spot Placement::centre(Point tile) const {
    return centres.empty()
               ? Spot{lattice.across.centre(tile.x), lattice.down.centre(tile.y)}
               : centres[static_cast<std::size_t>(tile.y) * lattice.across.tiles + tile.x];
}

void Placement::enlarge(double factor, Spot shift) {
    lattice = {
        {lattice.across.first * factor + shift.x, lattice.across.pitch * factor,
         lattice.across.tiles},
        {lattice.down.first * factor + shift.y, lattice.down.pitch * factor, lattice.down.tiles}};
    for (Spot& spot : centres) spot = spot * factor + shift;
}

PictureMaze read_picture(const Pixels& pixels, const PictureQuery& query) {
    std::optional<CrispMaze> crisp =
        query.retouches.empty() ? read_crisp(pixels, query.light_walls, query.key) : std::nullopt;
    if (crisp && crisp->is_certain) return std::move(crisp->picture);
    const PictureReader reader(pixels, query);
    std::optional<FittedMaze> fitted = reader.lattice();
    if (fitted && fitted->is_walled) return std::move(fitted->picture);
    const auto fineness = [](const PictureDraft& picture) {
        return picture.placement.lattice.across.pitch;
    };
    if (crisp && (!fitted || (fitted->picture.draft.unit == Unit::tile &&
                              fineness(crisp->picture) > 0.9 * fineness(fitted->picture))))
        return std::move(crisp->picture);
    if (fitted) return std::move(fitted->picture);
    if (auto tracing = reader.tracing(false)) return std::move(*tracing);
    if (auto tracing = query.from && query.to ? reader.tracing(true) : std::nullopt)
        return std::move(*tracing);
    fail(
        "no maze can be seen in this picture; it should fill most of it, with walls that stand out");
}

}  // namespace ratrun
