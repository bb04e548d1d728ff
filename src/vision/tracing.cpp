#include "vision/tracing.hpp"

#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "vision/ends.hpp"
#include "vision/tuning.hpp"
#include "vision/way.hpp"

namespace ratrun {
namespace {

/// A picture at the size that suits its passages, and what is found in it.
struct Look {
    Look(const Shrunk& picture, const PictureQuery& query, const std::vector<Point>& given) {
        double size = std::min(1.0, tuning::side_in_pixels / picture.colours.box.span());
        Colours colours;
        for (int pass = 0; pass < 2; ++pass) {
            if (query.control.stop.stop_requested()) throw Stopped();
            colours = resized(picture.colours, size);
            scale = size / picture.factor;
            ends.clear();
            for (const Point end : given) {
                const Point at = (Spot::middle_of(end) * scale).pixel();
                ends.push_back({std::min(at.x, colours.box.right - 1),
                                std::min(at.y, colours.box.bottom - 1)});
            }
            walls = find_walls(colours, ends, query.light_walls);
            const double more = std::min(1.3 * tuning::least_half_in_pixels / walls.half,
                                         std::sqrt(tuning::most_pixels / colours.box.area()));
            if (more < 1.3) break;
            size *= more;
        }
        for (const Retouch& stroke : query.retouches)
            stroke.for_each_pixel(scale, colours.box, [&](Point p) {
                walls.strength[p] = stroke.is_wall ? Walls::certain : 0;
            });
        arena = find_arena(walls, ends);
        signs = find_signs(colours, walls, arena);
    }

    [[nodiscard]] Point pictured(Point place) const {
        return (Spot::middle_of(place) * (1 / scale)).pixel();
    }

    double scale = 1;
    std::vector<Point> ends;
    Walls walls;
    Arena arena;
    Signs signs;
};

/// A given end takes the place of the guess that is nearer to it.
std::vector<Point> ends_for(const PictureQuery& query, const Look& look, const EndGuess& guess,
                            std::vector<Guess>& notes) {
    const Point first = look.pictured(guess.ends[0]);
    const Point second = look.pictured(guess.ends[1]);
    if (!query.from && !query.to) {
        if (!guess.is_marked)
            notes.push_back(
                {"ends", say("no ends are marked; going from {} to {}", first, second)});
        return {first, second};
    }
    const Point given = query.from ? *query.from : *query.to;
    const Point other = apart(given, first) > apart(given, second) ? first : second;
    notes.push_back(query.from ? Guess{"goal", say("no goal is marked; going to {}", other)}
                               : Guess{"start", say("no start is marked; starting at {}", other)});
    return query.from ? std::vector{given, other} : std::vector{other, given};
}

Levels map_of(const Look& look, const Way& way) {
    Levels map = mask_of(look.walls.strength.box, [&](Point p) {
        return look.walls.strength[p] > tuning::ink * Walls::usual &&
               look.arena.inside[p] + look.arena.walls[p] > 0 &&
               ((look.signs.colouring[p] == 0 && look.signs.labels[p] == 0) ||
                look.walls.strength[p] == Walls::certain);
    });
    map.box.for_each([&](Point p) {
        if (map[p] == 0 && look.signs.colouring[p] + look.signs.labels[p] != 0)
            map[p] = Tracing::sign;
    });
    if (!way.is_blocked) return map;
    const Pieces rooms(mask_of(map.box, [&](Point p) {
        return look.arena.inside[p] != 0 &&
               look.walls.strength[p] < tuning::crossing * Walls::usual;
    }));
    std::vector<std::uint8_t> sides(rooms.all.size());
    Tracing::Ground side = Tracing::by_start;
    for (const Point p : way.pixels) {
        if (p == way.doubt) side = Tracing::by_goal;
        sides[rooms.labels[p]] = side;
    }
    map.box.for_each(
        [&](Point p) { map[p] = rooms.labels[p] != 0 ? sides[rooms.labels[p]] : map[p]; });
    return map;
}

}  // namespace

std::optional<Tracing> trace_maze(const Shrunk& picture, const PictureQuery& query) {
    const auto is_maze = [](const Look& look) { return holds_a_maze(look.walls, look.arena); };
    Tracing tracing;
    std::vector<Point> ends;
    if (query.from && query.to) {
        ends = {*query.from, *query.to};
    } else {
        const Look first(picture, query, {});
        if (!is_maze(first)) return std::nullopt;
        const EndGuess guess = guess_ends(first.walls, first.arena, first.signs);
        ends = ends_for(query, first, guess, tracing.guesses);
        if (!guess.is_sure) tracing.verdict = Tracing::Verdict::ends_in_doubt;
    }
    // With the ends known, the maze is told from what lies round it more surely.
    Look look(picture, query, ends);
    if (query.from && query.to && !is_maze(look) && !is_maze(Look(picture, query, {})))
        return std::nullopt;
    clear_signs(look.walls, look.signs, look.ends);
    Way way = find_way(look.walls, look.arena, look.ends[0], look.ends[1], query.control);
    if (const auto plain =
            way.doubt ? without_drawn_route(look.walls, look.arena, look.signs) : std::nullopt) {
        if (Way other = find_way(*plain, look.arena, look.ends[0], look.ends[1], query.control);
            !other.doubt) {
            way = std::move(other);
            look.walls = *plain;
            tracing.guesses.push_back(
                {"colours",
                 say("coloured lines are read as a route that was drawn in, not as walls")});
        }
    }
    if (look.walls.are_light && !query.light_walls)
        tracing.guesses.push_back({"wall", say("the light colour is read as wall")});

    tracing.start = ends[0];
    tracing.goal = ends[1];
    for (const Spot spot : smoothed(way.pixels, look.walls))
        tracing.line.push_back(spot * (1 / look.scale));
    tracing.line.front() = Spot::middle_of(ends[0]);
    tracing.line.push_back(Spot::middle_of(ends[1]));
    double length = 0;
    for (std::size_t i = 1; i < tracing.line.size(); ++i)
        length += (tracing.line[i] - tracing.line[i - 1]).length();
    const double least = std::max(tuning::least_detour * apart(ends[0], ends[1]),
                                  tuning::least_way * look.arena.box.span() / look.scale);
    if (!query.from && !query.to && length < least)
        tracing.verdict = Tracing::Verdict::ends_in_doubt;
    tracing.width = 2 * look.walls.half / look.scale;
    tracing.map = map_of(look, way);
    tracing.scale = look.scale;
    if (!way.doubt || tracing.verdict != Tracing::Verdict::clear) return tracing;
    tracing.verdict = look.walls.strength[*way.doubt] == Walls::certain ? Tracing::Verdict::shut
                      : way.is_blocked                                  ? Tracing::Verdict::blocked
                                       : Tracing::Verdict::gap_in_doubt;
    tracing.gap = look.pictured(*way.doubt);
    const auto at = std::ranges::find(way.pixels, *way.doubt) - way.pixels.begin();
    const Point along = way.pixels[std::min(at + 3, std::ssize(way.pixels) - 1)] -
                        way.pixels[std::max<std::ptrdiff_t>(at - 3, 0)];
    tracing.across_gap =
        Spot{-1.0 * along.y, 1.0 * along.x} * (1 / std::max(1.0, apart(along, {})));
    return tracing;
}

std::optional<Message> Tracing::doubt() const {
    if (verdict == Verdict::ends_in_doubt)
        return say("cannot tell the start and the goal; the best guess, in pixels, is {} and {}",
                   start, goal)
            .offering({{"ends"}});
    if (verdict == Verdict::gap_in_doubt)
        return say("cannot tell whether there is a wall at pixel {}", gap.value());
    if (verdict == Verdict::blocked)
        return say("cannot see a way through, unless what lies at pixel {} is no wall",
                   gap.value());
    return std::nullopt;
}

Route Tracing::route() const {
    if (!has_way()) return {};
    Route pixels{{line.front().pixel()}};
    for (const Spot spot : line) {
        const Point from = pixels.points.back();
        const Point way = spot.pixel() - from;
        const Point unit{way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1};
        for (Point done; manhattan(done, {}) < manhattan(way, {});) {
            ++((2 * done.x + 1) * std::abs(way.y) < (2 * done.y + 1) * std::abs(way.x) ? done.x
                                                                                       : done.y);
            const Point next = from + Point{unit.x * done.x, unit.y * done.y};
            const bool turns_back = pixels.points.size() > 1 && pixels.points.end()[-2] == next;
            turns_back ? pixels.points.pop_back() : pixels.points.push_back(next);
        }
    }
    return pixels;
}

}  // namespace ratrun
