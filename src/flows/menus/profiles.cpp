#include "flows/app.hpp"
#include "flows/play/captions.hpp"

namespace ratrun {
namespace {

using namespace ui;

/// Who is playing. Each has results and unfinished games of their own.
class Profiles : public Flow {
public:
    explicit Profiles(App& app) : Flow(app) { app.focus("player-" + spell(app.player().number)); }

    void describe(Model& model) override {
        constexpr std::size_t most_players = 8;
        const std::vector<Player> players = all_players(app_.records());
        Elements parts;
        for (const Player& player : players) {
            const auto choose = [this, player] {
                app_.switch_player(player);
                app_.go_to("title");
            };
            // Two windows may each have added a player with the same number.
            std::string id = "player-" + spell(player.number);
            if (!parts.empty() && parts.back().id.starts_with(id)) id += '-' + player.id;
            const char* tick = player.id == app_.player().id ? "✓ " : "";
            parts.push_back(large_button(id, tick + player_name(player), choose));
        }
        const auto add = [this] {
            app_.switch_player(add_player(app_.records()));
            app_.focus("name");
        };
        name_ = app_.player().name;
        const Act rename = [this] {
            Player renamed = app_.player();
            renamed.name = name_;
            app_.change_player(renamed);
        };
        const Act remove = [this] { ask_to_remove(); };
        Element name = text("name", 16, name_, rename, [this] { app_.go_to("title"); });
        Element choices = column(
            {column(std::move(parts), 6).called("players"),
             button("add", phrase("Add a player"), add)
                 .with_icon("add")
                 .shown_if(players.size() < most_players),
             form({std::move(name).named(phrase("Name of player {}", app_.player().number))}),
             small_button("remove", phrase("Remove {}…", player_name(app_.player())), remove)
                 .shown_if(players.size() > 1)});
        model.body = column({header(phrase("Players")),
                             centred_cards({card(std::move(choices)).wide(0, 400).grown(8)})});
    }

private:
    void ask_to_remove() {
        const auto remove = [this, player = app_.player()] {
            remove_player(app_.records(), app_.keeping().results(), player);
            app_.switch_player(all_players(app_.records())[0]);
            app_.focus("player-" + spell(app_.player().number));
        };
        app_.ask(phrase("Remove {} for good, with their results (★ {}) and unfinished games?",
                        player_name(app_.player()), app_.game().progress().campaign_stars()),
                 {{"remove-for-good", phrase("Remove"), remove}});
        app_.focus("cancel");
    }

    std::string name_;
};

}  // namespace

std::unique_ptr<Flow> make_profiles(App& app) {
    return std::make_unique<Profiles>(app);
}

}  // namespace ratrun
