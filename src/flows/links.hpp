#pragma once

#include "flows/flow.hpp"
#include "lab/lessons.hpp"
#include "lab/sketch.hpp"
#include "open/link.hpp"
#include "ratrun/maze.hpp"

/// Between what is on screen and its address.
namespace ratrun {

/// As links have it; the title has none.
std::string_view page_name(Page page);
Link link_to_screen(App& app);
/// Throws Error for a link that is damaged.
void follow_link(App& app, const Link& link);
/// Gives its options to the screen that is showing.
void read_link(App& app, Link link);

/// Gives the Lab a lesson's maze.
void open_lesson(App& app, const Lesson& lesson);

/// Writes the options that `follow_link` opens as the Lab's maze.
void link_maze(LinkOptions& options, const Specimen& specimen);
/// Shown where the platform has an address to share.
Element share_button(App& app, const char* role = "compact");
Element page_button(App& app, std::string id, std::string text, Page page, const char* role = "");
Element open_button(App& app);
/// Leads to one folder of My things.
Element things_button(App& app, const char* folder, std::string text);

}  // namespace ratrun
