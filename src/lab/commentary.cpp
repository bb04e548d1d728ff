#include "lab/commentary.hpp"

#include <cmath>

#include "maze/say.hpp"

namespace ratrun {
namespace {

Message about_generator(const Timeline& timeline, const Event& event) {
    const Point at = shown(timeline.recording().unit(), event.at);
    const Point from = shown(timeline.recording().unit(), event.from);
    if (event.kind == EventKind::take && timeline.step() == 1)
        return say("The maze begins with cell {}.", at);
    const ScriptLine* line = timeline.recording().about().line_causing(event.kind);
    if (line != nullptr && line->sentence != nullptr) return line->sentence(at);
    switch (event.kind) {
    case EventKind::open:
        return say("Cell {} joins the frontier.", at);
    case EventKind::take:
        return say("Picked cell {} at random.", at);
    case EventKind::drop:
        return say("Cell {} has no unvisited neighbour, so it leaves the checklist.", at);
    case EventKind::carve:
        return say("Opened the wall between cells {} and {}.", from, at);
    case EventKind::build:
        return say("Built a wall across the room; its length is {}.",
                   manhattan(event.at, event.from) / 2 + 1);
    case EventKind::advance:
        return say("Walked to cell {}.", at);
    case EventKind::retreat:
        return say("Cell {} has no unvisited neighbour, so step back.", at);
    default:
        return say("Cells {} and {} are connected already, so their wall stays.", from, at);
    }
}

/// An event's G, H and F, as they are shown.
struct Figures {
    explicit Figures(const Event& event)
        : g(figure(event.exact_g)),
          h(figure(event.exact_h)),
          f(figure(event.exact_g + event.exact_h)) {}
    std::string g, h, f;
};

Message about_search(const Timeline& timeline, const Event& event) {
    const Recording& recording = timeline.recording();
    const Algorithm& about = recording.about();
    const bool all = recording.subject == Subject::all_routes;
    const Point at = event.at;
    const Point from = event.from;
    const auto [g, h, f] = Figures(event);
    switch (event.kind) {
    case EventKind::open:
        if (at == from) return say("Put {} on the open list, with G = 0.", at);
        if (about.has_f()) return say("Opened {} from {}: F = {} + {} = {}.", at, from, g, h, f);
        return about.has_h() ? say("Opened {} from {}: H = {}.", at, from, h)
                             : say("Opened {} from {}: G = {}.", at, from, g);
    case EventKind::improve:
        if (!about.has_f()) return say("{} has a better way, from {}: now G = {}.", at, from, g);
        return say("{} has a better way, from {}: now F = {} + {} = {}.", at, from, g, h, f);
    case EventKind::take:
        if (about.has_f())
            return say("Took {} from the open list: F = {} + {} = {}, the lowest.", at, g, h, f);
        if (about.has_h()) return say("Took {} from the open list: H = {}, the lowest.", at, h);
        if (event.backward) return say("Took {} from the goal's open list: G = {}.", at, g);
        return say("Took {} from the open list: G = {}, and none is nearer the start.", at, g);
    case EventKind::advance:
        if (event.g == 0) return say("Standing on the start, {}.", at);
        return say("Stepped from {} to {}: step {} of the walk.", from, at, event.g);
    case EventKind::retreat:
        return say("Nothing more to try from {}, so step back.", at);
    case EventKind::prune:
        return all ? say("Skipped {}: the goal cannot be reached from there.", at)
                   : say("Filled in {}, a dead end.", at);
    case EventKind::found:
        if (all)
            return say("Reached the goal: route {} has {} steps.", timeline.count(EventKind::found),
                       event.g);
        if (!recording.has_costs())
            return say("Found a route to {}; its length is {}.", at, event.g);
        return say("Found a route to {}; it costs {}.", at, figure(recording.judgement.cost));
    default:
        if (event.g == 0) return say("Back at the start: the route is complete.");
        return say("Traced back: the route reaches {} from {}.", at, from);
    }
}

}  // namespace

std::string figure(double number) {
    const double rounded = std::round(100 * number) / 100;
    return rounded == std::floor(rounded) ? spell(std::llround(rounded)) : spell(rounded);
}

Message sentence(const Timeline& timeline) {
    const Recording& recording = timeline.recording();
    if (timeline.step() == timeline.length()) {
        if (recording.capped)
            return say("The recording stops here, at its cap of {} steps; the algorithm went on.",
                       timeline.length());
        if (recording.gave_up) return *recording.gave_up;
        if (recording.subject == Subject::solver && !recording.route)
            return say("Nothing is left to try: the goal cannot be reached.");
        if (const auto& worst = recording.judgement.overestimate)
            return say("H overestimates: at {} it guesses {}, but the way from there costs {}.",
                       worst->at, figure(worst->guess), figure(worst->truth));
        if (recording.subject == Subject::all_routes)
            return say("Every way has been tried. Routes: {}.", timeline.count(EventKind::found));
    }
    const Event* event = timeline.current();
    if (event == nullptr) return say("Press Space to play, or the right arrow for one step.");
    return recording.subject == Subject::generator ? about_generator(timeline, *event)
                                                   : about_search(timeline, *event);
}

Message details(const Timeline& timeline, Point tile) {
    const Recording& recording = timeline.recording();
    const Event* arrival = timeline.arrival(tile);
    if (recording.subject == Subject::generator)
        return say("Cell {}", recording.before.cells
                                  ? tile
                                  : cell_of_tile(nearest_cell(recording.before.grid, tile)));
    if (timeline.mark(tile) == Mark::wall) return say("{}: wall", tile);
    if (const auto& distances = recording.judgement.distances; !distances.empty()) {
        const float cost = distances[index_of(recording.before.grid, tile)].cost;
        return std::isnan(cost) ? say("The goal cannot be reached")
                                : say("{}: {} to the goal", tile, figure(cost));
    }
    if (timeline.mark(tile) == Mark::pruned) return say("{}: ruled out", tile);
    if (arrival == nullptr) return say("{}: floor", tile);
    const auto [g, h, f] = Figures(*arrival);
    if (recording.about().has_f())
        return say("{}: G = {}, H = {}, F = {}, parent {}", tile, g, h, f, arrival->from);
    if (recording.about().has_h())
        return say("{}: G = {}, H = {}, parent {}", tile, g, h, arrival->from);
    return say("{}: G = {}, parent {}", tile, g, arrival->from);
}

Message verdict(const Timeline& timeline) {
    const Recording& recording = timeline.recording();
    const std::size_t tiles = timeline.expanded();
    if (timeline.step() < timeline.length() && timeline.count(EventKind::found) == 0)
        return say("Tiles expanded: {}", tiles);
    if (recording.gave_up && recording.events.empty()) return *recording.gave_up;
    if (recording.gave_up) return say("Tiles expanded: {}. Gave up.", tiles);
    if (recording.route && !recording.route->reached)
        return say("Tiles expanded: {}. No route; the nearest place is {}.", tiles,
                   recording.route->points.back());
    if (!recording.route) return say("Tiles expanded: {}. No route.", tiles);
    const Judgement& judged = recording.judgement;
    const std::string cost = figure(judged.cost);
    if (judged.cost - judged.cheapest < 1e-6)
        return recording.has_costs()
                   ? say("Tiles expanded: {}. Cost {}: the cheapest.", tiles, cost)
                   : say("Tiles expanded: {}. Length {}: the shortest.", tiles, cost);
    const std::string percent =
        figure(std::max(0.1, std::round(1000 * (judged.cost / judged.cheapest - 1)) / 10));
    const std::string best = figure(judged.cheapest);
    return recording.has_costs() ? say("Tiles expanded: {}. Cost {}: {}% above the cheapest, {}.",
                                       tiles, cost, percent, best)
                                 : say("Tiles expanded: {}. Length {}: {}% above the shortest, {}.",
                                       tiles, cost, percent, best);
}

}  // namespace ratrun
