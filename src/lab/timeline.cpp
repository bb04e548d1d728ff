#include "lab/timeline.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "maze/watch.hpp"

namespace ratrun {

Timeline::Timeline(Recording recording, const Control& control)
    : recording_(std::move(recording)), links_(length() + 1, UINT32_MAX) {
    const Grid& grid = recording_.before.grid;
    tiles_.reserve(area(grid));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            tiles_.emplace_back(grid.is_wall({x, y}) ? Mark::wall : Mark::none, 0);
    }
    Pacer pacer(control, 0);
    const Algorithm& algorithm = recording_.about();
    for (const Event& event : recording_.events) {
        compile(event, ++step_, algorithm);
        numbers_of_kind_[static_cast<int>(event.kind)].push_back(step_);
        changes_before_.push_back(changes_.size());
        pacer.tick();
    }
    seek(0);
}

void Timeline::change(Point tile, Note note) {
    const auto index = static_cast<std::uint32_t>(index_of(recording_.before.grid, tile));
    changes_.push_back({index, std::exchange(tiles_[index], note)});
}

/// What was ruled out from one place may be worth a visit from elsewhere.
void Timeline::forget_pruned_from(Point place) {
    recording_.before.for_each_way(place, [&](Point beside) {
        if (mark(beside) == Mark::pruned && arrival(beside)->from == place) change(beside, {});
    });
}

void Timeline::compile(const Event& event, std::uint32_t number, const Algorithm& algorithm) {
    const Note old = note(event.at);
    const auto mark_as = [&](Mark mark) { change(event.at, {mark, old.event()}); };
    switch (event.kind) {
    case EventKind::open:
    case EventKind::improve:
        if (!algorithm.opens_again || old.event() == 0 || event.g < arrival(event.at)->g)
            change(event.at, {Mark::open, number});
        break;
    case EventKind::take:
        links_[old.event()] = std::min(links_[old.event()], number);
        if (!algorithm.reports(EventKind::drop))
            mark_as(Mark::closed);  // a checklist keeps a cell until it drops it
        break;
    case EventKind::drop:
        mark_as(Mark::closed);
        break;
    case EventKind::carve:
        if (!recording_.before.cells || (recording_.before.lattice().kind == GridKind::weave &&
                                         manhattan(event.at, event.from) == 2))
            change(midpoint(event.at, event.from),
                   {algorithm.reports(EventKind::build) ? Mark::none : Mark::closed, 0});
        if (algorithm.reports(EventKind::build)) break;
        if (old.mark() != Mark::open) mark_as(Mark::closed);
        if (mark(event.from) == Mark::none) change(event.from, {Mark::closed, 0});
        break;
    case EventKind::build:
        for (Point at = event.from; at != event.at;
             at = at + directions[direction_to(at, event.at)])
            change(at, {Mark::wall, 0});
        mark_as(Mark::wall);
        break;
    case EventKind::advance:
        links_[number] = event.at == event.from ? 0 : note(event.from).event();
        change(event.at, {Mark::walk, number});
        break;
    case EventKind::retreat:
        change(event.at, {algorithm.forgets_retreats ? Mark::none : Mark::closed, 0});
        if (recording_.subject == Subject::all_routes) forget_pruned_from(event.at);
        break;
    case EventKind::prune:
        if (recording_.subject != Subject::generator && old.mark() != Mark::pruned)
            change(event.at, {Mark::pruned, number});
        break;
    case EventKind::found:
        break;
    case EventKind::trace:
        mark_as(Mark::route);
        break;
    }
}

void Timeline::seek(std::size_t step) {
    step = std::min(step, length());
    const auto flip = [&](std::size_t i) {
        std::swap(tiles_[changes_[i].tile], changes_[i].other);
    };
    const std::size_t from = changes_before_[step_];
    const std::size_t to = changes_before_[step];
    for (std::size_t i = from; i < to; ++i) flip(i);
    for (std::size_t i = from; i > to; --i) flip(i - 1);
    step_ = step;
}

const Event* Timeline::arrival(Point tile) const {
    const std::uint32_t number = note(tile).event();
    return number > 0 ? &recording_.events[number - 1] : nullptr;
}

std::size_t Timeline::count(EventKind kind) const {
    const std::vector<std::uint32_t>& numbers = numbers_of_kind_[static_cast<int>(kind)];
    return std::ranges::upper_bound(numbers, step_) - numbers.begin();
}

Timeline::Listing Timeline::listing(Mark mark, std::size_t most, const auto& rank) const {
    std::vector<std::uint32_t> numbers;
    for (const Note tile : tiles_) {
        if (tile.mark() == mark) numbers.push_back(tile.event());
    }
    Listing listed{{}, numbers.size()};
    most = std::min(most, numbers.size());
    std::ranges::partial_sort(numbers, numbers.begin() + most, {}, rank);
    for (std::size_t i = 0; i < most; ++i)
        listed.first.push_back(recording_.events[numbers[i] - 1]);
    return listed;
}

Timeline::Listing Timeline::open_list(std::size_t most) const {
    if (recording_.subject == Subject::generator) return listing(Mark::open, most, std::identity());
    const Algorithm& algorithm = recording_.about();
    const std::string ties = recording_.contender.tie_break();
    const bool nearest_first = ties == "nearest";
    const bool oldest_first = ties.empty() ? !algorithm.has_h() : ties == "oldest";
    return listing(Mark::open, most, [&](std::uint32_t number) {
        const Event& event = recording_.events[number - 1];
        return std::tuple(algorithm.rank(event), links_[number], nearest_first ? event.exact_h : 0,
                          oldest_first ? number : ~number);
    });
}

Timeline::Listing Timeline::stack(std::size_t most) const {
    return listing(Mark::walk, most, std::bit_not());
}

Route Timeline::route_found(std::size_t number) const {
    Route route;
    // A route is found straight after the advance onto its goal.
    for (std::uint32_t at = numbers_of_kind_[static_cast<int>(EventKind::found)][number] - 1;
         at > 0; at = links_[at])
        route.points.push_back(recording_.events[at - 1].at);
    std::ranges::reverse(route.points);
    return route;
}

std::size_t Timeline::shortest_found() const {
    const auto found = std::span(numbers_of_kind_[static_cast<int>(EventKind::found)])
                           .first(count(EventKind::found));
    return std::ranges::min_element(
               found, {}, [&](std::uint32_t number) { return recording_.events[number - 1].g; }) -
           found.begin();
}

}  // namespace ratrun
