#include "flows/lab/quiz_panel.hpp"

#include "text/language.hpp"

namespace ratrun {

using namespace ui;

void QuizPanel::begin(const Timeline* timeline) {
    timeline_ = timeline;
    quiz_ = {};
    if (timeline_ != nullptr) ask_from(0);
}

bool QuizPanel::is_asking() const {
    return timeline_ != nullptr &&
           Quiz::next_question(*timeline_, timeline_->step()) == timeline_->step();
}

void QuizPanel::ask_from(std::size_t step) {
    seek_(static_cast<int>(Quiz::next_question(*timeline_, step).value_or(timeline_->length())));
}

void QuizPanel::answer_at(const std::string& place, Point tile) {
    // The second half of a double click would answer the next question.
    constexpr std::chrono::milliseconds double_click{400};
    const Time now = clock_();
    if (place == last_place_ && now < last_time_ + double_click) return;
    last_place_ = place;
    last_time_ = now;
    if (is_asking() && quiz_.answer(*timeline_, tile)) ask_from(timeline_->step() + 1);
}

std::string QuizPanel::question() const {
    const std::string remark = quiz_.remark() ? translated(*quiz_.remark()) + ' ' : "";
    const std::string asked = !is_asking() ? phrase("The search is over.")
                              : !timeline_->recording().about().from_both_ends
                                  ? phrase("Which tile is taken next?")
                              : timeline_->recording().events[timeline_->step()].backward
                                  ? phrase("Which tile does the goal's side take next?")
                                  : phrase("Which tile does the start's side take next?");
    return remark + asked + '\n' + translated(quiz_.score());
}

Element QuizPanel::view() {
    constexpr std::size_t across = 4;
    constexpr std::size_t most_candidates = 12;
    std::vector<Point> candidates;
    if (is_asking()) {
        const Event& next = timeline_->recording().events[timeline_->step()];
        candidates.push_back(next.at);
        for (const Event& open : timeline_->open_list(most_candidates - 1).first)
            candidates.push_back(open.at);
        for (const Point step : directions) {
            if (next.kind == EventKind::advance &&
                timeline_->recording().before.grid.is_floor(next.from + step))
                candidates.push_back(next.from + step);
        }
    }
    // Not in the order of the open list, which is the answer.
    std::ranges::sort(candidates, in_reading_order);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
    Elements rows;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (i % across == 0) rows.push_back(even_row({}, 4));
        rows.back().children.push_back(
            small_button("pick-" + spell(i), spell(candidates[i]),
                         [this, i, tile = candidates[i]] { answer_at(spell(i), tile); }));
    }
    const Act again = [this] { begin(timeline_); };
    rows.push_back(small_button("quiz-again", phrase("Start again"), again).shown_if(!is_asking()));
    return column(std::move(rows), 4);
}

}  // namespace ratrun
