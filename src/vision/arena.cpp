#include "vision/arena.hpp"

#include "maze/geometry.hpp"
#include "vision/tuning.hpp"

namespace ratrun {
namespace {

/// The convex hull of some pixels, as its first and last column in each row.
class Hull {
public:
    explicit Hull(int rows) : sides_{std::vector(rows, none), std::vector(rows, none)} {}

    void add(std::span<const Point> pixels) {
        for (const Point p : pixels) {
            sides_[0][p.y] = std::min(sides_[0][p.y], 1.0 * p.x);
            sides_[1][p.y] = std::min(sides_[1][p.y], -1.0 * p.x);
        }
        for (std::vector<double>& side : sides_) straighten(side);
    }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= sides_[0][p.y] && -p.x >= sides_[1][p.y];
    }

private:
    static constexpr double none = 1e9;

    static void straighten(std::vector<double>& side) {
        const auto between = [&](int above, int below, int row) {
            return std::lerp(side[above], side[below], 1.0 * (row - above) / (below - above));
        };
        std::vector<int> corners;
        for (int row = 0; row < std::ssize(side); ++row) {
            if (side[row] == none) continue;
            while (corners.size() > 1 &&
                   side[corners.back()] >= between(corners.end()[-2], row, corners.back()))
                corners.pop_back();
            corners.push_back(row);
        }
        for (std::size_t i = 1; i < corners.size(); ++i) {
            for (int row = corners[i - 1] + 1; row < corners[i]; ++row)
                side[row] = between(corners[i - 1], corners[i], row);
        }
    }

    std::array<std::vector<double>, 2> sides_;  // the second is negated
};

/// The pieces of ink, of which those that count most are chosen as the maze.
struct Gathering {
    Gathering(const Levels& ink, std::span<const Point> ends)
        : pieces(ink),
          outlines(pieces.all.size()),
          is_chosen(pieces.all.size()),
          hull(ink.box.height()) {
        const Focus focus(ink.box, ends);
        std::vector<double> weights(outlines.size());
        ink.box.for_each([&](Point p) {
            if (ink[p] == 0 || (ink.at(p + Point{1, 0}) & ink.at(p - Point{1, 0}) &
                                ink.at(p + Point{0, 1}) & ink.at(p - Point{0, 1})) != 0)
                return;
            outlines[pieces.labels[p]].push_back(p);
            weights[pieces.labels[p]] += focus(p);
        });
        longest = std::ranges::max_element(weights) - weights.begin();
        // A dark table round the page has a long outline too, but is far broader than any wall.
        double thinnest = INFINITY;
        for (std::size_t label = 1; label < weights.size(); ++label) {
            if (weights[label] >= tuning::dominant_share * weights[longest])
                thinnest = std::min(thinnest, breadth(label));
        }
        for (std::size_t label = 1; label < weights.size(); ++label) {
            if (ends.empty() && breadth(label) > tuning::table_breadth * thinnest)
                weights[label] = 0;
        }
        longest = std::ranges::max_element(weights) - weights.begin();
        for (std::size_t label = 1; label < weights.size(); ++label) {
            if (weights[label] >= tuning::dominant_share * weights[longest]) choose(label);
        }
    }

    void choose(std::size_t label) {
        is_chosen[label] = true;
        hull.add(outlines[label]);
    }
    [[nodiscard]] double share_of(std::size_t label, const auto& holds) const {
        return static_cast<double>(std::ranges::count_if(outlines[label], holds)) /
               static_cast<double>(outlines[label].size());
    }
    [[nodiscard]] double breadth(std::size_t label) const {
        return 2.0 * pieces.all[label].pixels / static_cast<double>(outlines[label].size());
    }
    [[nodiscard]] Levels chosen() const {
        return mask_of(pieces.labels.box, [&](Point p) { return is_chosen[pieces.labels[p]]; });
    }

    Pieces pieces;
    std::vector<std::vector<Point>> outlines;
    std::vector<bool> is_chosen;
    Hull hull;
    std::size_t longest = 0;
};

/// With all that it encloses.
Levels filled(const Levels& mask) {
    const Pieces gaps(mask_of(mask.box, [&](Point p) { return mask[p] == 0; }));
    const std::uint32_t outside = gaps.labels.values[0];
    return mask_of(mask.box, [&](Point p) { return gaps.labels[p] != outside; });
}

/// Whether a piece that lies beside the maze so far is one of its walls.
bool is_further_wall(const Gathering& maze, std::size_t label,
                     const Plane<std::uint16_t>& distances, double half,
                     std::span<const Point> ends) {
    const double likeness = maze.breadth(label) / maze.breadth(maze.longest);
    if (likeness < 0.55 || likeness > 2 ||
        maze.pieces.all[label].box.span() < tuning::least_outer_wall * half ||
        maze.outlines[label].size() < maze.outlines[maze.longest].size() / 30)
        return false;
    Hull with = maze.hull;
    with.add(maze.outlines[label]);
    if (std::ranges::any_of(ends, [&](Point end) {
            return !maze.hull.contains(end) && with.contains(end) &&
                   distances[end] > 0.7 * half * fifths;
        }))
        return true;
    // The route parts a maze's walls in two, and each half runs a long way beside the other.
    const double beside = maze.share_of(label, [&](Point p) {
        return distances[p] < tuning::neighbour_reach * half * fifths + 5 * maze.breadth(label);
    });
    if (beside <
        (maze.outlines[label].size() > maze.outlines[maze.longest].size() / 6 ? 0.15 : 0.4))
        return false;
    // A frame has no door, and a way between it and the maze would be a short cut.
    const Box box = maze.pieces.all[label].box.grown(2);
    const Levels whole =
        filled(mask_of(box, [&](Point p) { return maze.pieces.labels.at(p) == label; }));
    return whole.at(maze.outlines[maze.longest][0]) == 0;
}

}  // namespace

Focus::Focus(const Box& picture, std::span<const Point> ends) : middle_(picture.middle()) {
    double reach = 0.33 * std::sqrt(picture.area());
    if (ends.size() == 2) {
        const Spot apart = Spot::middle_of(ends[1]) - Spot::middle_of(ends[0]);
        middle_ = Spot::middle_of(ends[0]) + apart * 0.5;
        reach = std::max(0.45 * apart.length(), reach / 2);
    }
    sharpness_ = 1 / (reach * reach);
}

std::pair<Levels, Levels> main_lines(const Levels& ink, std::span<const Point> ends) {
    const Gathering maze(ink, ends);
    const int least = maze.pieces.all[maze.longest].box.span() / 25;
    return {mask_of(ink.box,
                    [&](Point p) {
                        return ink[p] != 0 &&
                               maze.pieces.all[maze.pieces.labels[p]].box.span() > least;
                    }),
            mask_of(ink.box, [&](Point p) { return maze.hull.contains(p); })};
}

Arena find_arena(const Walls& walls, std::span<const Point> ends) {
    Gathering maze(walls.stronger_than(tuning::faint_ink), ends);
    constexpr int most_rounds = 6;
    for (int round = 0, grew = 1; round < most_rounds && grew > 0; ++round) {
        const Plane<std::uint16_t> distances = distances_to(maze.chosen());
        grew = 0;
        for (std::size_t label = 1; label < maze.outlines.size(); ++label) {
            if (maze.is_chosen[label]) continue;
            const double within =
                maze.share_of(label, [&](Point p) { return maze.hull.contains(p); });
            const bool is_large = maze.pieces.all[label].box.span() > 1.5 * walls.half;
            if (within == 1) {
                maze.is_chosen[label] = is_large;
            } else if ((within > 0.3 && is_large) ||
                       is_further_wall(maze, label, distances, walls.half, ends)) {
                maze.choose(label);
                ++grew;
            }
        }
    }
    Arena arena{.walls = maze.chosen()};
    const double reach = std::min(
        std::clamp(2 * walls.wide_half, tuning::arena_closing * walls.half, 5 * walls.half) +
            walls.thickness / 2,
        arena.walls.box.span() / 4.0);
    const Levels padded = mask_of(arena.walls.box.grown(static_cast<int>(reach) + 2),
                                  [&](Point p) { return arena.walls.at(p) != 0; });
    const Levels inside =
        shrunk(filled(spread(padded, reach)), reach + std::max(1.0, walls.thickness / 2));
    arena.inside = mask_of(arena.walls.box, [&](Point p) { return inside[p] != 0; });
    arena.walls.box.for_each(
        [&](Point p) { arena.box = arena.inside[p] != 0 ? arena.box | Box::of(p) : arena.box; });
    return arena;
}

bool holds_a_maze(const Walls& walls, const Arena& arena) {
    const Levels core = shrunk(arena.inside, walls.half + walls.thickness);
    const Pieces pieces(arena.walls);
    int edges = 0;
    int long_edges = 0;  // A page of text has none.
    core.box.grown(-1).for_each([&](Point p) {
        if (core[p] == 0 || arena.walls[p] == 0 ||
            std::ranges::all_of(directions, [&](Point step) { return arena.walls[p + step] != 0; }))
            return;
        ++edges;
        long_edges += pieces.all[pieces.labels[p]].box.span() > arena.box.span() / 8 ? 1 : 0;
    });
    if (long_edges <= 2 * tuning::least_wall * walls.half || arena.box.span() < 5 * walls.half)
        return false;
    const std::vector<float> halves = half_widths(arena.walls, core);
    const auto usual = std::ranges::count_if(
        halves, [&](float half) { return half > 0.65 * walls.half && half < 1.5 * walls.half; });
    return 1.0 * long_edges / edges +
               static_cast<double>(usual) / static_cast<double>(halves.size() + 1) >
           tuning::likeness;
}

}  // namespace ratrun
