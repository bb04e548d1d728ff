#include "flows/app.hpp"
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
        const Progress& progress = app_.game().progress();
        const auto feast = [this](Canvas& onto, Vec size) {
            draw_feast(onto, size,
                       moves() ? std::chrono::duration<double>(now_ - began_).count() : 60,
                       app_.theme());
        };
        model.body = column(
            {label(phrase("The great feast"), "heading").with(Element::centred),
             canvas("feast", feast),
             paragraph(
                 phrase(
                     "You have outwitted every cat in the house. They gave up the chase, and came to dinner instead."),
                 "tip")
                 .with(Element::centred),
             label(phrase("{} levels, ★ {}/{}", campaign().size(), progress.campaign_stars(),
                          3 * campaign().size()),
                   "light")
                 .with(Element::centred),
             row({gap(),
                  button(
                      "puzzles", phrase("Puzzles"), [this] { app_.go_to("puzzles"); }, "large"),
                  button(
                      "menu", phrase("Main menu"), [this] { app_.go_to("title"); }, "large"),
                  gap()})});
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
