#include "flows/settings.hpp"

#include <algorithm>

#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

struct ActionEntry {
    const char* id;
    Message label;
    std::array<int, 2> keys;
};

const std::array<ActionEntry, action_count>& actions() {
    static const std::array<ActionEntry, action_count> table{{
        {"right", say("Right"), {keys::right, 'D'}},
        {"down", say("Down"), {keys::down, 'S'}},
        {"left", say("Left"), {keys::left, 'A'}},
        {"up", say("Up"), {keys::up, 'W'}},
        {"wait", say("Wait"), {' ', '.'}},
        {"undo", say("Undo"), {'Z', keys::backspace}},
        {"restart", say("Restart"), {'R', 0}},
        {"hint", say("Hint"), {'H', 0}},
        {"auto_walk", say("Auto-walk"), {'G', 0}},
        {"pause", say("Pause"), {'P', 0}},
        {"trail", say("Trail"), {'T', 0}},
        {"mute", say("Mute"), {'M', 0}},
        {"lab", say("Lab"), {'L', 0}},
        {"redo", say("Redo"), {'Y', 0}},
        {"rewind", say("Rewind"), {'B', 0}},
    }};
    return table;
}

/// Calls `visit(name, value)` for all that is stored.
void for_each_entry(auto& settings, const auto& visit) {
    visit("language", settings.language);
    visit("theme", settings.theme);
    visit("music_volume", settings.music_volume);
    visit("effects_volume", settings.effects_volume);
    visit("muted", settings.muted);
    visit("trail", settings.trail);
    visit("dark_lab", settings.dark_lab);
    visit("by_stretches", settings.by_stretches);
    visit("shows_all_of_print", settings.shows_all_of_print);
    visit("walk_speed", settings.walk_speed);
    visit("last_player", settings.last_player);
    visit("reminded_on", settings.reminded_on);
    for (int action = 0; action < action_count; ++action) {
        for (const int slot : {0, 1})
            visit("keys/" + spell(actions()[action].id) + "_" + spell(slot + 1),
                  settings.keys[action][slot]);
    }
}

void read(const std::string& text, std::string& value) {
    value = text;
}
void read(const std::string& text, bool& value) {
    value = !text.empty() && text != "0" && lower_case(text) != "false";
}
void read(const std::string& text, int& value) {
    value = parse_number<int>(text).value_or(value);
}

}  // namespace

const char* action_id(Action action) {
    return actions()[static_cast<int>(action)].id;
}

Message action_label(Action action) {
    return actions()[static_cast<int>(action)].label;
}

Bindings default_bindings() {
    Bindings keys;
    std::ranges::transform(actions(), keys.begin(), &ActionEntry::keys);
    for (auto& pair : keys) {
        for (int& key : pair) key |= key > ' ' && key < 128 ? keys::in_place_of : 0;
    }
    return keys;
}

Settings Settings::from(const Entries& entries) {
    Settings settings;
    for_each_entry(settings, [&](const std::string& name, auto& value) {
        if (entries.contains(name)) read(entries.at(name), value);
    });
    // Version 1.0 stored symbols, for the keys that were never changed too.
    const Bindings usual = default_bindings();
    for (int action = 0; action < action_count; ++action) {
        for (const int slot : {0, 1}) {
            int& key = settings.keys[action][slot];
            if ((key | keys::in_place_of) == usual[action][slot]) key = usual[action][slot];
        }
    }
    // Version 1.1 counts players from 0, and their ids count from 1.
    if (settings.last_player.empty() && entries.contains("player"))
        settings.last_player = spell(parse_number<short>(entries.at("player")).value_or(0) + 1);
    settings.reminded_on = std::clamp(settings.reminded_on, 0, 1'000'000);
    settings.music_volume = std::clamp(settings.music_volume, 0, 100);
    settings.effects_volume = std::clamp(settings.effects_volume, 0, 100);
    settings.walk_speed = std::clamp(settings.walk_speed, 1, fastest_walk);
    return settings;
}

Settings::Entries Settings::entries() const {
    Entries entries;
    for_each_entry(*this, [&]<class Value>(const std::string& name, const Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            entries[name] = value ? "true" : "false";
        } else {
            entries[name] = spell(value);
        }
    });
    return entries;
}

std::optional<Action> Settings::action_for(const Key& key) const {
    for (const int wanted : {key.symbol, key.binding()}) {
        for (int action = 0; action < action_count && wanted != 0; ++action) {
            if (std::ranges::count(keys[action], wanted) > 0) return static_cast<Action>(action);
        }
    }
    return std::nullopt;
}

void Settings::change_walk_speed(bool faster) {
    walk_speed =
        std::clamp(faster ? walk_speed + 1 + walk_speed / 3 : walk_speed - 1 - walk_speed / 5, 1,
                   fastest_walk);
}

void Settings::bind(Action action, int slot, const Key& key) {
    int& bound = keys[static_cast<int>(action)][slot];
    const int replaced = bound;
    for (auto& pair : keys) {
        std::ranges::replace_if(
            pair, [&](int other) { return other == key.symbol || other == key.binding(); },
            replaced);
    }
    bound = key.binding();
}

std::string Settings::key_name(Action action) const {
    const auto [first, second] = keys[static_cast<int>(action)];
    return name_of_key(first != 0 ? first : second);
}

std::string Settings::name_of_key(int key) const {
    if (const int place = key & 127; (key & keys::in_place_of) != 0)
        key = key_labels[place] != 0 ? key_labels[place] : place;
    static const std::map<int, const char*> names{{0, "–"},
                                                  {keys::left, "←"},
                                                  {keys::up, "↑"},
                                                  {keys::right, "→"},
                                                  {keys::down, "↓"},
                                                  {keys::tab, "Tab"},
                                                  {keys::enter, "Enter"},
                                                  {keys::insert, "Ins"},
                                                  {keys::del, "Del"},
                                                  {keys::home, "Home"},
                                                  {keys::end, "End"},
                                                  {keys::page_up, "PgUp"},
                                                  {keys::page_down, "PgDown"}};
    if (names.contains(key)) return names.at(key);
    if (key == ' ') return phrase("Space");
    if (key == keys::backspace) return phrase("Backspace");
    if (key >= keys::f1 && key < keys::f1 + 35) return "F" + spell(key - keys::f1 + 1);
    return key > ' ' && key < 0xD800 ? to_utf8(std::u32string(1, key))
                                     : phrase("Key {}", key & 0xFFFF);
}

}  // namespace ratrun
