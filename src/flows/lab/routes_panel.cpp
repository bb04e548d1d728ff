#include "flows/lab/routes_panel.hpp"

#include "flows/app.hpp"
#include "views/lab/chart.hpp"
#include "views/lab/palette.hpp"

namespace ratrun {

using namespace ui;

Element RoutesPanel::view() {
    const auto stop = [this] {
        counting_.cancel();
        remark_ = phrase("Counting was stopped.");
    };
    const auto chart = [this](Canvas& onto, Vec size) {
        draw_length_chart(onto, size, count_,
                          app_.settings().dark_lab ? LabPalette::of(true).ink : app_.theme().ink);
    };
    const std::string total = count_.routes.empty() ? "?" : grouped(count_.routes);
    const std::string heading = phrase("The shortest routes");
    return column(
        {paragraph(phrase("Routes: {}", total), "section").called("total"),
         paragraph(counting_.pending() ? counting_.report(phrase("Counting…")) : remark_, "small"),
         small_button("stop", phrase("Stop counting"), stop).shown_if(counting_.pending()),
         canvas("chart", chart).high(96, 96).grown(0), label(heading),
         list("shortest", lines_, picked_, {}).named(heading).high(90).grown()},
        5);
}

void RoutesPanel::study(const AnyMaze& maze) {
    maze_ = maze;
    first_ = solve(maze).value_or(Route{});
    count_ = {};
    shortest_.clear();
    lines_.clear();
    picked_ = -1;
    count(false);
    ranking_.start(
        RankTask{.maze = maze},
        [this](std::vector<Route> routes) {
            shortest_ = std::move(routes);
            for (const Route& route : shortest_)
                lines_.push_back(phrase("{}. Length {}", lines_.size() + 1, route.steps()));
        },
        [this](const std::string& reason) { lines_ = {reason}; });
}

/// The total comes first, because it may fit where the lengths do not.
void RoutesPanel::count(bool by_length) {
    counting_.start(
        CountTask{maze_, by_length},
        [this](RouteCount counted) {
            count_ = std::move(counted);
            if (count_.routes == "0") {
                remark_ = phrase("The goal cannot be reached");
            } else if (count_.by_length.empty()) {
                count(true);
            } else {
                remark_ = phrase("Fewest steps: {}; routes that short: {}",
                                 count_.by_length[0].steps, grouped(count_.by_length[0].routes));
            }
        },
        [this, by_length](const std::string& reason) {
            remark_ = by_length ? phrase("Counting by length would take too much memory.") : reason;
        });
}

void RoutesPanel::cancel() {
    counting_.cancel();
    ranking_.cancel();
}

void RoutesPanel::pick_next(int rows) {
    picked_ = std::max(0, std::min(picked_ + rows, static_cast<int>(lines_.size()) - 1));
}

}  // namespace ratrun
