#include "flows/app.hpp"
#include "flows/backups.hpp"

namespace ratrun {
namespace {

using namespace ui;

class SettingsScreen : public Flow {
public:
    explicit SettingsScreen(App& app)
        : Flow(app), settings_(app.settings()), theme_ids_(Theme::ids(app.host().themes())) {
        for (const std::string& id : theme_ids_) theme_names_.push_back(name_of_theme(id));
        app.focus("language");
    }

    void describe(Model& model) override {
        const Elements cards{general().wide(0, 440).grown(8),
                             bindings().grown(10).shown_if(app_.host().abilities().has_keys)};
        model.body = column({header(phrase("Settings")), centred_cards(cards, 14)});
    }

    [[nodiscard]] bool takes_first(const Key& /*key*/) const override { return listening_ >= 0; }
    void release_keys() override { listening_ = -1; }

    bool press(const Key& key) override {
        if (listening_ < 0) return false;
        if (key.repeats) return true;
        if (key.symbol != keys::escape)
            settings_.bind(static_cast<Action>(listening_ / 2), listening_ % 2, key);
        listening_ = -1;
        settings_.key_labels = app_.host().key_labels();
        app_.settings_changed();
        return true;
    }

private:
    [[nodiscard]] std::string name_of_theme(const std::string& id) const {
        try {
            return Theme::load(app_.host().themes(), app_.host().graphics(), id).name;
        } catch (const Error&) {
            return id;  // choosing it will say what is wrong
        }
    }

    Element general() {
        const Act changed = [this] { app_.settings_changed(); };
        const auto amount = [](const char* id, const std::string& name, int& value, int least,
                               int most, const Act& then) {
            return row({slider(id, least, most, value, then).named(name).grown(),
                        label(spell(value)).wide(30, 30)})
                .named(name);
        };
        const auto try_effects = [this] {
            app_.settings_changed();
            app_.host().play(Effect::cheese);
        };
        Texts language_ids{""};
        Texts language_names{phrase("As the system")};
        for (const std::string& id : languages()) {
            language_ids.push_back(id);
            language_names.push_back(name_of_language(id));
        }
        Texts theme_names = theme_names_;
        for (std::string& name : theme_names) name = translated_text(name);
        return card(column(
            {label(phrase("Game"), "section"),
             form({choice("language", language_ids, language_names, settings_.language, changed)
                       .named(phrase("Language")),
                   choice("theme", theme_ids_, theme_names, settings_.theme, changed)
                       .named(phrase("Theme")),
                   amount("music", phrase("Music"), settings_.music_volume, 0, 100, changed),
                   amount("effects", phrase("Effects"), settings_.effects_volume, 0, 100,
                          try_effects),
                   amount("walk-speed", phrase("Auto-walk speed"), settings_.walk_speed, 1,
                          Settings::fastest_walk, changed)}),
             check("mute", phrase("Mute"), settings_.muted, changed),
             check("trail", phrase("Show a trail behind the hero"), settings_.trail, changed),
             backup_buttons(app_), gap()},
            14));
    }

    Element bindings() {
        std::array<Elements, 2> halves;
        for (int action = 0; action < action_count; ++action) {
            const std::string name = translated(action_label(static_cast<Action>(action)));
            Elements slots;
            for (const int index : {2 * action, 2 * action + 1}) {
                const std::string key =
                    index == listening_ ? "?"
                                        : settings_.name_of_key(settings_.keys[action][index % 2]);
                slots.push_back(
                    small_button("key-" + spell(index), key, [this, index] { listening_ = index; })
                        .named(phrase("{}: {}", name, key))
                        .wide(64)
                        .grown());
            }
            halves[action / ((action_count + 1) / 2)].push_back(
                row(std::move(slots), 6).named(name));
        }
        const auto reset = [this] {
            settings_.keys = default_bindings();
            app_.settings_changed();
        };
        const auto half = [&](int side) {
            return column({form(halves[side], 6).as("small"), gap()}, 0).grown();
        };
        return card(column(
            {label(phrase("Keys"), "section"), row({half(0), half(1)}).as("cards"),
             row({paragraph(phrase("Choose a key, then press the new one."), "small").grown(),
                  small_button("reset-keys", phrase("Reset keys"), reset)})}));
    }

    Settings& settings_;
    Texts theme_ids_;
    Texts theme_names_;
    int listening_ = -1;  // for which key: two to an action
};

}  // namespace

std::unique_ptr<Flow> make_settings(App& app) {
    return std::make_unique<SettingsScreen>(app);
}

}  // namespace ratrun
