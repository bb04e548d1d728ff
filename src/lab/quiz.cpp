#include "lab/quiz.hpp"

#include <utility>

#include "lab/commentary.hpp"

namespace ratrun {

std::optional<std::size_t> Quiz::next_question(const Timeline& timeline, std::size_t step) {
    const Recording& recording = timeline.recording();
    for (; step < timeline.length(); ++step) {
        const Event& event = recording.events[step];
        if ((event.kind == EventKind::take || event.kind == EventKind::advance) && event.g > 0)
            return step;
    }
    return std::nullopt;
}

bool Quiz::answer(const Timeline& timeline, Point tile) {
    const Algorithm& algorithm = timeline.recording().about();
    const Event& next = timeline.recording().events.at(timeline.step());
    if (!timeline.recording().before.grid.contains(tile)) return false;
    if (tile == next.at) return accept(say("Right: {}.", tile));
    if (next.kind == EventKind::advance) {
        remark_ = say("Not {}. Look at the rule for the next step.", tile);
    } else if (timeline.mark(tile) != Mark::open) {
        remark_ = say("{} is not on the open list.", tile);
    } else if (timeline.arrival(tile)->backward != next.backward) {
        remark_ = say("{} is on the other end's open list.", tile);
    } else if (const double own = algorithm.rank(*timeline.arrival(tile));
               own > algorithm.rank(next) && figure(own) != figure(algorithm.rank(next))) {
        remark_ = say("{} has {} = {}; another open tile has less.", tile,
                      algorithm.priority_letter(), figure(own));
    } else {
        // Neither the tie-break nor a difference too small to be shown is what is being asked.
        return accept(say("Right: {} is as good, though the tie went to {}.", tile, next.at));
    }
    has_missed_ = true;
    return false;
}

bool Quiz::accept(Message remark) {
    ++asked_;
    right_ += std::exchange(has_missed_, false) ? 0 : 1;
    remark_ = std::move(remark);
    return true;
}

}  // namespace ratrun
