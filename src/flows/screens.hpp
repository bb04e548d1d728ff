#pragma once

#include <memory>

#include "flows/flow.hpp"

namespace ratrun {

std::unique_ptr<Flow> make_title(App& app);
std::unique_ptr<Flow> make_level_map(App& app);
std::unique_ptr<Flow> make_custom(App& app);
std::unique_ptr<Flow> make_settings(App& app);
std::unique_ptr<Flow> make_play(App& app);
std::unique_ptr<Flow> make_lab(App& app);
std::unique_ptr<Flow> make_print(App& app);
std::unique_ptr<Flow> make_puzzles(App& app);
std::unique_ptr<Flow> make_editor(App& app);
std::unique_ptr<Flow> make_profiles(App& app);
std::unique_ptr<Flow> make_ending(App& app);
std::unique_ptr<Flow> make_picture(App& app);
std::unique_ptr<Flow> make_things(App& app);

inline std::unique_ptr<Flow> make_flow(Page page, App& app) {
    // In the order of Page.
    constexpr std::array makers{make_title,  make_level_map, make_custom, make_settings,
                                make_play,   make_lab,       make_print,  make_puzzles,
                                make_editor, make_profiles,  make_ending, make_picture,
                                make_things};
    return makers.at(static_cast<int>(page))(app);
}

}  // namespace ratrun
