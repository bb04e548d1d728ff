#include "vision/end_marks.hpp"

#include <map>
#include <numeric>
#include <utility>

#include "maze/disjoint_sets.hpp"
#include "maze/geometry.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

bool is_green(const EndMark& mark) {
    return are_alike(mark.tint, green_tint);
}

bool is_red(const EndMark& mark) {
    return mark.tint == red_tint;
}

std::vector<EndMark> those(std::vector<EndMark> marks, const auto& holds) {
    std::erase_if(marks, std::not_fn(holds));
    return marks;
}

}  // namespace

void take_as_ends(EndMark start, EndMark goal, Draft& draft) {
    if (start.places[0] == goal.places[0]) return;
    if (in_reading_order(goal.places[0], start.places[0])) std::swap(start, goal);
    if ((is_green(goal) && !is_green(start)) || (is_red(start) && !is_red(goal)))
        std::swap(start, goal);
    draft.start = start.places[0];
    draft.goals = {goal.places[0]};
    draft.guesses.push_back(
        {"marks", say("the marks at {} and {} are taken for the ends",
                      shown(draft.unit, start.places[0]), shown(draft.unit, goal.places[0]))});
}

Guess several_mazes() {
    return {"several",
            say("the picture may show several mazes; the largest is read, so crop it for another")};
}

void choose_ends(const std::vector<EndMark>& marks, Draft& draft) {
    const auto coloured = those(marks, [](const EndMark& mark) { return mark.tint != 0; });
    const auto greens = those(marks, is_green);
    const auto reds = those(marks, is_red);
    if (coloured.size() == 2 && (greens.size() != 1 || reds.size() != 1))
        return take_as_ends(coloured[0], coloured[1], draft);
    // A short route between the two may have a third colour.
    const auto spots = those(coloured, [](const EndMark& mark) { return mark.places.size() == 1; });
    if (coloured.size() == 3 && spots.size() == 2 && (greens.empty() || reds.empty()))
        return take_as_ends(spots[0], spots[1], draft);
    if (coloured.size() < 2 && marks.size() == 2) return take_as_ends(marks[0], marks[1], draft);
    if (!greens.empty()) draft.start = greens[0].places[0];
    if (greens.size() > 1)
        draft.start_doubt =
            say("there is green at both {} and {}", shown(draft.unit, greens[0].places[0]),
                shown(draft.unit, greens[1].places[0]))
                .offering({{"start"}});
    for (const EndMark& mark : reds)
        draft.goals.insert(draft.goals.end(), mark.places.begin(), mark.places.end());
    std::ranges::sort(draft.goals, in_reading_order);
    if (draft.goals.size() > most_goals)
        draft.goal_doubt =
            say("there is red in {} places, as if a route were drawn in", draft.goals.size())
                .offering({{"goal"}});
    if (coloured.size() > greens.size() + reds.size())
        draft.guesses.push_back(
            {"colours", say("colours other than the walls', green and red are read as floor")});
}

void EndMarks::add(Point tile, const Fit::Filling& filling) {
    ++places_;
    std::array<float, 13> shares = filling.tinted;
    const bool has_colour = std::accumulate(shares.begin() + 1, shares.end(), 0.0F) > 0.06F;
    if (!has_colour && shares[0] > 0.04F) dabs_.push_back({tile, 0, shares[0]});
    // A mark and the route that leaves it.
    for (int layer = 0; layer < 2 && has_colour; ++layer) {
        const Tint tint = std::max_element(shares.begin() + 1, shares.end()) - shares.begin();
        float share = 0;
        for (std::size_t other = 1; other < shares.size(); ++other)
            share += are_alike(tint, other) ? std::exchange(shares[other], 0) : 0;
        if (share > (layer == 0 ? 0.04F : 0.2F)) dabs_.push_back({tile, tint, share});
    }
}

void EndMarks::add_door(Point end, const Fit::Filling& outside, Tint bar, Point behind) {
    const bool has_sign = outside.tinted[outside.tint()] > 0.01F;
    doors_.push_back({end, behind,
                      bar != 0   ? bar
                      : has_sign ? std::optional(outside.tint())
                                 : std::nullopt});
}

std::vector<std::vector<EndMarks::Dab>> EndMarks::patches(const Draft& draft) const {
    std::multimap<std::size_t, std::uint32_t> by_tile;
    DisjointSets sets(dabs_.size());
    const int step = tiles_a_step(draft.unit);
    for (std::uint32_t i = 0; i < dabs_.size(); ++i) {
        const auto [tile, tint, share] = dabs_[i];
        for (const Point way : {Point{-1, 0}, Point{0, -1}}) {
            const Point next = tile + Point{way.x * step, way.y * step};
            if (draft.grid.is_wall(tile + way) || !draft.grid.contains(next)) continue;
            for (auto [other, end] = by_tile.equal_range(index_of(draft.grid, next)); other != end;
                 ++other) {
                if (are_alike(tint, dabs_[other->second].tint)) sets.join(i, other->second);
            }
        }
        by_tile.emplace(index_of(draft.grid, tile), i);
    }
    std::vector<std::vector<Dab>> found(dabs_.size());
    for (std::uint32_t i = 0; i < dabs_.size(); ++i) found[sets.find(i)].push_back(dabs_[i]);
    for (std::size_t i = 0; i < dabs_.size(); ++i) {
        if (std::vector<Dab> end = take_red_end(found[i]); !end.empty())
            found.push_back(std::move(end));
    }
    std::erase_if(found, [](const std::vector<Dab>& patch) { return patch.empty(); });
    return found;
}

std::vector<EndMarks::Dab> EndMarks::take_red_end(std::vector<Dab>& patch) {
    constexpr std::size_t shortest_route = 4;
    const auto red = std::ranges::find(patch, red_tint, &Dab::tint);
    if (patch.size() < shortest_route || std::ranges::count(patch, red_tint, &Dab::tint) != 1)
        return {};
    const Dab end = *red;
    patch.erase(red);
    return {end};
}

std::vector<EndMark> EndMarks::marked_doors() const {
    std::vector<EndMark> marks;
    for (const Door& door : doors_) {
        const auto inside = std::ranges::find_if(
            dabs_, [&](const Dab& dab) { return dab.tile == door.end || dab.tile == door.behind; });
        if (door.sign || inside != dabs_.end())
            marks.push_back({{door.end}, door.sign ? *door.sign : inside->tint});
    }
    return marks;
}

void EndMarks::apply(Draft& draft) {
    // What is in nearly every cell is its label.
    if (10 * std::ranges::count(dabs_, 0, &Dab::tint) > 7L * places_)
        std::erase_if(dabs_, [](const Dab& dab) { return dab.tint == 0; });
    const int step = tiles_a_step(draft.unit);
    std::vector<EndMark> marks;
    std::vector<EndMark> tips;  // of a route that was drawn in
    for (std::vector<Dab>& patch : patches(draft)) {
        Box box;
        for (const Dab& dab : patch) box = box | Box::of(dab.tile);
        std::ranges::stable_sort(patch, std::greater(), &Dab::share);
        if (box.span() <= 2 * step + 1) {
            marks.push_back({{}, patch[0].tint});
            for (const Dab& dab : patch) {
                if (dab.share > 0.6F * patch[0].share) marks.back().places.push_back(dab.tile);
            }
            continue;
        }
        Levels trail(box);
        for (const Dab& dab : patch) trail[dab.tile] = 1;
        for (const Dab& dab : patch) {
            const auto goes_on = [&](Point way) {
                return draft.grid.is_floor(dab.tile + way) &&
                       trail.at(dab.tile + Point{way.x * step, way.y * step}) != 0;
            };
            if (std::ranges::count_if(directions, goes_on) == 1) tips.push_back({{dab.tile}, 0});
        }
    }
    const auto has_colour = [](const EndMark& mark) { return mark.tint != 0; };
    // A colour that is all over the floor is a route, or what a search has visited.
    std::array<int, 13> dabbed{};
    std::array<int, 13> marked{};
    for (const Dab& dab : dabs_) {
        for (Tint tint = 0; tint < 13; ++tint) dabbed[tint] += are_alike(tint, dab.tint) ? 1 : 0;
    }
    for (const EndMark& mark : marks) ++marked[mark.tint];
    std::erase_if(marks, [&](const EndMark& mark) {
        return has_colour(mark) && dabbed[mark.tint] > 12 &&
               (doors_.size() == 2 || (marked[mark.tint] > 2 && !is_red(mark)));
    });
    const std::vector<EndMark> doors = marked_doors();
    const bool has_two_ways_in = doors_.size() == 2;
    const std::vector<EndMark> coloured = those(marks, has_colour);
    // Marks in one colour are arrows, or what a search has visited.
    const bool are_one_colour = std::ranges::all_of(
        coloured, [&](const EndMark& mark) { return are_alike(mark.tint, coloured[0].tint); });
    if (are_one_colour && doors.size() == 2) {
        if (!has_two_ways_in || std::ranges::any_of(doors, is_green) ||
            std::ranges::any_of(doors, is_red))
            choose_ends(doors, draft);
        return;
    }
    if (has_two_ways_in) std::erase_if(marks, std::not_fn(has_colour));
    // A route may end in a mark of its own colour.
    if (!has_two_ways_in && tips.size() == 2 && marks.size() < 2) {
        if (!marks.empty())
            *std::ranges::min_element(tips, {}, [&](const EndMark& tip) {
                return manhattan(tip.places[0], marks[0].places[0]);
            }) = marks[0];
        marks = tips;
    }
    choose_ends(marks, draft);
}

}  // namespace ratrun
