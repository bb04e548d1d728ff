// A lattice gives cells to play with, and the tracer takes any picture. Each checks the other.

#include "vision/picture.hpp"

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/say.hpp"
#include "ratrun/solve.hpp"
#include "vision/lattice_reader.hpp"
#include "vision/tracing.hpp"
#include "vision/tuning.hpp"

namespace ratrun {
namespace {

using Verdict = Tracing::Verdict;

Point floor_nearest(const PictureDraft& picture, Point pixel) {
    std::pair<double, Point> best{INFINITY, {}};
    GridBits::for_each(picture.draft.grid, [&](Point tile) {
        const double distance = (picture.placement.centre(tile) - Spot::middle_of(pixel)).length();
        if (distance < best.first && (picture.draft.unit == Unit::tile || is_cell(tile)))
            best = {distance, tile};
    });
    return best.second;
}

void move_ends(PictureDraft& picture, std::optional<Point> start, std::optional<Point> goal) {
    Draft& draft = picture.draft;
    if (start)
        std::tie(draft.start, draft.start_doubt) =
            std::pair(floor_nearest(picture, *start), std::nullopt);
    if (goal)
        std::tie(draft.goals, draft.goal_doubt) =
            std::pair(std::vector{floor_nearest(picture, *goal)}, std::nullopt);
    if (start && goal)
        std::erase_if(draft.guesses, [](const Guess& guess) { return guess.key == "marks"; });
}

/// A lattice looks for walls only where they can stand, but a person draws one anywhere across a
/// passage.
void close_crossed_passages(PictureDraft& picture, std::span<const Retouch> strokes) {
    Draft& draft = picture.draft;
    const auto side = [](Spot from, Spot to, Spot other) {
        return (to.x - from.x) * (other.y - from.y) > (to.y - from.y) * (other.x - from.x);
    };
    const auto is_crossed = [&](Spot a, Spot b) {
        bool crossed = false;
        for (const auto& [from, to, radius, is_wall] : strokes) {
            if (is_wall)
                crossed |=
                    side(a, b, from) != side(a, b, to) && side(from, to, a) != side(from, to, b);
            else
                crossed &= ((a + b) * 0.5 - to).length() > radius + (a - b).length() / 2;
        }
        return crossed;
    };
    if (strokes.empty()) return;
    GridBits::for_each(Grid(draft.grid), [&](Point tile) {
        for (const Point next : {tile + directions[0], tile + directions[1]}) {
            const Point closed = draft.unit == Unit::cell && is_cell(tile) ? next : tile;
            if (draft.grid.is_floor(tile) && draft.grid.is_floor(next) && closed != draft.start &&
                std::ranges::count(draft.goals, closed) == 0 &&
                is_crossed(picture.placement.centre(tile), picture.placement.centre(next)))
                draft.grid.set_wall(closed);
        }
    });
}

/// With the ends that the lattice has or assumes, if it can tell them.
std::optional<Maze> maze_of(const PictureDraft& picture) {
    try {
        return settle(picture.draft, {}).maze;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool has_same_ends(const PictureDraft& picture, const Maze& maze, const Tracing& tracing) {
    const auto is_by = [&](Point tile, Point pixel) {
        const double pitch = picture.placement.lattice.across.pitch * tiles_a_step(maze.unit);
        return (picture.placement.centre(tile) - Spot::middle_of(pixel)).length() <
               1.3 * std::max(pitch, tracing.width);
    };
    const auto joins = [&](Point a, Point b) {
        return is_by(maze.start, a) &&
               std::ranges::any_of(maze.goals, [&](Point goal) { return is_by(goal, b); });
    };
    return joins(tracing.start, tracing.goal) || joins(tracing.goal, tracing.start);
}

bool crosses_a_wall(Spot from, Spot to, const Tracing& tracing) {
    const Spot way = (to - from) * tracing.scale;
    for (int step = 0; step < way.length(); ++step) {
        const Point at = (from * tracing.scale + way * (step / way.length())).pixel();
        // Ink on one side alone is only a wall that the lattice comes close to.
        const Point aside =
            (Spot{way.y, -way.x} * (0.25 * tracing.width * tracing.scale / way.length()) +
             Spot{0.5, 0.5})
                .pixel();
        if (std::ranges::all_of(std::array{at, at + aside, at - aside},
                                [&](Point p) { return tracing.map.at(p) == Tracing::wall; }))
            return true;
    }
    return false;
}

bool crosses_a_wall(const Route& route, const Placement& placement, const Tracing& tracing) {
    // The ends may lie on marks.
    for (std::size_t i = 2; i + 1 < route.points.size(); ++i) {
        if (crosses_a_wall(placement.centre(route.points[i - 1]), placement.centre(route.points[i]),
                           tracing))
            return true;
    }
    return false;
}

/// A lattice may have been fitted to a part of the maze, and leave walls and ends outside.
bool covers(const PictureDraft& picture, const Tracing& tracing) {
    Box extent;
    const Grid& grid = picture.draft.grid;
    for (const Point corner : {Point{},
                               {grid.width() - 1, 0},
                               {0, grid.height() - 1},
                               {grid.width() - 1, grid.height() - 1}})
        extent = extent | Box::of((picture.placement.centre(corner) * tracing.scale).pixel());
    extent = extent.grown(static_cast<int>(tracing.width * tracing.scale / 2));
    std::array<int, 2> walls{};  // outside and inside
    tracing.map.box.for_each([&](Point p) {
        walls[extent.contains(p) ? 1 : 0] += tracing.map[p] == Tracing::wall ? 1 : 0;
    });
    return walls[0] < tuning::uncovered * (walls[0] + walls[1]);
}

bool has_guessed(const Draft& draft, std::string_view key) {
    return std::ranges::count(draft.guesses, key, &Guess::key) > 0;
}

/// On carpet or wood, any stain may pass for a mark.
bool shows_mark(const Placement& placement, Point tile, const Tracing& tracing) {
    bool is_seen = false;
    Box::of((placement.centre(tile) * tracing.scale).pixel())
        .grown(static_cast<int>(0.3 * placement.lattice.across.pitch * tracing.scale) + 1)
        .for_each([&](Point p) { is_seen |= tracing.map.at(p) != Tracing::bare; });
    return is_seen;
}

/// Takes the tracer's ends where the lattice has none that can be trusted, or else asks.
void settle_ends(FoundLattice& found, const Tracing& tracing, bool is_photograph) {
    Draft& draft = found.picture.draft;
    const bool is_marked = draft.start && !draft.goals.empty();
    const auto doors = border_of(draft.grid).floor;
    if (is_marked
            ? found.is_crisp || (!has_guessed(draft, "marks") && !has_guessed(draft, "colours"))
            : doors == 2 && !draft.start && draft.goals.empty())
        return;
    const std::optional<Maze> maze = maze_of(found.picture);
    const bool is_sure = tracing.verdict != Verdict::ends_in_doubt;
    if (is_sure && maze && has_same_ends(found.picture, *maze, tracing)) return;
    if (tracing.verdict == Verdict::clear) {
        move_ends(found.picture, tracing.start, tracing.goal);
        std::ranges::copy_if(tracing.guesses, std::back_inserter(draft.guesses),
                             [](const Guess& guess) { return guess.key == "ends"; });
        return;
    }
    if (found.is_crisp || !maze) return;
    const auto seen = std::ranges::count_if(
        std::array{maze->start, maze->goals[0]},
        [&](Point end) { return shows_mark(found.picture.placement, end, tracing); });
    // In a photograph of a closed maze, bare corners would be a wild guess.
    if (is_sure ||
        (is_marked ? seen < 2
                   : is_photograph && seen == 0 && doors == 0 && !has_guessed(draft, "border")))
        draft.start_doubt = draft.goal_doubt =
            say("cannot tell the start and the goal").offering({{"ends"}});
}

/// Whether the lattice's answer stands, or must give way to the tracer's.
bool holds_against(FoundLattice& found, const Tracing& tracing, bool has_given_ends,
                   bool is_photograph) {
    const PictureDraft& picture = found.picture;
    const bool is_clear = tracing.verdict == Verdict::clear;
    if (!found.is_crisp) {
        const std::optional<Maze> own = maze_of(picture);
        // Any few lines fit a few cells.
        if (has_guessed(picture.draft, "border") && area(picture.draft.grid) < tuning::few_tiles)
            return false;
        if (is_clear && !covers(picture, tracing) &&
            (!own || !has_same_ends(picture, *own, tracing) || border_of(own->grid).floor > 2))
            return false;
    }
    if (!has_given_ends) settle_ends(found, tracing, is_photograph);
    const std::optional<Maze> maze = maze_of(picture);
    if (!maze) return true;
    // The lines between tiles look like walls to the tracer.
    const bool is_surer = found.is_crisp || maze->unit == Unit::tile;
    const std::optional<Route> route = solve(*maze);
    if (!route)
        return found.is_crisp || (is_surer && !is_clear) || tracing.verdict >= Verdict::blocked;
    return (!is_clear && (is_surer || tracing.verdict < Verdict::blocked)) ||
           !crosses_a_wall(*route, picture.placement, tracing);
}

}  // namespace

PictureMaze read_picture(const Pixels& pixels, const PictureQuery& query) {
    std::optional<CrispMaze> crisp =
        query.retouches.empty() ? read_crisp(pixels, query.light_walls, query.key) : std::nullopt;
    const bool is_certain = crisp && crisp->is_certain;
    const std::optional<Shrunk> shrunk = is_certain ? std::nullopt : std::optional(Shrunk(pixels));
    std::optional<FoundLattice> found =
        is_certain ? FoundLattice{std::move(crisp->picture), true}
                   : read_lattice(pixels, *shrunk, query, std::move(crisp));
    if (found) {
        close_crossed_passages(found->picture, query.retouches);
        if (query.counts_pixels) move_ends(found->picture, query.from, query.to);
        if (is_certain || ((query.from || query.to) && !query.counts_pixels))
            return {std::move(found->picture)};
    }
    for (const auto& [end, is_start] : {std::pair{query.from, true}, {query.to, false}}) {
        if (!end || Box{0, 0, pixels.width, pixels.height}.contains(*end)) continue;
        is_start ? fail("the start {} is outside the {}x{} maze", *end, pixels.width, pixels.height)
                 : fail("the goal {} is outside the {}x{} maze", *end, pixels.width, pixels.height);
    }
    PictureQuery traced = query;
    // Blocks look alike either way round, and only a lattice can tell which of them are walls.
    if (found && found->picture.draft.unit == Unit::tile &&
        has_guessed(found->picture.draft, "wall"))
        traced.light_walls = true;
    PictureMaze maze{.tracing = trace_maze(*shrunk, traced)};
    if (found && (!maze.tracing ||
                  holds_against(*found, *maze.tracing, query.from || query.to, !is_flat(pixels))))
        maze.lattice = std::move(found->picture);
    if (!maze.lattice && !maze.tracing)
        fail(
            "no maze can be seen in this picture; it should fill most of it, with walls that stand out");
    return maze;
}

}  // namespace ratrun
