#include "search/index/route_index.hpp"

#include <functional>
#include <ranges>

#include "maze/geometry.hpp"

namespace ratrun {
namespace {

constexpr Length not_reached = UINT32_MAX;

/// Budgets grow with the grid, but a small one gets those of 1024x1024.
std::size_t budgeted_tiles(const Grid& grid) {
    return std::max<std::size_t>(area(grid), 1 << 20);
}
constexpr std::size_t bytes_a_tile = 31;
constexpr std::size_t bytes_a_corner = 44;  // apart from its links and landmarks

int sign_of(int number) {
    return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0);
}

/// The first move of a direct way: diagonal if it can be, or else vertical.
Point heading(Point from, Point to, int moves) {
    const Point step{sign_of(to.x - from.x), sign_of(to.y - from.y)};
    return moves == 4 && step.y != 0 ? Point{0, step.y} : step;
}

bool is_direct(const Grid& grid, Point from, Point to, int moves) {
    while (from != to) {
        const Point next = from + heading(from, to, moves);
        if (grid.is_wall(next) || grid.is_wall({from.x, next.y}) || grid.is_wall({next.x, from.y}))
            return false;
        from = next;
    }
    return true;
}

/// Turns corners and shortcuts back into tiles.
class RouteWriter {
public:
    RouteWriter(Point start, Length length, int moves, const std::vector<Shortcut>& shortcuts)
        : route_{std::vector<Point>(length / Metric(moves).straight + 1)},
          last_(route_.points.data()),
          moves_(moves),
          shortcuts_(shortcuts) {
        *last_ = start;
    }

    /// It recurses only to the height of the hierarchy.
    void go(Point to, Way way = 0) {
        while (way > 1) {
            const Shortcut& shortcut = shortcuts_[way / 2];
            const bool backwards = way % 2 == 1;
            go(shortcut.middle, backwards ? shortcut.after ^ 1 : shortcut.before);
            way = backwards ? shortcut.before ^ 1 : shortcut.after;
        }
        Point* last = last_;
        for (Point at = *last; at != to;) {
            const Point step = heading(at, to, moves_);
            const int across = std::abs(to.x - at.x);
            const int down = std::abs(to.y - at.y);
            const int count = step.y == 0 ? across : step.x == 0 ? down : std::min(across, down);
            for (int i = 0; i < count; ++i) *++last = at = at + step;
        }
        last_ = last;
    }

    Route finish() {
        route_.points.resize(last_ - route_.points.data() + 1);
        return std::move(route_);
    }

private:
    Route route_;
    Point* last_;
    int moves_;
    const std::vector<Shortcut>& shortcuts_;
};

void push_keyed(std::vector<std::uint64_t>& heap, Length key, CornerId corner) {
    heap.push_back(std::uint64_t{key} << 32 | corner);
    std::ranges::push_heap(heap, std::greater{});
}

std::pair<Length, CornerId> pop_lowest(std::vector<std::uint64_t>& heap) {
    std::ranges::pop_heap(heap, std::greater{});
    const std::uint64_t lowest = heap.back();
    heap.pop_back();
    return {lowest >> 32, lowest & UINT32_MAX};
}

std::size_t groups_that_fit(const Grid& grid, const Hierarchy& hierarchy) {
    const std::size_t budget = bytes_a_tile * budgeted_tiles(grid);
    const std::size_t spent =
        hierarchy.bytes() + hierarchy.upward.corners() * (bytes_a_corner - 12) + area(grid) / 2;
    return (budget - std::min(budget, spent)) /
           (4 * Landmarks::group * (hierarchy.core.size() + 1));
}

}  // namespace

std::optional<RouteIndex> RouteIndex::build(Grid grid, int moves, Pacer& pacer) {
    const auto tables = std::make_shared<Tables>(std::move(grid), moves);
    const Corners& corners = tables->corners;
    const std::size_t tiles = budgeted_tiles(tables->grid);
    if (corners.size() * bytes_a_corner > bytes_a_tile * tiles) return std::nullopt;
    std::optional<LinkTable> graph = corners.all_links(
        std::min<std::size_t>(
            (bytes_a_tile * tiles - corners.size() * bytes_a_corner) / sizeof(CornerLink), 1 << 30),
        pacer);
    if (!graph) return std::nullopt;
    tables->hierarchy = contract(corners, std::move(*graph), bytes_a_tile * tiles, pacer);
    tables->landmarks.emplace(tables->hierarchy, Metric(moves),
                              groups_that_fit(tables->grid, tables->hierarchy), pacer);
    return RouteIndex(tables, moves);
}

std::size_t RouteIndex::price(const Grid& grid, bool is_corridors) {
    // Corners with few loops among them are taken out almost without shortcuts.
    return area(grid) + (is_corridors ? 40 : 300) * Corners::count_in(grid);
}

RouteIndex::RouteIndex(std::shared_ptr<const Tables> tables, int moves)
    : tables_(std::move(tables)), moves_(moves), is_closed_(corners_->size()) {}

std::size_t RouteIndex::bytes() const {
    return corners_->bytes() + hierarchy_->bytes() + landmarks_->bytes() +
           2 * (bytes_of(from_start_.lengths) + bytes_of(from_start_.parents));
}

RouteIndex::Side::Side(std::size_t corners) : lengths(corners, not_reached), parents(corners) {}

void RouteIndex::Side::reset() {
    for (const CornerId corner : reached) lengths[corner] = not_reached;
    reached.clear();
    in_sight.clear();
}

/// Dijkstra's algorithm, upwards as far as the core. Gives the goal's distances from the landmarks.
Landmarks::Bearings RouteIndex::climb_from_goal() {
    Side& side = from_goal_;
    const auto reach = [&](CornerId corner, CornerId parent, Length length) {
        if (length >= std::min(side.lengths[corner], Metric::exact_below)) return;
        if (side.lengths[corner] == not_reached) side.reached.push_back(corner);
        side.lengths[corner] = length;
        side.parents[corner] = parent;
        if (!landmarks_->in_core(corner)) push_keyed(heap_, length, corner);
    };
    for (const CornerLink link : side.in_sight) reach(link.to, link.to, link.length);
    while (!heap_.empty()) {
        const auto [length, corner] = pop_lowest(heap_);
        if (length != side.lengths[corner]) continue;
        for (const CornerLink link : hierarchy_->upward.of(corner))
            reach(link.to, corner, length + link.length);
    }
    Landmarks::Bearings bearings = Landmarks::unknown();
    for (const CornerId corner : side.reached) {
        if (landmarks_->in_core(corner))
            landmarks_->improve(bearings, corner, side.lengths[corner]);
    }
    return bearings;
}

/// A*, upwards and then across the core. Gives the corner where the best route meets the climb
/// from the goal.
std::optional<CornerId> RouteIndex::search_from_start(Point goal, Pacer& pacer) {
    const Landmarks::Bearings bearings = climb_from_goal();
    const Metric metric(moves_);
    Side& side = from_start_;
    std::optional<CornerId> meeting;
    Length best = Metric::exact_below;
    Length lowest = 0;
    const auto reach = [&](CornerId corner, CornerId parent, Length length) {
        if (length >= best) return;
        if (side.lengths[corner] == not_reached) side.reached.push_back(corner);
        side.lengths[corner] = length;
        side.parents[corner] = parent;
        is_closed_[corner] = false;
        if (from_goal_.lengths[corner] < best - length) {
            best = length + from_goal_.lengths[corner];
            meeting = corner;
        }
        Length guess = metric.between(corners_->place(corner), goal);
        if (landmarks_->in_core(corner))
            guess = std::max(guess, landmarks_->lower_bound(corner, bearings));
        // A tie with the lowest needs no heap, and the newest heads for the goal.
        if (length + guess <= lowest) {
            stack_.push_back(corner);
        } else if (length + guess < best) {
            push_keyed(heap_, length + guess, corner);
        }
    };
    for (const CornerLink link : side.in_sight) reach(link.to, link.to, link.length);
    while (!heap_.empty() || !stack_.empty()) {
        CornerId corner = 0;
        if (stack_.empty()) {
            std::tie(lowest, corner) = pop_lowest(heap_);
        } else {
            corner = stack_.back();
            stack_.pop_back();
        }
        if (lowest >= best) break;
        if (is_closed_[corner]) continue;
        is_closed_[corner] = true;
        const Length length = side.lengths[corner];
        const std::span<const CornerLink> links = hierarchy_->upward.of(corner);
        pacer.tick(8 + 3 * links.size());
        // Which links improve on what is known is a coin toss, so they are picked without a branch.
        if (better_.size() < links.size()) better_.resize(links.size());
        CornerLink* end = better_.data();
        for (const CornerLink link : links) {
            *end = {link.to, length + link.length};
            end += end->length < side.lengths[link.to] ? 1 : 0;
        }
        for (const CornerLink link : std::span(better_.data(), end)) {
            landmarks_->prefetch(link.to);
            ratrun::prefetch(hierarchy_->upward.of(link.to).data());
        }
        for (const CornerLink link : std::span(better_.data(), end))
            reach(link.to, corner, link.length);
    }
    return meeting;
}

Route RouteIndex::route_through(CornerId meeting, Point start, Point goal) {
    RouteWriter writer(start, from_start_.lengths[meeting] + from_goal_.lengths[meeting], moves_,
                       hierarchy_->shortcuts);
    stack_.assign({meeting});
    while (from_start_.parents[stack_.back()] != stack_.back())
        stack_.push_back(from_start_.parents[stack_.back()]);
    for (const CornerId corner : std::views::reverse(stack_)) {
        const CornerId parent = from_start_.parents[corner];
        writer.go(corners_->place(corner),
                  parent == corner ? 0 : hierarchy_->way_up(parent, corner));
    }
    for (CornerId corner = meeting; from_goal_.parents[corner] != corner;
         corner = from_goal_.parents[corner]) {
        const CornerId parent = from_goal_.parents[corner];
        writer.go(corners_->place(parent), hierarchy_->way_up(parent, corner) ^ 1);
    }
    writer.go(goal);
    return writer.finish();
}

RouteIndex::Answer RouteIndex::find(Point start, Point goal, Pacer& pacer) {
    if (is_direct(grid(), start, goal, moves_)) {
        RouteWriter writer(start, Metric(moves_).between(start, goal), moves_,
                           hierarchy_->shortcuts);
        writer.go(goal);
        return {writer.finish()};
    }
    from_start_.reset();
    from_goal_.reset();
    heap_.clear();
    stack_.clear();
    corners_->attach(start, from_start_.in_sight);
    corners_->attach(goal, from_goal_.in_sight);
    if (from_start_.in_sight.empty() || from_goal_.in_sight.empty() ||
        hierarchy_->parts[from_start_.in_sight[0].to] !=
            hierarchy_->parts[from_goal_.in_sight[0].to])
        return {};
    const std::optional<CornerId> meeting = search_from_start(goal, pacer);
    return meeting ? Answer{route_through(*meeting, start, goal)} : Answer{.is_sure = false};
}

}  // namespace ratrun
