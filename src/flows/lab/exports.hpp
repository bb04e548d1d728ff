#pragma once

#include "flows/app.hpp"
#include "flows/lab/panels.hpp"

namespace ratrun {

/// Asks for a file, and writes the present step to it or, to a GIF, the whole run. With no
/// timelines it writes the panels as they are.
void export_lab(App& app, Panels& panels, const std::vector<Timeline>& timelines);

void offer_homework(App& app, const Timeline& timeline);
void save_maze(App& app, const Specimen& specimen);

}  // namespace ratrun
