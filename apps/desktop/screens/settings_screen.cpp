#include <QtWidgets>

#include "desktop/audio/sound.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/ui/keyboard.hpp"
#include "desktop/ui/widgets.hpp"

namespace ratrun::desktop {
namespace {

QString language_name(const QString& id) {
    if (id.isEmpty()) return phrase("As the system");
    return id == "en" ? "English" : QLocale(id).nativeLanguageName();
}

QString theme_name(const QString& id) {
    try {
        return translated_text(Theme(id).name.toStdString());
    } catch (const Error&) {
        return id;  // choosing it will say what is wrong
    }
}

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Shell& host) : Screen(host), settings_(host.settings()) {
        language_ = look_choice(QStringList("") + languages(), language_name, settings_.language);
        theme_ = look_choice(Theme::ids(), theme_name, settings_.theme);
        QFrame* general =
            card(column({label(phrase("Game"), "section"),
                         form({{phrase("Language"), language_},
                               {phrase("Theme"), theme_},
                               {phrase("Music"), amount(settings_.music_volume, 0, 100)},
                               {phrase("Effects"), amount(settings_.effects_volume, 0, 100)},
                               {phrase("Auto-walk speed"),
                                amount(settings_.walk_speed, 1, Settings::fastest_walk)}}),
                         option(phrase("Mute"), settings_.muted),
                         option(phrase("Show a trail behind the hero"), settings_.trail),
                         {}},
                        14));
        const auto reset = [this] {
            settings_.keys = default_bindings();
            keys_changed();
        };
        QFrame* keys = card(
            column({label(phrase("Keys"), "section"), key_grid(),
                    row({{paragraph(phrase("Choose a key, then press the new one."), "small"), 1},
                         button(phrase("Reset keys"), reset, "compact")})}));
        general->setMaximumWidth(440);
        arrange(
            column({header(phrase("Settings")),
                    {scrolling(column({{}, row({{}, {general, 8}, {keys, 10}, {}}, 14), {}})), 1}}),
            language_);
        show_keys();
    }

protected:
    /// Takes the next key for a binding, before the button can act on it.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (listening_ < 0) return false;
        if (event->type() == QEvent::FocusOut) keys_changed();
        if (event->type() != QEvent::KeyPress) return false;
        if (is_modifier(*static_cast<QKeyEvent*>(event))) return true;
        const Key key = key_of(*static_cast<QKeyEvent*>(event));
        if (key.symbol != keys::escape)
            settings_.bind(static_cast<Action>(listening_ / 2), listening_ % 2, key);
        keys_changed();
        return true;
    }

private:
    QComboBox* look_choice(const QStringList& ids, QString (*name_of)(const QString&),
                           QString& value) {
        QStringList names;
        for (const QString& id : ids) names << name_of(id);
        QComboBox* box = choice(names, static_cast<int>(ids.indexOf(value)), [] {});
        connect(box, &QComboBox::activated, this, [this, ids, box, &value](int index) {
            value = ids[index];
            shell().settings_changed();
            // The screen is built again in the new look, with the focus where it was.
            QWidget* const top = window();
            const bool on_theme = box == theme_;
            shell().go_to(Page::settings);
            if (on_theme)
                top->focusWidget()
                    ->parentWidget()
                    ->findChildren<QComboBox*>()
                    .constLast()
                    ->setFocus();
        });
        return box;
    }

    QLayout* amount(int& value, int least, int most) {
        QLabel* number = label(QString::number(value));
        number->setFixedWidth(30);
        return row({{slider(least, most, value,
                            [this, &value, number](int chosen) {
                                value = chosen;
                                number->setNum(chosen);
                                shell().settings_changed();
                                if (&value == &settings_.effects_volume)
                                    shell().sound().play(Effect::cheese);
                            }),
                     1},
                    number});
    }

    QCheckBox* option(const QString& text, bool& value) {
        return check_box(text, value, [this, &value](bool checked) {
            value = checked;
            shell().settings_changed();
        });
    }

    QLayout* key_grid() {
        constexpr int lines = (action_count + 1) / 2;
        auto* grid = new QGridLayout;
        grid->setSpacing(6);
        for (int action = 0; action < action_count; ++action) {
            const int left = action / lines * 3;
            grid->addWidget(
                label(qt(translated(action_label(static_cast<Action>(action)))), "small"),
                action % lines, left, Qt::AlignRight);
            for (const int slot : {0, 1}) {
                const int index = 2 * action + slot;
                key_buttons_[index] = button(
                    {},
                    [this, index] {
                        listening_ = index;
                        key_buttons_[index]->setText("?");
                    },
                    "compact");
                key_buttons_[index]->installEventFilter(this);
                grid->addWidget(key_buttons_[index], action % lines, left + 1 + slot);
            }
        }
        return grid;
    }

    void keys_changed() {
        listening_ = -1;
        shell().settings_changed();
        show_keys();
    }

    void show_keys() {
        for (int i = 0; i < 2 * action_count; ++i)
            key_buttons_[i]->setText(name_of_key(settings_.keys[i / 2][i % 2]).replace('&', "&&"));
    }

    Settings& settings_;
    QComboBox* language_;
    QComboBox* theme_;
    std::array<QPushButton*, std::size_t{2} * action_count> key_buttons_{};
    int listening_ = -1;
};

}  // namespace

Screen* make_settings_screen(Shell& shell) {
    return new SettingsScreen(shell);
}

}  // namespace ratrun::desktop
