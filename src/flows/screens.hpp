#pragma once

#include <array>
#include <compare>
#include <memory>
#include <string_view>

namespace ratrun {

class App;
class Flow;

using FlowMaker = std::unique_ptr<Flow>(App& app);

/// Each is defined beside its Flow.
FlowMaker make_title, make_level_map, make_custom, make_settings, make_play, make_lab, make_print,
    make_puzzles, make_editor, make_profiles, make_ending, make_picture, make_things, make_reading;

struct Screen {
    std::string_view name;  ///< In links, so it never changes.
    FlowMaker* make;
    bool returns_to_game = false;  ///< Back leads to the game that it was opened from,
    bool returns_to_tool = false;  ///< or to any other screen. Otherwise it leads to the title.
};

inline constexpr std::array screens{
    Screen{"title", make_title},
    Screen{"campaign", make_level_map},
    Screen{"custom", make_custom},
    Screen{"settings", make_settings, true},
    Screen{"play", make_play},
    Screen{"lab", make_lab, true},
    Screen{"print", make_print, true},
    Screen{"puzzles", make_puzzles},
    Screen{"editor", make_editor},
    Screen{"players", make_profiles},
    Screen{"ending", make_ending},
    Screen{"picture", make_picture},
    Screen{"things", make_things, false, true},
    Screen{"reading", make_reading, true, true},
};

/// One of the screens. A name that none of them has does not compile.
class Page {
public:
    consteval Page(const char* name) {
        while (screen_->name != name) ++screen_;
    }
    explicit Page(const Screen& screen) : screen_(&screen) {}

    const Screen* operator->() const { return screen_; }
    friend auto operator<=>(Page, Page) = default;

private:
    const Screen* screen_ = screens.data();
};

}  // namespace ratrun
