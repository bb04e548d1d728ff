#include "views/level_map.hpp"

#include "flows/app.hpp"
#include "flows/play/captions.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "maze/geometry.hpp"

namespace ratrun {
namespace {

using namespace ui;

class LevelChoice : public Flow {
public:
    explicit LevelChoice(App& app)
        : Flow(app), progress_(app.game().progress()), index_(first_choice() - 1) {
        if (!app.host().abilities().draws) app.focus("levels");
    }

    void describe(Model& model) override {
        const auto draw = [this](Canvas& onto, Vec size) {
            size_ = size;
            map().draw(onto, progress_, chosen(), app_.theme());
        };
        model.spoken = caption();
        model.keeps_keys = true;
        const std::string stars =
            spell(progress_.campaign_stars()) + "/" + spell(3 * campaign().size());
        model.body =
            column({header(phrase("Levels"), {label("★ " + stars, "chip")}),
                    canvas("map", draw, [this](const Pointer& pointer) { point(pointer); }),
                    list("levels", lines(), index_, {}, [this] { start(); })
                        .named(phrase("Levels"))
                        .with(Element::unseen),
                    tip_line("caption", caption()), room_row()},
                   6);
    }

    bool press(const Key& key) override {
        const std::optional<Action> bound = app_.settings().action_for(key);
        const std::optional<Action> action = bound ? bound : Settings{}.action_for(key);
        if (key.symbol == keys::enter || key.symbol == ' ') {
            start();
        } else if (key.symbol == keys::page_up || key.symbol == keys::page_down) {
            turn(key.symbol == keys::page_up ? -1 : 1);
        } else if (key.meaning() == 'H') {
            change_hat();
        } else if (action && *action <= Action::up) {
            index_ = map().beside(chosen(), directions[static_cast<int>(*action)]) - 1;
        } else {
            return false;
        }
        return true;
    }

private:
    [[nodiscard]] int chosen() const { return index_ + 1; }

    [[nodiscard]] LevelMap map() const { return {size_, room_of(chosen())}; }

    [[nodiscard]] int first_choice() const {
        const Game& game = app_.game();
        return game.has_stage() && game.stage().mode == Mode::campaign
                   ? game.stage().number
                   : progress_.first_uncleared(Mode::campaign);
    }

    Element room_row() {
        const Room& room = room_of(chosen());
        const std::string count = spell(progress_.cleared(room.first, room.last)) + "/" +
                                  spell(room.last - room.first + 1);
        const std::string chapter =
            chapter_of(chosen()).first > 1 ? translated(chapter_of(chosen()).title) + " · " : "";
        Element title = centred_label(translated(room.title) + '\n' + chapter + count, "chip");
        Element hat = toggle("hat", app_.keyed(phrase("Wear the hat"), "H"),
                             app_.player().hat == room.hat, [this] { change_hat(); });
        return row({gap(),
                    round_button("earlier", "back", phrase("Previous room (Page Up)"),
                                 [this] { turn(-1); })
                        .with(Element::tool),
                    std::move(title).called("chapter").wide(0, 260).grown(20),
                    std::move(hat)
                        .as("round")
                        .with_icon("hat")
                        .with(Element::tool)
                        .shown_if(has_hat()),
                    round_button("later", "next", phrase("Next room (Page Down)"),
                                 [this] { turn(1); })
                        .with(Element::tool),
                    gap()},
                   6)
            .called("rooms")
            .shown_if(app_.host().abilities().draws);
    }

    [[nodiscard]] bool has_hat() const {
        return progress_.best_of(Mode::campaign, room_of(chosen()).last) != nullptr;
    }

    void change_hat() {
        const Room& room = room_of(chosen());
        if (!has_hat()) return app_.tell(phrase("Clear level {} to win this hat.", room.last));
        Player player = app_.player();
        player.hat = player.hat == room.hat ? "" : room.hat;
        app_.change_player(player);
    }

    /// To the first unsolved level of another room.
    void turn(int way) {
        const Room& next =
            rooms.at((&room_of(chosen()) - rooms.data() + way + std::ssize(rooms)) % rooms.size());
        for (index_ = next.first - 1;
             chosen() < next.last && progress_.best_of(Mode::campaign, chosen()) != nullptr;)
            ++index_;
    }

    void point(const Pointer& pointer) {
        constexpr double swipe = 60;
        const std::optional<int> number = map().stop_at(pointer.at);
        const bool is_hat = number > room_of(chosen()).last;
        if (pointer.phase == Pointer::Phase::press) pressed_ = pointer.at;
        if (pointer.phase == Pointer::Phase::leave) pressed_.reset();
        if (pointer.phase == Pointer::Phase::move && !pressed_ && number && !is_hat)
            index_ = *number - 1;
        if (pointer.phase != Pointer::Phase::release || !pressed_) return;
        const Vec from = *std::exchange(pressed_, std::nullopt);
        if (std::abs(pointer.at.x - from.x) > swipe) return turn(pointer.at.x < from.x ? 1 : -1);
        if (!number || number != map().stop_at(from)) return;
        if (is_hat) return change_hat();
        index_ = *number - 1;
        start();
    }

    void start() {
        if (progress_.is_unlocked(chosen())) app_.play(campaign_stage(chosen()));
    }

    [[nodiscard]] Texts lines() const {
        Texts texts;
        for (int number = 1; number <= std::ssize(campaign()); ++number) {
            const Score* best = progress_.best_of(Mode::campaign, number);
            const std::string stars = best != nullptr ? stars_text(*best) : "☆☆☆";
            texts.push_back((progress_.is_unlocked(number) ? stars : "---") + "  " +
                            stage_title({Mode::campaign, number}));
        }
        return texts;
    }

    [[nodiscard]] std::string caption() const {
        Texts parts{stage_title({Mode::campaign, chosen()}),
                    phrase("Par {}", campaign()[index_].par)};
        if (const Score* best = progress_.best_of(Mode::campaign, chosen())) {
            parts.insert(parts.end(), {phrase("Best {}", best->steps), help_text(best->help)});
        } else if (!progress_.is_unlocked(chosen())) {
            const int lacking = chapter_of(chosen()).opens_after - progress_.levels_cleared();
            int nearest = chosen() - 1;
            while (!progress_.is_unlocked(nearest)) --nearest;
            parts.push_back(lacking > 0
                                ? phrase("Levels to clear before this chapter opens: {}", lacking)
                                : phrase("Clear level {} first", nearest));
        }
        return joined(parts, " · ");
    }

    const Progress& progress_;
    int index_;
    std::optional<Vec> pressed_;
    Vec size_{1280, 600};
};

}  // namespace

std::unique_ptr<Flow> make_level_map(App& app) {
    return std::make_unique<LevelChoice>(app);
}

}  // namespace ratrun
