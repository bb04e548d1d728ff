#include "flows/lab/explainer.hpp"

#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

using namespace ui;

struct Section {
    std::string heading;
    std::string text{};
};

/// So that a line never wraps inside a formula.
std::string unbroken(std::string text) {
    for (const std::string sign : {"=", "+", "-"})
        text = replaced(text, Message{" {} ", {sign}}.text(),
                        Message{"\u00A0{}\u2060\u00A0", {sign}}.text());
    return text;
}

std::string with_rest(Texts items, std::size_t total, const char* separator) {
    if (total > items.size()) items.emplace_back("…");
    return joined(items, separator);
}

std::string places(const Timeline::Listing& listing, Unit unit, const char* separator) {
    Texts items;
    for (const Event& event : listing.first) items.push_back(spell(shown(unit, event.at)));
    return with_rest(items, listing.size, separator);
}

Section open_list(const Timeline& timeline) {
    const Algorithm& algorithm = timeline.recording().about();
    const Timeline::Listing open = timeline.open_list(10);
    Texts lines;
    for (const Event& event : open.first) {
        const std::string figures =
            algorithm.has_f() ? Message{"F = {} + {} = {}",
                                        {spell(event.g), spell(event.h), spell(event.g + event.h)}}
                                    .text()
            : algorithm.has_h() ? "H = " + spell(event.h)
                                : "G = " + spell(event.g);
        lines.push_back(spell(event.at) + '\t' + figures +
                        (event.backward ? "  " + phrase("from the goal") : ""));
    }
    return {phrase("Open list ({})", open.size), with_rest(lines, open.size, "\n")};
}

Section checklist(const Timeline& timeline) {
    const Timeline::Listing listed = timeline.open_list(40);
    return {translated({timeline.recording().about().list_heading.pattern, {spell(listed.size)}}),
            places(listed, Unit::cell, "   ")};
}

Section stack(const Timeline& timeline) {
    const Timeline::Listing walk = timeline.stack(14);
    const Unit unit = timeline.recording().subject == Subject::generator ? Unit::cell : Unit::tile;
    return {phrase("Stack ({}), top first", walk.size), places(walk, unit, " ‹ ")};
}

Section tree(const Timeline& timeline) {
    const Grid& grid = timeline.recording().before.grid;
    const int nodes = grid.width() / 2 * (grid.height() / 2);
    return {phrase("Walls opened: {}", timeline.count(EventKind::carve)),
            unbroken(
                phrase("A spanning tree of n = {} cells has n - 1 = {} edges.", nodes, nodes - 1))};
}

Section routes_found(const Timeline& timeline) {
    constexpr std::size_t most_routes = 8;
    constexpr std::size_t most_moves = 16;
    constexpr std::array arrows{"→", "↓", "←", "↑"};
    const std::size_t found = timeline.count(EventKind::found);
    if (found == 0) return {phrase("Routes: {}", 0)};
    Texts lines;
    for (std::size_t number = found - std::min(found, most_routes); number < found; ++number) {
        const Route route = timeline.route_found(number);
        Texts moves;
        for (std::size_t i = 0; i < std::min(route.steps(), most_moves); ++i)
            moves.emplace_back(arrows.at(direction_to(route.points[i], route.points[i + 1])));
        lines.push_back(phrase("{}. Length {}", number + 1, route.steps()) + "  " +
                        with_rest(moves, route.steps(), ""));
    }
    const std::size_t best = timeline.shortest_found();
    lines.push_back(phrase("Shortest so far: route {}, length {}", best + 1,
                           timeline.route_found(best).steps()));
    return {phrase("Routes: {}", found), joined(lines, "\n")};
}

std::array<Section, 2> sections_for(const Timeline& timeline) {
    const Recording& recording = timeline.recording();
    const auto has = [&](EventKind kind) { return recording.about().reports(kind); };
    if (recording.subject == Subject::all_routes) return {routes_found(timeline), stack(timeline)};
    if (recording.subject == Subject::solver)
        return {has(EventKind::open) ? open_list(timeline) : stack(timeline)};
    if (has(EventKind::build)) return {};
    return {tree(timeline), has(EventKind::open)      ? checklist(timeline)
                            : has(EventKind::advance) ? stack(timeline)
                                                      : Section{}};
}

}  // namespace

Element explainer(const Timeline& timeline) {
    const Algorithm& algorithm = timeline.recording().about();
    const Event* event = timeline.current();
    const std::size_t lit =
        event != nullptr ? algorithm.line_for(*event, timeline.step()) : algorithm.script.size();
    Elements lines;
    for (const ScriptLine& line : algorithm.script)
        lines.push_back(paragraph(spell(lines.size() + 1) + ". " + unbroken(translated(line.text)),
                                  lines.size() == lit ? "lit" : "code"));
    Elements parts{column(std::move(lines), 1)};
    for (const Section& section : sections_for(timeline))
        parts.insert(parts.end(), {paragraph(section.heading, "section"), paragraph(section.text)});
    return column(std::move(parts), 5);
}

}  // namespace ratrun
