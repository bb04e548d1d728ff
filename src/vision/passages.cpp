#include "vision/passages.hpp"

#include <array>
#include <numeric>

#include "maze/geometry.hpp"

namespace ratrun {
namespace {

/// From the places that are locally farthest from ink, and have it on all four sides.
double usual_width(const Levels& ink) {
    const Box& box = ink.box;
    std::vector<Box> rows(box.height());
    std::vector<Box> columns(box.width());
    box.for_each([&](Point p) {
        if (ink[p] == 0) return;
        for (Box* line : {&rows[p.y - box.top], &columns[p.x - box.left]})
            *line = *line | Box::of(p);
    });
    const Plane<std::uint16_t> room = distances_to(ink);
    std::vector<int> peaks;
    box.grown(-1).for_each([&](Point p) {
        const auto is_lower = [&](Point way) {
            return room[p + way] <= room[p] && room[p + way + Point{way.y, -way.x}] <= room[p];
        };
        if (room[p] > 0 && std::ranges::all_of(directions, is_lower) &&
            rows[p.y - box.top].contains(p) && columns[p.x - box.left].contains(p))
            peaks.push_back(room[p]);
    });
    // Weighted by their size, so that the holes in letters and the cracks in a stroke count little.
    std::ranges::sort(peaks);
    std::int64_t half = std::accumulate(peaks.begin(), peaks.end(), std::int64_t{0}) / 2;
    for (const int peak : peaks) {
        half -= peak;
        if (half < 0) return 2.0 * peak / fifths - 1;
    }
    return 0;
}

/// All that a ball of this radius covers as it rolls round the outside.
Levels rolled_round(const Levels& ink, double radius) {
    const Plane<std::uint16_t> room = distances_to(ink);
    const Pieces free(mask_of(ink.box, [&](Point p) { return room[p] > radius * fifths; }));
    const std::uint32_t outer = free.labels[ink.box.corner()];
    const Plane<std::uint16_t> beyond =
        distances_to(mask_of(ink.box, [&](Point p) { return free.labels[p] == outer; }));
    return mask_of(ink.box, [&](Point p) { return beyond[p] <= radius * fifths; });
}

Tint commonest_tint(const Scan& scan, const Box& box, const auto& holds) {
    std::array<int, 13> counts{};
    (box & scan.tints.box).for_each([&](Point p) { counts[scan.tints[p]] += holds(p) ? 1 : 0; });
    return std::ranges::max_element(counts) - counts.begin();
}

/// Takes marks, and perhaps lines, of another colour than the walls' out of the ink.
void lift_colours(const Scan& scan, bool sees_colours, Levels& ink, Passages& passages) {
    // Each crossing counts once, so that a table does not outweigh thin lines.
    const Tint usual = commonest_tint(
        scan, ink.box, [&](Point p) { return ink[p] != 0 && ink.at(p - Point{2, 0}) == 0; });
    const Pieces patches(mask_of(ink.box, [&](Point p) {
        return scan.tints.at(p) != 0 && !are_alike(scan.tints[p], usual);
    }));
    const double width = passages.width;
    for (std::uint32_t label = 1; label < patches.all.size(); ++label) {
        const Box& box = patches.all[label].box;
        const auto holds = [&](Point p) { return patches.labels[p] == label; };
        const bool is_line = box.span() > 2.5 * width + 4 ||
                             patches.all[label].pixels < 0.25 * box.span() * box.span();
        if (box.span() < std::max(2.0, width / 5)) continue;
        passages.has_coloured_lines = passages.has_coloured_lines || is_line;
        if (is_line && sees_colours) continue;
        if (!is_line)
            passages.marks.push_back({{box.middle().pixel()}, commonest_tint(scan, box, holds)});
        // Where it has bled into a wall, that is blacker.
        std::vector<std::uint8_t> blackness;
        box.for_each([&](Point p) {
            if (holds(p)) blackness.push_back(scan.blackness[p]);
        });
        const int blackest = quantile(std::move(blackness), 0.7) + scan.full / 8;
        (box.grown(2) & ink.box & scan.tints.box).for_each([&](Point p) {
            const bool is_near = std::ranges::any_of(directions, [&](Point way) {
                return patches.labels.at(p + way) == label ||
                       patches.labels.at(p + way + way) == label;
            });
            if (is_near && scan.blackness[p] <= blackest && (holds(p) || scan.tints[p] != usual))
                ink[p] = 0;
        });
    }
}

void merge_neighbours(std::vector<EndMark>& marks, double reach) {
    std::vector<EndMark> kept;
    std::ranges::stable_partition(marks, [](const EndMark& mark) { return mark.tint != 0; });
    for (const EndMark& mark : marks) {
        const auto is_part_of = [&](const EndMark& other) {
            return manhattan(mark.places[0], other.places[0]) < reach &&
                   (mark.tint == 0 || are_alike(mark.tint, other.tint));
        };
        if (kept.size() < 200 && std::ranges::none_of(kept, is_part_of)) kept.push_back(mark);
    }
    marks = std::move(kept);
}

bool looks_like_maze(const Passages& passages) {
    double inside = 0;
    double ink = 0;
    double edges = 0;
    double outline = 0;
    passages.walls.box.grown(-1).for_each([&](Point p) {
        inside += passages.outside[p] == 0 ? 1 : 0;
        ink += passages.walls[p];
        for (const Point next : {p + Point{1, 0}, p + Point{0, 1}}) {
            edges += passages.walls[p] != passages.walls[next] ? 1 : 0;
            outline += passages.outside[p] != passages.outside[next] ? 1 : 0;
        }
    });
    const Pieces rooms(passages.wider_than(0.24));
    double largest = 0;
    double all = 0;
    for (const Pieces::Piece& room : rooms.all) {
        largest = std::max<double>(largest, room.pixels);
        all += room.pixels;
    }
    return inside > 8 * passages.width * passages.width && ink < 0.72 * inside &&
           edges > 2.6 * outline && largest > 0.3 * all;
}

}  // namespace

Passages::Passages(const Scan& scan, int level, const Pieces& pieces, const Figure& figure,
                   const std::vector<Point>& ends, bool sees_colours) {
    const auto is_own = [&](Point p) { return figure.has[pieces.labels.at(p)]; };
    width = usual_width(mask_of(figure.box, [&](Point p) {
        return is_own(p) && 8 * pieces.all[pieces.labels[p]].box.span() > figure.box.span();
    }));
    width = std::clamp(width, 1.0, figure.box.span() / 2.0);
    const double radius = 1.3 * width + 1;
    Box box = figure.box.grown(static_cast<int>(radius + width) + 3);
    for (const Point end : ends) box = box | Box::of(end).grown(2);
    Levels ink = mask_of(box, [&](Point p) { return scan.strength.at(p) > level; });
    litter = ink;
    lift_colours(scan, sees_colours, ink, *this);

    const Pieces parts(ink);
    // A figure beside a fine maze is many passages wide.
    const auto is_small = [&](std::uint32_t label) {
        return parts.all[label].box.span() <= std::max(2.5 * width, figure.box.span() / 7.0);
    };
    outside = rolled_round(mask_of(box,
                                   [&](Point p) {
                                       return is_own(p) && parts.labels[p] != 0 &&
                                              !is_small(parts.labels[p]);
                                   }),
                           radius);
    std::vector<bool> is_wall(parts.all.size());
    for (std::uint32_t label = 1; label < parts.all.size(); ++label) {
        const Box& part = parts.all[label].box;
        bool sticks_out = false;
        if (is_small(label))
            part.for_each([&](Point p) {
                sticks_out = sticks_out || (parts.labels[p] == label && outside[p] != 0);
            });
        is_wall[label] = part.span() > 0.85 * width && !sticks_out;
        if (!is_wall[label] && part.span() > std::max(3.0, width / 4))
            marks.push_back({{part.middle().pixel()}, 0});
    }
    merge_neighbours(marks, width);
    walls = mask_of(
        box, [&](Point p) { return is_wall[parts.labels[p]] && (is_own(p) || outside[p] == 0); });
    clearance = distances_to(walls);
    is_maze = looks_like_maze(*this);
}

Levels Passages::wider_than(double share) const {
    const double least = width < 4 ? 0 : fifths * std::max(1.0, share * width / 2);
    return mask_of(walls.box, [&](Point p) { return outside[p] == 0 && clearance[p] > least; });
}

std::vector<Doorway> doorways_of(const Passages& passages, const Levels& floor) {
    const Pieces rooms(floor);
    const double width = passages.width;
    // A notch in the outline holds a little floor too.
    const Pieces mouths(mask_of(floor.box, [&](Point p) {
        return floor[p] != 0 && rooms.all[rooms.labels[p]].pixels > 3 * width * width &&
               std::ranges::any_of(directions,
                                   [&](Point way) { return passages.outside.at(p + way) != 0; });
    }));
    std::vector<Doorway> doorways(mouths.all.size());
    floor.box.for_each([&](Point p) {
        if (mouths.labels[p] != 0) doorways[mouths.labels[p]].pixels.push_back(p);
    });
    doorways.erase(doorways.begin());
    for (Doorway& doorway : doorways)
        doorway.middle =
            std::ranges::max(doorway.pixels, {}, [&](Point p) { return passages.clearance[p]; });
    return doorways;
}

}  // namespace ratrun
