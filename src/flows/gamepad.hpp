#pragma once

#include <cmath>
#include <cstdint>

namespace ratrun {

class App;

/// By their places, as on most pads. A stick counts as the last four.
enum class PadButton : std::uint8_t {
    south,
    east,
    west,
    north,
    left_shoulder,
    right_shoulder,
    select,
    start,
    right,
    down,
    left,
    up
};
inline constexpr int pad_buttons = 12;

/// The bit that a stick stands for, pushed so far from -1 to 1 each way.
inline unsigned stick_buttons(double across, double down) {
    if (std::hypot(across, down) < 0.6) return 0;
    const PadButton way = std::abs(across) > std::abs(down)
                              ? (across > 0 ? PadButton::right : PadButton::left)
                              : (down > 0 ? PadButton::down : PadButton::up);
    return 1U << static_cast<int>(way);
}

/// Works the App from a gamepad, so that a front end need only say which buttons are down.
class Gamepad {
public:
    explicit Gamepad(App& app) : app_(app) {}

    /// A bit for each PadButton.
    void hold(unsigned buttons);

private:
    void press(PadButton button);
    void work_controls(PadButton button);
    /// What the button stands for on a screen that has keys of its own.
    [[nodiscard]] int key_for(PadButton button) const;

    App& app_;
    unsigned held_ = 0;
};

}  // namespace ratrun
