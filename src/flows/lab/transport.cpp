#include "flows/lab/transport.hpp"

#include "flows/app.hpp"

namespace ratrun {
namespace {

/// Steps a second; the last is instant.
constexpr std::array speeds{1.0, 3.0, 10.0, 30.0, 100.0, 1e3, 1e4, 1e5, 1e12};

}  // namespace

using namespace ui;

Element Transport::view() {
    const auto key_button = [this](const char* id, const char* icon, int key, std::string name) {
        return round_button(id, icon, std::move(name), [this, key] { press(key); })
            .with(Element::tool);
    };
    Texts speed_names;
    for (const double speed : speeds)
        speed_names.push_back(speed == speeds.back() ? phrase("Instant")
                                                     : phrase("{}/s", static_cast<int>(speed)));
    const auto dragged = [this] {
        last_frame_.reset();
        moved_();
    };
    // As wide as it will ever need, so that the slider does not shift under the mouse.
    const int counter_width = static_cast<int>(spell(length_).size()) * 22 + 24;
    return row({key_button("first", "first", keys::home, phrase("To the beginning (Home)"))
                    .with(Element::when_wide),
                key_button("previous", "back", keys::left, phrase("One step back (left arrow)"))
                    .with(Element::repeats),
                primary_button("run", last_frame_ ? "pause" : "play",
                               last_frame_ ? phrase("Pause") : phrase("Run"),
                               [this] { press(' '); })
                    .with(Element::tool),
                key_button("next", "next", keys::right, phrase("One step (right arrow)"))
                    .with(Element::repeats),
                key_button("last", "last", keys::end, phrase("To the end (End)"))
                    .with(Element::when_wide),
                slider("timeline", 0, length_, step_, dragged)
                    .named(phrase("Timeline"))
                    .with(Element::tool)
                    .grown(),
                label(spell(step_) + " / " + spell(length_), "light")
                    .called("place")
                    .with(Element::centred | Element::when_wide)
                    .wide(counter_width, counter_width),
                choice("speed", speed_names, speed_, {})
                    .named(phrase("Speed (up and down arrows)"))
                    .with(Element::tool)},
               4)
        .called("transport");
}

void Transport::reset(int length) {
    last_frame_.reset();
    length_ = length;
    step_ = 0;
}

void Transport::seek(int step) {
    step = std::clamp(step, 0, length_);
    if (std::exchange(step_, step) != step) moved_();
}

bool Transport::press(int key) {
    const int page = std::max(1, length_ / 10);
    const std::map<int, int> jumps{{keys::right, 1},        {keys::left, -1},
                                   {keys::page_down, page}, {keys::page_up, -page},
                                   {keys::end, length_},    {keys::home, -length_}};
    if (jumps.contains(key)) {
        last_frame_.reset();
        seek(step_ + jumps.at(key));
    } else if (key == keys::up || key == keys::down) {
        speed_ = std::clamp<int>(speed_ + (key == keys::up ? 1 : -1), 0, speeds.size() - 1);
    } else if (key == ' ') {
        if (!last_frame_ && step_ == length_) seek(0);
        last_frame_ = last_frame_ ? std::nullopt : std::optional(app_.host().now());
        owed_ = 1;
    } else {
        return false;
    }
    return true;
}

std::optional<Time> Transport::next_tick() const {
    return last_frame_ ? std::optional(*last_frame_ + frame_time) : std::nullopt;
}

void Transport::tick(Time now) {
    if (!last_frame_) return;
    owed_ += speeds.at(speed_) * std::chrono::duration<double>(now - *last_frame_).count();
    const int steps = static_cast<int>(std::min<double>(owed_, length_));
    owed_ -= steps;
    seek(step_ + steps);
    last_frame_ = step_ < length_ ? std::optional(now) : std::nullopt;
}

}  // namespace ratrun
