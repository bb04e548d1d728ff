#include "flows/app.hpp"
#include "flows/play/captions.hpp"
#include "flows/play/launch.hpp"
#include "game/daily.hpp"

namespace ratrun {
namespace {

using namespace ui;

/// The daily puzzle, and endless others.
class Puzzles : public Flow {
public:
    explicit Puzzles(App& app) : Flow(app) { app.focus("daily"); }

    void describe(Model& model) override {
        const Progress& progress = app_.game().progress();
        const int day = app_.host().today();
        const Score* best = progress.best_of(Mode::daily, day);
        Element daily = card(column(
            {label(phrase("Daily puzzle"), "section"),
             label(date_of(day) + "  ·  " + grade_label(grade_on(day)) +
                   (best != nullptr ? "  ·  " + stars_text(*best) : "")),
             label(phrase("Days in a row: {}", streak(progress, day))).called("streak"), gap(),
             primary_button("daily", "play",
                            best != nullptr ? phrase("Play it again") : phrase("Play today's"),
                            [this, day] { play_daily(app_, day); }),
             button("result", phrase("Share"), [this, day] { share_daily_result(app_, day); })
                 .with_icon("share")
                 .shown_if(best != nullptr && app_.host().abilities().draws)},
            8));
        Elements grades{label(phrase("A new puzzle every time"), "section")};
        for (const Grade grade : {Grade::easy, Grade::medium, Grade::hard}) {
            const int cleared = progress.puzzles_cleared(static_cast<int>(grade) + 1);
            grades.push_back(
                large_button(std::string(grade_names.at(static_cast<int>(grade))),
                             grade_label(grade) + (cleared > 0 ? "  ✓ " + spell(cleared) : ""),
                             [this, grade] { play_puzzle(app_, grade); })
                    .as("strip")
                    .pictured([this, grade](Canvas& onto, Vec size) {
                        const int cats = static_cast<int>(grade) + 1;
                        const double side = std::min(size.y, size.x / 2);
                        for (int cat = 0; cat < cats; ++cat)
                            app_.theme().draw(
                                onto, pieces.at(cat + 1).sprite,
                                Rect::around(size / 2 + Vec{(cat - (cats - 1) / 2.0) * side / 2, 0},
                                             {side, side}));
                    })
                    .high(60));
        }
        const Elements cards{std::move(daily).wide(0, 380).grown(8),
                             card(column(std::move(grades), 8)).wide(0, 380).grown(8)};
        model.body = column({header(phrase("Puzzles")), centred_cards(cards, 14)});
    }
};

}  // namespace

std::unique_ptr<Flow> make_puzzles(App& app) {
    return std::make_unique<Puzzles>(app);
}

}  // namespace ratrun
