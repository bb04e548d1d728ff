#pragma once

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <string>

#include "flows/key.hpp"
#include "ratrun/error.hpp"

namespace ratrun {

/// The first five are in the order of `Move`.
enum class Action : std::uint8_t {
    right,
    down,
    left,
    up,
    wait,
    undo,
    restart,
    hint,
    auto_walk,
    pause,
    trail,
    mute,
    lab,
    redo,
    rewind,
};
inline constexpr int action_count = 15;

const char* action_id(Action action);
Message action_label(Action action);

/// Two keys for each action; 0 is none.
using Bindings = std::array<std::array<int, 2>, action_count>;
Bindings default_bindings();

struct Settings {
    std::string language;  ///< Empty to follow the locale.
    std::string theme = "pantry";
    int music_volume = 50;  ///< Percent.
    int effects_volume = 70;
    bool muted = false;
    bool trail = true;
    bool dark_lab = false;
    bool by_stretches = false;  ///< A picture's way is shown a part at a time.
    bool shows_all_of_print = false;
    int walk_speed = 8;  ///< Steps a second.
    Bindings keys = default_bindings();
    std::string last_player{};  ///< The id of who a new window starts with.
    int reminded_on = 0;        ///< The day of the last backup, or of declining one.
    KeyLabels key_labels{};     ///< Of the present layout; they are not stored.

    static constexpr int fastest_walk = 60;

    /// As they are stored.
    using Entries = std::map<std::string, std::string>;
    static Settings from(const Entries& entries);
    [[nodiscard]] Entries entries() const;

    [[nodiscard]] std::chrono::milliseconds walk_pace() const {
        return std::chrono::milliseconds(1000 / walk_speed);
    }
    [[nodiscard]] std::optional<Action> action_for(const Key& key) const;
    void change_walk_speed(bool faster);
    /// If another action had the key, that one gets the replaced key, so none is left without.
    void bind(Action action, int slot, const Key& key);
    /// The action's first key, as a player would call it.
    [[nodiscard]] std::string key_name(Action action) const;
    [[nodiscard]] std::string name_of_key(int key) const;
};

}  // namespace ratrun
