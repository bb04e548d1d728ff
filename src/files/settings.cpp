#include "files/settings.hpp"

#include <QKeySequence>
#include <QSettings>
#include <algorithm>

#include "files/language.hpp"

namespace ratrun {
namespace {

struct ActionEntry {
    const char* id;
    Message label;
    std::array<int, 2> keys;
};

const std::array<ActionEntry, action_count>& actions() {
    static const std::array<ActionEntry, action_count> table{{
        {"right", say("Right"), {Qt::Key_Right, Qt::Key_D}},
        {"down", say("Down"), {Qt::Key_Down, Qt::Key_S}},
        {"left", say("Left"), {Qt::Key_Left, Qt::Key_A}},
        {"up", say("Up"), {Qt::Key_Up, Qt::Key_W}},
        {"wait", say("Wait"), {Qt::Key_Space, Qt::Key_Period}},
        {"undo", say("Undo"), {Qt::Key_Z, Qt::Key_Backspace}},
        {"restart", say("Restart"), {Qt::Key_R, 0}},
        {"hint", say("Hint"), {Qt::Key_H, 0}},
        {"auto_walk", say("Auto-walk"), {Qt::Key_G, 0}},
        {"pause", say("Pause"), {Qt::Key_P, 0}},
        {"trail", say("Trail"), {Qt::Key_T, 0}},
        {"mute", say("Mute"), {Qt::Key_M, 0}},
        {"lab", say("Lab"), {Qt::Key_L, 0}},
    }};
    return table;
}

KeyLabels labels{};

QString entry_for(int action, int slot) {
    return QString("keys/%1_%2").arg(actions()[action].id).arg(slot + 1);
}

}  // namespace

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

Settings Settings::load() {
    const QSettings file("ratrun", "ratrun");
    Settings settings;
    const auto read = [&]<class Value>(const QString& name, Value& value) {
        value = file.value(name, value).template value<Value>();
    };
    read("language", settings.language);
    read("theme", settings.theme);
    read("music_volume", settings.music_volume);
    read("effects_volume", settings.effects_volume);
    read("muted", settings.muted);
    read("trail", settings.trail);
    read("dark_lab", settings.dark_lab);
    read("walk_speed", settings.walk_speed);
    for (int action = 0; action < action_count; ++action) {
        for (const int slot : {0, 1}) {
            // Version 1.0 stored symbols, for the keys that were never changed too.
            int& key = settings.keys[action][slot];
            const int stored = file.value(entry_for(action, slot), key).toInt();
            if ((stored | keys::in_place_of) != key) key = stored;
        }
    }
    settings.music_volume = std::clamp(settings.music_volume, 0, 100);
    settings.effects_volume = std::clamp(settings.effects_volume, 0, 100);
    settings.walk_speed = std::clamp(settings.walk_speed, 1, fastest_walk);
    return settings;
}

bool Settings::save() const {
    QSettings file("ratrun", "ratrun");
    file.setValue("language", language);
    file.setValue("theme", theme);
    file.setValue("music_volume", music_volume);
    file.setValue("effects_volume", effects_volume);
    file.setValue("muted", muted);
    file.setValue("trail", trail);
    file.setValue("dark_lab", dark_lab);
    file.setValue("walk_speed", walk_speed);
    for (int action = 0; action < action_count; ++action) {
        for (const int slot : {0, 1}) file.setValue(entry_for(action, slot), keys[action][slot]);
    }
    file.sync();
    return file.status() == QSettings::NoError;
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
    return name_of_key(first != 0 ? first : second).toStdString();
}

void label_keys(const KeyLabels& given) {
    labels = given;
}

QString name_of_key(int key) {
    if ((key & keys::in_place_of) != 0)
        key = labels[key % 128] != 0 ? labels[key % 128] : key % 128;
    constexpr std::u16string_view arrows = u"←↑→↓";
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) return QChar(arrows[key - Qt::Key_Left]);
    if (key == Qt::Key_Space) return phrase("Space");
    if (key == Qt::Key_Backspace) return phrase("Backspace");
    return key == 0 ? "–" : QKeySequence(key).toString();
}

}  // namespace ratrun
