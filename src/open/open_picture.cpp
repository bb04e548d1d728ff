#include "open/open_picture.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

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

/// In the draft's own unit.
Point floor_nearest(const PictureDraft& picture, Point pixel) {
    std::pair<double, Point> best{INFINITY, {}};
    GridBits::for_each(picture.draft.grid, [&](Point tile) {
        const double distance = (picture.placement.centre(tile) - Spot::middle_of(pixel)).length();
        if (distance < best.first && (picture.draft.unit == Unit::tile || is_cell(tile)))
            best = {distance, tile};
    });
    return shown(picture.draft.unit, best.second);
}

Reading reading_of_traced(Tracing& tracing, const Bitmap& image, Point origin,
                          const ReadOptions& options) {
    for (Spot& spot : tracing.line) spot = spot + Spot{1.0 * origin.x, 1.0 * origin.y};
    for (Point& pixel : tracing.route.points) pixel = pixel + origin;
    Reading reading{{Grid(image.width, image.height), tracing.start + origin}, "free picture"};
    if (tracing.doubt && options.need_ends) throw Error(*tracing.doubt);
    if (!tracing.doubt) reading.maze.goals = {tracing.goal + origin};
    reading.assumed = tracing.guesses;
    for (const Guess& guess : tracing.guesses) reading.notes.push_back(guess.note);
    if (tracing.doubt) reading.notes.push_back(*tracing.doubt);
    return reading;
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
    const Spot shift{1.0 * box.left, 1.0 * box.top};
    // An end that is outside can only be meant for a lattice, which will say so.
    const auto in_part = [&](std::optional<Point> end) {
        return end && box.contains(*end) ? std::optional(*end - box.corner()) : std::nullopt;
    };
    PictureQuery query{wall.empty() ? std::nullopt : std::optional(wall == "white"),
                       in_part(edits.start ? edits.start : options.from),
                       in_part(edits.goal ? edits.goal : options.to),
                       edits.retouches,
                       wall.empty() ? key_of(part) : std::nullopt,
                       control};
    for (Retouch& stroke : query.retouches)
        stroke = {stroke.from - shift, stroke.to - shift, stroke.radius, stroke.is_wall};
    PictureMaze found = read_picture({part.width, part.height, part.pixels()}, query);
    if (auto* tracing = std::get_if<Tracing>(&found)) {
        if (options.from && !query.from)
            fail("the start {} is outside the {}x{} maze", *options.from, image.width,
                 image.height);
        if (options.to && !query.to)
            fail("the goal {} is outside the {}x{} maze", *options.to, image.width, image.height);
        Reading reading = reading_of_traced(*tracing, image, box.corner(), options);
        return {std::move(reading), SourcePicture{image, {}, std::move(*tracing), box.corner()}};
    }
    auto& picture = std::get<PictureDraft>(found);
    picture.placement.enlarge(1, shift);
    close_crossed_passages(picture, edits.retouches);
    ReadOptions chosen = options;
    if (edits.start) chosen.from = floor_nearest(picture, *edits.start);
    if (edits.goal) chosen.to = floor_nearest(picture, *edits.goal);
    if (Draft& draft = picture.draft; !options.need_ends) {
        if (std::exchange(draft.start_doubt, std::nullopt)) draft.start.reset();
        if (std::exchange(draft.goal_doubt, std::nullopt)) draft.goals.clear();
    }
    if (chosen.from && chosen.to)
        std::erase_if(picture.draft.guesses,
                      [](const Guess& guess) { return guess.key == "marks"; });
    return {settle(std::move(picture.draft), chosen),
            SourcePicture{image, std::move(picture.placement)}};
}

std::string key_text(Point size, const PictureKey& key) {
    const auto [across, down] = key.lattice;
    return fmt::format("{} {} {:d} {:d} {} {} {} {} {} {} {}", size.x, size.y,
                       key.unit == Unit::cell, key.outlined, key.wall_colour, across.first,
                       across.pitch, across.tiles, down.first, down.pitch, down.tiles);
}

}  // namespace ratrun
