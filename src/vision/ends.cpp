#include "vision/ends.hpp"

#include "maze/geometry.hpp"
#include "vision/tuning.hpp"

namespace ratrun {
namespace {

double gap_between(const Box& box, Point p) {
    return std::hypot(std::max({box.left - p.x, p.x - box.right, 0}),
                      std::max({box.top - p.y, p.y - box.bottom, 0}));
}

struct Candidate {
    Point at;
    Tint tint = 0;
    bool is_door = false;
    bool is_signed = false;
    bool is_bold = false;
    bool is_barred = false;  ///< A sign outside points at a wall, which may be a door that was
                             ///< closed with a pen.
    int pixels = 0;
};

/// The middle of the passage that is nearest to a sign outside.
std::optional<Point> floor_by(const Sign& sign, const Walls& walls, const Arena& arena,
                              const Plane<std::uint16_t>& room) {
    std::optional<Point> nearest;
    (sign.box.grown(static_cast<int>(3.5 * walls.half + walls.thickness)) & room.box)
        .for_each([&](Point p) {
            if (arena.inside[p] != 0 && room[p] > 0.7 * walls.half * fifths &&
                (!nearest || apart(p, sign.middle) < apart(*nearest, sign.middle)))
                nearest = p;
        });
    return nearest;
}

bool is_near_the_arena(const Sign& sign, const Arena& arena, double reach) {
    bool is_near = false;
    sign.box.grown(static_cast<int>(reach)).for_each([&](Point p) {
        is_near |= arena.inside.at(p) > arena.walls.at(p);
    });
    return is_near;
}

std::vector<Candidate> candidates_of(const Walls& walls, const Arena& arena, const Signs& signs,
                                     const std::vector<Point>& doors) {
    const Plane<std::uint16_t> room = distances_to(arena.walls);
    std::vector<Candidate> all;
    all.reserve(doors.size());
    for (const Point door : doors) all.push_back({.at = door, .is_door = true});
    const double reach = std::max(tuning::sign_reach * walls.half, arena.inside.box.span() / 30.0);
    for (const Sign& sign : signs.all) {
        const bool is_dot = sign.tint != 0 && sign.is_bold && sign.box.span() < 3 * walls.half;
        const auto door = std::ranges::min_element(
            all.begin(), all.begin() + std::ssize(doors), {},
            [&](const Candidate& each) { return gap_between(sign.box, each.at); });
        if (!doors.empty() &&
            gap_between(sign.box, door->at) < (sign.is_inside ? 1.2 * walls.half : reach)) {
            *door = {
                is_dot && gap_between(sign.box, door->at) < walls.half ? sign.middle : door->at,
                std::max(door->tint, sign.tint),
                true,
                true,
                door->is_bold || sign.is_bold,
                false,
                std::max(door->pixels, sign.pixels)};
        } else if (sign.is_inside || (is_dot && is_near_the_arena(sign, arena, walls.half / 2))) {
            all.push_back({sign.middle, sign.tint, false, true, sign.is_bold, false, sign.pixels});
        } else if (const std::optional<Point> floor = floor_by(sign, walls, arena, room)) {
            all.push_back({*floor, sign.tint, false, true, sign.is_bold, true});
        }
    }
    return all;
}

/// A room in the middle that is clearly wider than a passage.
std::optional<Point> central_room(const Walls& walls, const Arena& arena) {
    const Box& whole = arena.box;
    const Plane<std::uint16_t> room = distances_to(arena.walls);
    const Point middle = whole.middle().pixel();
    Point best = middle;
    (Box::of(best).grown(whole.span() / 20) & room.box).for_each([&](Point p) {
        best = room[p] > room[best] ? p : best;
    });
    const bool is_round = 5 * std::min(whole.width(), whole.height()) > 3 * whole.span();
    if (!is_round || room[best] < 1.15 * walls.wide_half * fifths) return std::nullopt;
    return room[middle] > walls.half * fifths ? middle : best;
}

/// The gaps in the outer wall that lead into the maze.
std::vector<Point> find_doors(const Walls& walls, const Arena& arena, const Signs& signs) {
    const Box& box = arena.inside.box;
    const Plane<std::uint16_t> room = distances_to(mask_of(box, [&](Point p) {
        return walls.strength[p] > 0.35 * Walls::usual &&
               (signs.labels[p] == 0 ||
                signs.colouring[p] + signs.all[signs.labels[p] - 1].is_inside == 0);
    }));
    const auto is_floor = [&](Point p) {
        return arena.inside[p] != 0 && room[p] > std::max(0.2 * walls.half, 1.0) * fifths;
    };
    const Pieces rooms(mask_of(box, is_floor));
    int floor = 0;
    for (const Pieces::Piece& piece : rooms.all) floor += piece.pixels;
    const Pieces gaps(mask_of(box, [&](Point p) {
        return is_floor(p) && std::ranges::any_of(directions, [&](Point step) {
                   return arena.inside.at(p + step) == 0;
               });
    }));
    std::vector<std::optional<Point>> widest(gaps.all.size());
    box.for_each([&](Point p) {
        std::optional<Point>& best = widest[gaps.labels[p]];
        // A bay between two parts of the outer wall leads nowhere.
        if (gaps.labels[p] != 0 && 10 * rooms.all[rooms.labels[p]].pixels > floor &&
            (!best || room[p] > room[*best]))
            best = p;
    });
    std::vector<Point> doors;
    for (const std::optional<Point>& door : widest) {
        if (door && room[*door] > 0.45 * walls.half * fifths &&
            std::ranges::none_of(
                doors, [&](Point other) { return apart(other, *door) < 1.5 * walls.half; }))
            doors.push_back(*door);
    }
    return doors;
}

}  // namespace

EndGuess guess_ends(const Walls& walls, const Arena& arena, const Signs& signs) {
    const std::vector<Point> doors = find_doors(walls, arena, signs);
    const std::vector<Candidate> all = candidates_of(walls, arena, signs, doors);
    const auto those = [&](const auto& holds) {
        std::vector<Candidate> some;
        std::ranges::copy_if(all, std::back_inserter(some), holds);
        return some;
    };
    auto coloured = those(
        [](const Candidate& each) { return each.tint != 0 && each.is_bold && !each.is_barred; });
    std::ranges::sort(coloured, std::greater(), &Candidate::pixels);
    // Among other colours, a red and a green or a blue of about one size are a pair.
    for (std::size_t i = 1; i < coloured.size() && coloured.size() > 2; ++i) {
        const auto is_red = [&](std::size_t which) {
            return are_alike(coloured[which].tint, red_tint);
        };
        const auto alike = std::ranges::count_if(coloured, [&](const Candidate& each) {
            return each.pixels < 2 * coloured[i].pixels && 2 * each.pixels > coloured[i].pixels;
        });
        if (alike == 2 && 2 * coloured[i].pixels > coloured[i - 1].pixels &&
            is_red(i) != is_red(i - 1) && coloured[i].pixels > walls.half * walls.half / 2)
            coloured = {coloured[i - 1], coloured[i]};
    }
    while (coloured.size() > 2 && 4 * coloured.back().pixels < coloured[1].pixels)
        coloured.pop_back();
    const auto plain_to_see = those(
        [](const Candidate& each) { return each.is_door || (each.is_bold && !each.is_barred); });
    const auto signed_doors =
        those([](const Candidate& each) { return each.is_door && each.is_signed; });
    const auto pointed_at =
        those([](const Candidate& each) { return each.is_door || each.is_barred; });

    const auto greens =
        those([](const Candidate& each) { return are_alike(each.tint, green_tint); });
    const auto reds = those([](const Candidate& each) { return are_alike(each.tint, red_tint); });

    // The surest evidence comes first. Each kind counts only if there are exactly two of it.
    std::vector<Candidate> two;
    if (coloured.size() == 2) {
        two = coloured;
    } else if (greens.size() == 1 && reds.size() == 1) {
        two = {greens[0], reds[0]};
    } else if (doors.size() == 2 && (coloured.size() != 1 || coloured[0].is_door) &&
               plain_to_see.size() != 4) {
        two = {all[0], all[1]};
    } else if (plain_to_see.size() == 2) {
        two = plain_to_see;
    } else if (signed_doors.size() == 2) {
        two = signed_doors;
    } else if (pointed_at.size() == 2 && plain_to_see.size() == doors.size()) {
        two = pointed_at;
    } else if (const std::optional<Point> room = central_room(walls, arena);
               room && pointed_at.size() == 1 && plain_to_see.size() == doors.size()) {
        return {{pointed_at[0].at, *room}, true};
    }
    // A ball or a third dot may be the real end.
    const bool has_rival = coloured.size() == 2 &&
                           std::ranges::count_if(all,
                                                 [&](const Candidate& each) {
                                                     return !each.is_door && each.tint != 0 &&
                                                            2 * each.pixels > coloured[1].pixels;
                                                 }) > 2 &&
                           std::ranges::none_of(coloured, [](const Candidate& each) {
                               return are_alike(each.tint, green_tint);
                           });
    EndGuess guess{.is_sure = !two.empty() && !has_rival};
    if (two.empty()) {
        two = all;
        std::ranges::stable_sort(two, std::greater(), [](const Candidate& each) {
            return 2 * each.is_door + each.is_signed + each.is_bold + (each.tint != 0) -
                   each.is_barred;
        });
        const Box corners = arena.box.grown(-static_cast<int>(walls.half + walls.thickness));
        std::array far{Point{corners.right, corners.bottom}, corners.corner()};
        if (!two.empty() && apart(two[0].at, far[0]) < apart(two[0].at, far[1]))
            std::swap(far[0], far[1]);
        two.insert(two.end(), {{far[0]}, {far[1]}});
        two.resize(2);
    }
    const auto redness = [](const Candidate& each) {
        return are_alike(each.tint, red_tint) - are_alike(each.tint, green_tint);
    };
    std::ranges::sort(two, {}, [&](const Candidate& each) {
        return std::pair(redness(each), 3 * each.at.y + each.at.x);
    });
    for (const Candidate& each : two) guess.ends.push_back(each.at);
    guess.is_marked =
        std::ranges::all_of(two, [](const Candidate& each) { return each.is_signed; });
    return guess;
}

}  // namespace ratrun
