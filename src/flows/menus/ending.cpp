#include "flows/app.hpp"
#include "flows/links.hpp"
#include "game/campaign.hpp"
#include "views/emblems.hpp"

namespace ratrun {
namespace {

using namespace ui;

/// The feast after the last level.
class Ending : public Flow {
public:
    explicit Ending(App& app) : Flow(app), began_(app.host().now()), now_(began_) {
        if (!app.game().progress().has_cleared_campaign())
            fail("clear every level of the campaign first");
        app.focus("puzzles");
        app.host().play(Effect::clear);
    }

    void describe(Model& model) override {
        const auto feast = [this](Canvas& onto, Vec size) {
            const std::chrono::duration<double> passed = now_ - began_;
            draw_feast(onto, size, moves() ? passed.count() : 60, app_.theme());
        };
        const std::string story = phrase(
            "You have outwitted every cat in the house. They gave up the chase, and came to dinner instead.");
        const std::size_t levels = campaign().size();
        const int stars = app_.game().progress().campaign_stars();
        model.body = column(
            {centred_label(phrase("The great feast"), "heading"), canvas("feast", feast),
             paragraph(story, "tip").with(Element::centred),
             centred_label(phrase("{} levels, ★ {}/{}", levels, stars, 3 * levels), "light"),
             row({gap(), page_button(app_, "puzzles", phrase("Puzzles"), "puzzles", "large"),
                  page_button(app_, "menu", phrase("Main menu"), "title", "large"), gap()})});
    }

    [[nodiscard]] std::optional<Time> next_tick() const override {
        return moves() ? std::optional(now_ + frame_time) : std::nullopt;
    }
    void tick(Time now) override { now_ = now; }

private:
    [[nodiscard]] bool moves() const {
        const Abilities can = app_.host().abilities();
        return can.draws && can.animates && now_ - began_ < std::chrono::seconds(12);
    }

    Time began_;
    Time now_;
};

}  // namespace

std::unique_ptr<Flow> make_ending(App& app) {
    return std::make_unique<Ending>(app);
}

}  // namespace ratrun
