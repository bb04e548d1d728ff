#include "flows/app.hpp"
#include "flows/play/captions.hpp"
#include "flows/screens.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

using namespace ui;

/// Who is playing. Each has a save of their own; nothing here deletes one.
class Profiles : public Flow {
public:
    explicit Profiles(App& app) : Flow(app), settings_(app.settings()) {
        app.focus("player-" + spell(settings_.player));
    }

    void describe(Model& model) override {
        Elements parts;
        for (int player = 0; player < settings_.players; ++player) {
            const auto choose = [this, player] {
                app_.switch_player(player);
                app_.go_to(Page::title);
            };
            parts.push_back(
                button("player-" + spell(player),
                       (player == settings_.player ? "✓ " : "") + player_name(settings_, player),
                       choose, "large"));
        }
        const auto add = [this] {
            app_.switch_player(settings_.players++);
            app_.focus("name");
        };
        const auto finish = [this] { app_.go_to(Page::title); };
        model.body = column(
            {header(phrase("Players")),
             scroll(column(
                 {gap(),
                  row({gap(),
                       card(column(
                                {column(std::move(parts), 6).called("players"),
                                 button("add", phrase("Add a player"), add)
                                     .shown_if(settings_.players < Settings::most_players),
                                 form({text(
                                           "name", 16, settings_.player_names.at(settings_.player),
                                           [this] { app_.settings_changed(); }, finish)
                                           .named(phrase("Name of player {}",
                                                         settings_.player + 1))})}))
                           .wide(0, 400)
                           .grown(8),
                       gap()})
                      .as("cards"),
                  gap()}))});
    }

private:
    Settings& settings_;
};

}  // namespace

std::unique_ptr<Flow> make_profiles(App& app) {
    return std::make_unique<Profiles>(app);
}

}  // namespace ratrun
