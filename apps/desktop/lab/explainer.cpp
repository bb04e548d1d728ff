#include "desktop/lab/explainer.hpp"

#include <QtWidgets>
#include <algorithm>

#include "lab/commentary.hpp"
#include "lab/script.hpp"

namespace ratrun::desktop {
namespace {

struct Section {
    QString heading;
    QString text;
};

/// So that a line never wraps inside a formula.
QString unbroken(QString text) {
    return text.replace(QRegularExpression(" ([=+-]) "), "\u00A0\\1\u2060\u00A0");
}

QString with_rest(QStringList items, std::size_t total, const char* separator) {
    if (total > static_cast<std::size_t>(items.size())) items << "…";
    return items.join(separator);
}

QString places(const Timeline::Listing& listing, Unit unit, const char* separator) {
    QStringList items;
    for (const Event& event : listing.first) items << qt(spell(shown(unit, event.at)));
    return with_rest(items, listing.size, separator);
}

Section open_list(const Timeline& timeline) {
    const Timeline::Listing open = timeline.open_list(10);
    QStringList lines;
    for (const Event& event : open.first) {
        const QString place = qt(spell(event.at)) + '\t';
        if (has_f(timeline.recording())) {
            lines
                << place +
                       QString("F = %1 + %2 = %3").arg(event.g).arg(event.h).arg(event.g + event.h);
        } else {
            lines << place +
                         (has_h(timeline.recording()) ? QString("H = %1").arg(event.h)
                                                      : QString("G = %1").arg(event.g)) +
                         (event.backward ? "  " + phrase("from the goal") : "");
        }
    }
    return {phrase("Open list ({})", open.size), with_rest(lines, open.size, "\n")};
}

Section checklist(const Timeline& timeline) {
    const Timeline::Listing listed = timeline.open_list(40);
    return {timeline.recording().algorithm == "prim" ? phrase("Checklist ({})", listed.size)
                                                     : phrase("Frontier ({})", listed.size),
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
    const std::size_t found = timeline.count(EventKind::found);
    if (found == 0) return {phrase("Routes: {}", 0)};
    QStringList lines;
    for (std::size_t number = found - std::min(found, most_routes); number < found; ++number) {
        const Route route = timeline.route_found(number);
        QStringList moves;
        for (std::size_t i = 0; i < std::min(route.steps(), most_moves); ++i)
            moves << QString("→↓←↑")[direction_to(route.points[i], route.points[i + 1])];
        lines << phrase("{}. Length {}", number + 1, route.steps()) + "  " +
                     with_rest(moves, route.steps(), "");
    }
    const std::size_t best = timeline.shortest_found();
    lines << phrase("Shortest so far: route {}, length {}", best + 1,
                    timeline.route_found(best).steps());
    return {phrase("Routes: {}", found), lines.join('\n')};
}

std::array<Section, 2> sections_for(const Timeline& timeline) {
    const Recording& recording = timeline.recording();
    const auto has = [&](EventKind kind) { return can_report(recording.algorithm, kind); };
    if (recording.subject == Subject::all_routes) return {routes_found(timeline), stack(timeline)};
    if (recording.subject == Subject::solver)
        return {has(EventKind::open) ? open_list(timeline) : stack(timeline)};
    if (has(EventKind::build)) return {};
    return {tree(timeline), has(EventKind::open)      ? checklist(timeline)
                            : has(EventKind::advance) ? stack(timeline)
                                                      : Section{}};
}

}  // namespace

Explainer::Explainer() {
    setLayout(column({script_, headings_[0], lists_[0], headings_[1], lists_[1]}, 5));
}

void Explainer::show_script(const std::string& algorithm) {
    algorithm_ = algorithm;
    for (const QLabel* line : std::exchange(lines_, {})) delete line;
    for (const ScriptLine& line : script_of(algorithm)) {
        lines_.push_back(paragraph(
            QString("%1. %2").arg(lines_.size() + 1).arg(unbroken(qt(translated(line.text)))),
            "code"));
        script_->addWidget(lines_.back());
    }
}

void Explainer::show_step(const Timeline& timeline) {
    if (algorithm_ != timeline.recording().algorithm) show_script(timeline.recording().algorithm);
    const Event* event = timeline.current();
    const std::size_t lit =
        event != nullptr ? line_for(algorithm_, *event, timeline.step()) : lines_.size();
    for (std::size_t i = 0; i < lines_.size(); ++i) set_role(*lines_[i], i == lit ? "lit" : "code");
    const std::array<Section, 2> sections = sections_for(timeline);
    for (std::size_t i = 0; i < sections.size(); ++i) {
        headings_[i]->setText(sections[i].heading);
        lists_[i]->setText(sections[i].text);
    }
}

}  // namespace ratrun::desktop
