#pragma once

#include <QString>
#include <array>
#include <chrono>
#include <optional>

#include "files/key.hpp"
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
    lab
};
inline constexpr int action_count = 13;

Message action_label(Action action);

/// Two keys for each action; 0 is none.
using Bindings = std::array<std::array<int, 2>, action_count>;
Bindings default_bindings();

struct Settings {
    QString language;  ///< Empty to follow the locale.
    QString theme = "pantry";
    int music_volume = 50;  ///< Percent.
    int effects_volume = 70;
    bool muted = false;
    bool trail = true;
    bool dark_lab = false;
    int walk_speed = 8;  ///< Steps a second.
    Bindings keys = default_bindings();

    static constexpr int fastest_walk = 60;

    static Settings load();
    /// Returns false if they could not be written.
    [[nodiscard]] bool save() const;

    [[nodiscard]] std::chrono::milliseconds walk_pace() const {
        return std::chrono::milliseconds(1000 / walk_speed);
    }
    [[nodiscard]] std::optional<Action> action_for(const Key& key) const;
    void change_walk_speed(bool faster);
    /// If another action had the key, that one gets the replaced key, so none is left without.
    void bind(Action action, int slot, const Key& key);
    /// The action's first key, as a player would call it.
    [[nodiscard]] std::string key_name(Action action) const;
};

QString name_of_key(int key);

/// Tells `name_of_key` what the layout calls each key.
void label_keys(const KeyLabels& given);

}  // namespace ratrun
