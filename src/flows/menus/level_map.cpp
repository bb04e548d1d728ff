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
            column({header(phrase("Campaign"), {label("★ " + stars, "chip")}), chapter_row(),
                    canvas("map", draw, [this](const Pointer& pointer) { point(pointer); }),
                    list("levels", lines(), index_, {}, [this] { start(); })
                        .named(phrase("Campaign"))
                        .with(Element::unseen),
                    row({gap(), label(caption(), "chip").called("caption"), gap()})},
                   4);
    }

    bool press(const Key& key) override {
        const std::optional<Action> bound = app_.settings().action_for(key);
        const std::optional<Action> action = bound ? bound : Settings{}.action_for(key);
        if (key.symbol == keys::enter || key.symbol == ' ') {
            start();
        } else if (key.symbol == keys::page_up || key.symbol == keys::page_down) {
            turn(key.symbol == keys::page_up ? -1 : 1);
        } else if (action && *action <= Action::up) {
            index_ = map().beside(chosen(), directions[static_cast<int>(*action)]) - 1;
        } else {
            return false;
        }
        return true;
    }

private:
    [[nodiscard]] int chosen() const { return index_ + 1; }

    [[nodiscard]] LevelMap map() const { return {size_, chapter_of(chosen())}; }

    [[nodiscard]] int first_choice() const {
        const Game& game = app_.game();
        return game.has_stage() && game.stage().mode == Mode::campaign
                   ? game.stage().number
                   : progress_.first_uncleared(Mode::campaign);
    }

    Element chapter_row() {
        const Chapter& chapter = chapter_of(chosen());
        const std::string count = spell(progress_.cleared(chapter.first, chapter.last)) + "/" +
                                  spell(chapter.last - chapter.first + 1);
        const Act back = [this] { turn(-1); };
        const Act on = [this] { turn(1); };
        Element title = centred_label(translated(chapter.title) + "  " + count, "chip");
        return row(
            {gap(),
             tool_button("earlier", " ‹ ", back, "").named(phrase("Previous chapter (Page Up)")),
             std::move(title).called("chapter").wide(220),
             tool_button("later", " › ", on, "").named(phrase("Next chapter (Page Down)")), gap()});
    }

    /// To the first unsolved level of another chapter.
    void turn(int way) {
        const std::vector<Chapter>& all = chapters();
        const Chapter& next =
            all[(&chapter_of(chosen()) - all.data() + way + std::ssize(all)) % all.size()];
        for (index_ = next.first - 1;
             chosen() < next.last && progress_.best_of(Mode::campaign, chosen()) != nullptr;)
            ++index_;
    }

    void point(const Pointer& pointer) {
        const std::optional<int> number = map().level_at(pointer.at);
        if (pointer.phase == Pointer::Phase::press) pressed_ = number;
        // A swipe that only passes over levels starts none of them.
        if (number != pressed_ || pointer.phase == Pointer::Phase::leave) pressed_.reset();
        if (!number || pointer.phase == Pointer::Phase::leave) return;
        index_ = *number - 1;
        if (pointer.phase == Pointer::Phase::release && pressed_) start();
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
        return joined(parts, "   ·   ");
    }

    const Progress& progress_;
    int index_;
    std::optional<int> pressed_;
    Vec size_{1280, 600};
};

}  // namespace

std::unique_ptr<Flow> make_level_map(App& app) {
    return std::make_unique<LevelChoice>(app);
}

}  // namespace ratrun
