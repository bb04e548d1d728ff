#include "open/open_picture.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/lattice.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "ratrun/solve.hpp"

namespace ratrun {
namespace {

/// The key begins with the picture's size, because editors keep the text when they resize.
std::optional<PictureKey> key_of(const Bitmap& image) {
    std::vector<double> numbers;
    for (const std::string_view word : split(image.key, " "))
        numbers.push_back(parse_number<double>(word).value_or(-1));
    const auto fits = [](double number) { return number >= 0 && number <= UINT32_MAX; };
    if (numbers.size() != 11 || !std::ranges::all_of(numbers, fits) || numbers[0] != image.width ||
        numbers[1] != image.height)
        return std::nullopt;
    const auto axis = [&](int first) {
        return Axis{numbers[first], numbers[first + 1],
                    static_cast<int>(std::min<double>(numbers[first + 2], max_side))};
    };
    const PictureKey key{{axis(5), axis(8)},
                         numbers[2] != 0 ? Unit::cell : Unit::tile,
                         static_cast<std::uint32_t>(numbers[4]),
                         numbers[3] != 0};
    // An edit may also have recoloured it.
    const bool has_colours = std::ranges::any_of(image.pixels(), [&](std::uint32_t pixel) {
        return pixel == key.wall_colour || pixel == start_colour || pixel == goal_colour;
    });
    return has_colours ? std::optional(key) : std::nullopt;
}

Bitmap cropped(const Bitmap& image, const Box& box) {
    const Bitmap part = Bitmap::of_size(box.width(), box.height());
    for (int y = 0; y < part.height; ++y)
        std::copy_n(&image.at(box.left, box.top + y), part.width, &part.at(0, y));
    return part;
}

/// Of the walls that have the start's floor on one side and the goal's on the other, the one
/// nearest to the middle.
std::optional<Point> wall_between_ends(const Maze& maze) {
    const Grid near = reachable_from(maze.grid, maze.start);
    const Grid far = reachable_from(maze.grid, maze.goals[0]);
    const Point middle = midpoint(maze.start, maze.goals[0]);
    std::optional<Point> best;
    GridBits::for_each(near, [&](Point tile) {
        for (const Point step : directions) {
            if (far.is_floor(tile + step + step) &&
                (!best || manhattan(tile + step, middle) < manhattan(*best, middle)))
                best = tile + step;
        }
    });
    return best;
}

/// The pixel that was asked for, unless a wall lies between it and the tile that stands for it.
Point end_pixel(const Maze& maze, const Placement& placement, Point tile,
                std::optional<Point> asked) {
    const Spot middle = placement.centre(tile);
    const auto lies_beyond = [&](Point step) {
        if (!maze.grid.contains(tile + step) || maze.grid.is_floor(tile + step)) return false;
        const Spot to_wall = placement.centre(tile + step) - middle;
        const Spot offset = Spot::middle_of(*asked) - middle;
        return offset.x * to_wall.x + offset.y * to_wall.y >
               1.5 * to_wall.length() * to_wall.length();
    };
    return asked && std::ranges::none_of(directions, lies_beyond) ? *asked : middle.pixel();
}

/// The lattice's own answer, in pixels. Where it has none, the tracer's shows why.
Tracing tracing_of(const Maze& maze, const Placement& placement, std::optional<Tracing> traced,
                   const PictureQuery& query) {
    if (maze.goals.empty() && traced) {
        traced->verdict = Tracing::Verdict::ends_in_doubt;
        return std::move(*traced);
    }
    Tracing tracing = std::move(traced).value_or(Tracing{});
    const std::optional<Route> route =
        maze.goals.empty() ? std::nullopt : solve(maze, {.control = query.control});
    const Point last = route                ? route->points.back()
                       : maze.goals.empty() ? Point{maze.grid.width() - 1, maze.grid.height() - 1}
                                            : maze.goals[0];
    tracing.verdict = route                ? Tracing::Verdict::clear
                      : maze.goals.empty() ? Tracing::Verdict::ends_in_doubt
                                           : Tracing::Verdict::shut;
    tracing.start = end_pixel(maze, placement, maze.start, query.from);
    tracing.goal = end_pixel(maze, placement, last, query.to);
    tracing.width = std::min(placement.lattice.across.pitch, placement.lattice.down.pitch) *
                    (maze.unit == Unit::cell ? 1.7 : 1.2);
    tracing.line = {Spot::middle_of(tracing.start)};
    if (route) tracing.gap.reset();
    if (tracing.verdict == Tracing::Verdict::shut && !tracing.gap) {
        if (const std::optional<Point> wall = wall_between_ends(maze))
            tracing.gap = placement.centre(*wall).pixel();
    }
    if (!route) return tracing;
    for (const Point tile : route->points) tracing.line.push_back(placement.centre(tile));
    tracing.line.push_back(Spot::middle_of(tracing.goal));
    return tracing;
}

void shift(Tracing& tracing, Point by) {
    for (Spot& spot : tracing.line) spot = spot + Spot{1.0 * by.x, 1.0 * by.y};
    for (Point* pixel : {&tracing.start, &tracing.goal}) *pixel = *pixel + by;
    if (tracing.gap) tracing.gap = *tracing.gap + by;
}

}  // namespace

void check_picture_size(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) <= max_side && width * height <= limits::picture_pixels) return;
    fail("a picture of {}x{} pixels is past the limit of {} a side and {} million in all", width,
         height, max_side, limits::picture_pixels / 1'000'000);
}

std::pair<Reading, SourcePicture> open_picture(const Bitmap& image, const ReadOptions& options,
                                               const PictureEdits& edits, const Control& control) {
    const std::string wall = lower_case(options.wall);
    if (!wall.empty() && wall != "white" && wall != "black")
        fail({{"wall", "black"}, {"wall", "white"}}, "a picture's walls are black or white");
    check_picture_size(image.width, image.height);
    const Box whole{0, 0, image.width, image.height};
    const Box box = edits.crop.value_or(whole) & whole;
    const Bitmap part = box == whole ? image : cropped(image, box);
    const Spot corner{1.0 * box.left, 1.0 * box.top};
    const auto in_part = [&](std::optional<Point> end) {
        return end ? std::optional(*end - box.corner()) : std::nullopt;
    };
    PictureQuery query{wall.empty() ? std::nullopt : std::optional(wall == "white"),
                       in_part(edits.start ? edits.start : options.from),
                       in_part(edits.goal ? edits.goal : options.to),
                       edits.counts_pixels || edits.start || edits.goal,
                       edits.retouches,
                       wall.empty() ? key_of(part) : std::nullopt,
                       control};
    for (const std::optional<Point>& end : {query.from, query.to}) {
        if (query.counts_pixels && end && !Box{0, 0, part.width, part.height}.contains(*end))
            fail("{} is outside the {}x{} picture", *end, part.width, part.height);
    }
    for (Retouch& stroke : query.retouches)
        stroke = {stroke.from - corner, stroke.to - corner, stroke.radius, stroke.is_wall};
    auto [lattice, tracing] = read_picture({part.width, part.height, part.pixels()}, query);

    Reading reading;
    SourcePicture source{.image = image, .part = box};
    if (lattice) {
        ReadOptions chosen =
            query.counts_pixels ? ReadOptions{.need_ends = options.need_ends} : options;
        if (Draft& draft = lattice->draft; !options.need_ends) {
            chosen.ignore_marks = draft.start_doubt && draft.goal_doubt;
            if (std::exchange(draft.start_doubt, std::nullopt)) draft.start.reset();
            if (std::exchange(draft.goal_doubt, std::nullopt)) draft.goals.clear();
        }
        reading = settle(std::move(lattice->draft), chosen);
        if (edits.counts_pixels)
            tracing = tracing_of(reading.maze, lattice->placement, std::move(tracing), query);
        source.placement = std::move(lattice->placement);
        source.placement.enlarge(1, corner);
        if (!edits.counts_pixels) return {std::move(reading), std::move(source)};
        source.lattice = std::move(reading.maze);
    } else {
        reading = {.format = "free picture", .assumed = tracing->guesses};
        for (const Guess& guess : reading.assumed) reading.notes.push_back(guess.note);
    }
    shift(tracing.value(), box.corner());
    reading.maze = {Grid(image.width, image.height), tracing->start, {tracing->goal}};
    if (const std::optional<Message> doubt = tracing->doubt()) {
        if (options.need_ends) throw Error(*doubt);
        reading.notes.push_back(*doubt);
        reading.maze.goals.clear();
    }
    source.tracing = std::move(tracing);
    return {std::move(reading), std::move(source)};
}

std::string key_text(Point size, const PictureKey& key) {
    const auto [across, down] = key.lattice;
    return fmt::format("{} {} {:d} {:d} {} {} {} {} {} {} {}", size.x, size.y,
                       key.unit == Unit::cell, key.outlined, key.wall_colour, across.first,
                       across.pitch, across.tiles, down.first, down.pitch, down.tiles);
}

}  // namespace ratrun
