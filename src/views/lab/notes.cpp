#include "views/lab/notes.hpp"

#include "lab/commentary.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

using Section = StepNotes::Section;

std::string with_rest(std::vector<std::string> items, std::size_t total, const char* separator) {
    if (total > items.size()) items.emplace_back("…");
    return joined(items, separator);
}

std::string places(const Timeline::Listing& listing, Unit unit, const char* separator) {
    std::vector<std::string> items;
    items.reserve(listing.first.size());
    for (const Event& event : listing.first) items.push_back(spell(shown(unit, event.at)));
    return with_rest(items, listing.size, separator);
}

Section open_list(const Timeline& timeline) {
    const Algorithm& algorithm = timeline.recording().about();
    constexpr int most_lines = 8;
    const Timeline::Listing open = timeline.open_list(most_lines);
    std::vector<std::string> lines;
    for (const Event& event : open.first) {
        const std::string figures =
            algorithm.has_f()
                ? Message{"F = {} + {} = {}",
                          {figure(event.exact_g), figure(event.exact_h),
                           figure(algorithm.rank(event))}}
                      .text()
                : algorithm.priority_letter() + (" = " + figure(algorithm.rank(event)));
        lines.push_back(spell(event.at) + '\t' + figures +
                        (event.backward ? "  " + phrase("from the goal") : ""));
    }
    // Always of one height, so that the controls below it stay under the pointer.
    std::string text = with_rest(lines, open.size, "\n");
    while (std::ranges::count(text, '\n') < most_lines) text += "\n\u00A0";
    return {phrase("Open list ({})", open.size), text};
}

Section checklist(const Timeline& timeline) {
    const Timeline::Listing listed = timeline.open_list(40);
    return {translated({timeline.recording().about().list_heading.pattern, {spell(listed.size)}}),
            places(listed, timeline.recording().unit(), "   ")};
}

Section stack(const Timeline& timeline) {
    const Timeline::Listing walk = timeline.stack(14);
    return {phrase("Stack ({}), top first", walk.size),
            places(walk, timeline.recording().unit(), " ‹ ")};
}

Section tree(const Timeline& timeline) {
    const AnyMaze& maze = timeline.recording().before;
    const std::size_t nodes =
        maze.cells ? maze.lattice().count() : maze.grid.width() / 2 * (maze.grid.height() / 2);
    return {phrase("Walls opened: {}", timeline.count(EventKind::carve)),
            phrase("A spanning tree of n = {} cells has n - 1 = {} edges.", nodes, nodes - 1)};
}

Section routes_found(const Timeline& timeline) {
    constexpr std::size_t most_routes = 8;
    constexpr std::size_t most_moves = 16;
    constexpr std::array arrows{"→", "↓", "←", "↑"};
    const std::size_t found = timeline.count(EventKind::found);
    if (found == 0) return {phrase("Routes: {}", 0)};
    std::vector<std::string> lines;
    for (std::size_t number = found - std::min(found, most_routes); number < found; ++number) {
        const Route route = timeline.route_found(number);
        std::vector<std::string> moves;
        for (std::size_t i = 0;
             i < std::min(route.steps(), timeline.recording().before.cells ? 0 : most_moves); ++i)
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

StepNotes notes_on(const Timeline& timeline) {
    const Algorithm& algorithm = timeline.recording().about();
    const Event* event = timeline.current();
    StepNotes notes{
        {},
        event != nullptr ? algorithm.line_for(*event, timeline.step()) : algorithm.script.size(),
        sections_for(timeline)};
    for (const ScriptLine& line : algorithm.script)
        notes.script.push_back(spell(notes.script.size() + 1) + ". " + translated(line.text));
    return notes;
}

void draw_notes(Canvas& canvas, const Rect& area, const StepNotes& notes,
                const LabPalette& palette) {
    const CanvasScope scope(canvas, {}, area);
    double y = area.y;
    const auto add = [&](const std::string& text, double size) {
        y = write_paragraph(canvas, {area.x + 12, y}, area.width - 12, text, {size, palette.ink}) +
            4;
    };
    for (std::size_t line = 0; line < notes.script.size(); ++line) {
        const double top = y;
        add(notes.script[line], 14);
        if (line == notes.lit)
            canvas.fill(Path::box({area.x, top - 2, area.width, y - top}, 5),
                        palette.current.faded(0.2));
    }
    for (const Section& section : notes.sections) {
        y += 8;
        add(section.heading, 17);
        add(replaced(section.text, "\t", "     "), 14);
    }
}

std::string title_of(const Recording& recording) {
    std::vector<std::string> parts{translated(recording.about().title)};
    for (const Message& setting : recording.contender.differences())
        parts.push_back(translated(setting));
    return joined(parts, ", ");
}

}  // namespace ratrun
