#include "vision/tracing.hpp"

#include "maze/geometry.hpp"
#include "maze/say.hpp"
#include "vision/trail.hpp"

namespace ratrun {
namespace {

/// Shares of the usual passage's width. A gap narrower than the last is a flaw in a wall.
constexpr std::array narrowest_passages{0.4, 0.24};

double distance_between(Point a, Point b) {
    return (Spot::middle_of(a) - Spot::middle_of(b)).length();
}

class Tracer {
public:
    Tracer(const Passages& passages, int factor, const PictureQuery& query, double narrowest)
        : passages_(passages),
          factor_(factor),
          query_(query),
          floor_(passages.wider_than(narrowest)),
          doorways_(doorways_of(passages, floor_)) {}

    [[nodiscard]] bool is_leaky() const { return doorways_.size() > 12; }

    Tracing trace() {
        Tracing tracing{.width = passages_.width * factor_};
        Draft ends = find_ends();
        tracing.guesses = std::move(ends.guesses);
        if (!ends.start || ends.goals.empty()) {
            tracing.doubt =
                say("cannot tell the start and the goal: the outline has {} openings, and there are no two marks; places are in pixels",
                    doorways_.size())
                    .offering({{"ends"}});
            return tracing;
        }
        tracing.start = *ends.start;
        tracing.goal = ends.goals[0];
        std::vector<Point> way = way_in(passages_, floor_, doorways_, scanned(tracing.start));
        const std::vector<Point> last = way_in(passages_, floor_, doorways_, scanned(tracing.goal));
        if (way.empty() || last.empty()) return tracing;
        const std::vector<Point> middle =
            centred_way(passages_, floor_, way.back(), last.back(), query_.control);
        if (middle.empty()) return tracing;
        way.insert(way.end(), middle.begin() + 1, middle.end());
        way.insert(way.end(), last.rbegin() + 1, last.rend());
        for (const Spot spot : smoothed(passages_, way)) tracing.line.push_back(spot * factor_);
        if (way.front() == scanned(tracing.start))
            tracing.line.front() = Spot::middle_of(tracing.start);
        if (way.back() == scanned(tracing.goal))
            tracing.line.push_back(Spot::middle_of(tracing.goal));
        tracing.route = pixels_along(tracing.line);
        tracing.start = tracing.route.points.front();
        tracing.goal = tracing.route.points.back();
        return tracing;
    }

private:
    [[nodiscard]] Point scanned(Point pixel) const {
        return {pixel.x / factor_, pixel.y / factor_};
    }
    [[nodiscard]] Point pictured(Point pixel) const {
        return (Spot::middle_of(pixel) * factor_).pixel();
    }

    /// The roomiest place near the middle.
    [[nodiscard]] Point centre() const {
        Box box;
        floor_.box.for_each(
            [&](Point p) { box = passages_.outside[p] == 0 ? box | Box::of(p) : box; });
        Point best = box.middle().pixel();
        const auto appeal = [&](Point p) {
            return passages_.clearance[p] -
                   0.7 * fifths * (Spot::middle_of(p) - box.middle()).length();
        };
        box.for_each([&](Point p) {
            best = floor_[p] != 0 && (floor_[best] == 0 || appeal(p) > appeal(best)) ? p : best;
        });
        return best;
    }

    /// In the picture's pixels.
    [[nodiscard]] Draft find_ends() const {
        std::vector<EndMark> inside;
        std::vector<EndMark> doors;
        std::vector<EndMark> marked_doors;
        for (const EndMark& mark : passages_.marks) {
            if (passages_.outside[mark.places[0]] == 0)
                inside.push_back({{pictured(mark.places[0])}, mark.tint});
        }
        for (const Doorway& doorway : doorways_) {
            doors.push_back({{pictured(doorway.middle)}, 0});
            const auto distance = [&](const EndMark& mark) {
                return distance_between(mark.places[0], doorway.middle);
            };
            const auto sign = std::ranges::min_element(passages_.marks, {}, distance);
            if (sign != passages_.marks.end() && distance(*sign) < 1.6 * passages_.width)
                marked_doors.push_back({doors.back().places, sign->tint});
        }
        // Two that one figure stands between are only the gaps round it.
        if (marked_doors.size() == 2 &&
            distance_between(marked_doors[0].places[0], marked_doors[1].places[0]) <
                6 * passages_.width * factor_)
            marked_doors.clear();
        const auto colours =
            std::ranges::count_if(inside, [](const EndMark& mark) { return mark.tint != 0; });
        Draft ends;
        if (colours >= 2 || (doors.size() < 2 && inside.size() >= 2)) choose_ends(inside, ends);
        if (!ends.start || ends.goals.size() != 1 || ends.start_doubt) {
            ends = {};
            if (doors.size() == 1) {
                const auto mark = std::ranges::max_element(inside, {}, [&](const EndMark& each) {
                    return distance_between(each.places[0], doors[0].places[0]);
                });
                const bool is_marked = mark != inside.end() &&
                                       (inside.size() == 1 || mark->tint != 0) &&
                                       distance_between(mark->places[0], doors[0].places[0]) >
                                           2 * passages_.width * factor_;
                ends.start = doors[0].places[0];
                ends.goals = {is_marked ? mark->places[0] : pictured(centre())};
            } else if (marked_doors.size() == 2 || doors.size() == 2) {
                choose_ends(marked_doors.size() == 2 ? marked_doors : doors, ends);
            }
            if (ends.start && !ends.goals.empty())
                ends.guesses = {{"ends", say("no ends are marked; going from {} to {}", *ends.start,
                                             ends.goals[0])}};
        }
        overrule(ends);
        return ends;
    }

    /// A given end takes the place of the nearer one.
    void overrule(Draft& ends) const {
        const std::optional<Point> from = query_.from;
        const std::optional<Point> to = query_.to;
        if (!from && !to) return;
        ends.guesses.clear();
        if (ends.start && !ends.goals.empty() && !(from && to)) {
            const Point given = from ? *from : *to;
            const Point other =
                distance_between(given, *ends.start) > distance_between(given, ends.goals[0])
                    ? *ends.start
                    : ends.goals[0];
            ends.start = other;
            ends.goals = {other};
            ends.guesses = {from
                                ? Guess{"goal", say("no goal is marked; going to {}", other)}
                                : Guess{"start", say("no start is marked; starting at {}", other)}};
        }
        if (from) ends.start = from;
        if (to) ends.goals = {*to};
    }

    const Passages& passages_;
    int factor_;
    const PictureQuery& query_;
    Levels floor_;
    std::vector<Doorway> doorways_;
};

/// The widest way through.
std::optional<Tracing> trace_passages(const Passages& passages, int factor,
                                      const PictureQuery& query, bool insists) {
    if (!passages.is_maze && !insists) return std::nullopt;
    std::optional<Tracing> tracing;
    for (const double narrowest : narrowest_passages) {
        Tracer tracer(passages, factor, query, narrowest);
        if (tracer.is_leaky() && !insists) break;
        Tracing next = tracer.trace();
        if (!tracing || !next.line.empty() || (tracing->doubt && !next.doubt))
            tracing = std::move(next);
        if (!tracing->line.empty()) break;
    }
    if (!tracing) return tracing;
    const Box box = passages.walls.box;
    tracing->factor = factor;
    tracing->walls = Grid(std::max(1, std::min(box.right, max_side)),
                          std::max(1, std::min(box.bottom, max_side)));
    box.for_each([&](Point p) {
        if (passages.walls[p] != 0) tracing->walls.set_wall(p);
    });
    return tracing;
}

}  // namespace

std::optional<Tracing> trace_maze(const Scan& scan, int factor, const PictureQuery& query,
                                  bool insists) {
    const int level = std::max(scan.noise, static_cast<int>(0.4 * scan.full));
    if (scan.full < 1.3 * scan.noise) return std::nullopt;
    const Pieces pieces(
        mask_of(scan.strength.box, [&](Point p) { return scan.strength[p] > level; }));
    std::vector<Point> ends;
    for (const std::optional<Point>& end : {query.from, query.to}) {
        if (end) ends.push_back({end->x / factor, end->y / factor});
    }
    for (const Figure& figure : figures_in(pieces)) {
        const auto is_near = [&](Point end) {
            return figure.box.grown(figure.box.span() / 8).contains(end);
        };
        if (!insists && !std::ranges::all_of(ends, is_near)) continue;
        const Passages passages(scan, level, pieces, figure, ends, true);
        std::optional<Tracing> tracing = trace_passages(passages, factor, query, insists);
        if (passages.has_coloured_lines && (!tracing || tracing->line.empty())) {
            auto plain =
                trace_passages({scan, level, pieces, figure, ends, false}, factor, query, insists);
            if (plain && !plain->line.empty()) {
                tracing = std::move(plain);
                tracing->guesses.push_back(
                    {"colours",
                     say("coloured lines are read as a route that was drawn in, not as walls")});
            }
        }
        if (!tracing) continue;
        if (figure.has_rival && ends.empty()) tracing->guesses.push_back(several_mazes());
        return tracing;
    }
    return std::nullopt;
}

}  // namespace ratrun
