#include "maze/cost_history.hpp"
#include "search/tuned/query.hpp"
#include "search/walkers/body.hpp"

namespace ratrun {

std::unique_ptr<Workspace> Workspace::share() const {
    auto other = std::make_unique<Workspace>(grid, body);
    other->changes = changes;
    other->four_way_index = four_way_index;
    other->eight_way_index = eight_way_index;
    other->flat_ground = flat_ground;
    other->costed_grounds = costed_grounds;
    other->regions = regions;
    std::ranges::for_each(flat_ground.keepers, &LandmarkKeeper::share);
    for (const CostedGround& ground : costed_grounds)
        std::ranges::for_each(ground.keepers, &LandmarkKeeper::share);
    return other;
}

void Workspace::set_wall(Point tile, bool wall) {
    if (grid.contains(tile) && grid.is_wall(tile) == wall) return;
    grid.set_wall(tile, wall);
    tiles.marks()[tiles.index_of(tile)] = wall ? TileMarks::wall : 0;
    if (jump_stops) jump_stops->update_around(grid, tile);
    for (std::optional<Regions>& known : regions) {
        if (known) wall ? known->close(tile) : known->open(tile);
        if (known && known->is_a_burden()) known.reset();
    }
    const auto tell = [&](CostedGround& ground) {
        for (LandmarkKeeper& keeper : ground.keepers)
            keeper.note_change(wall ? std::nullopt : std::optional(tile));
    };
    tell(flat_ground);
    std::ranges::for_each(costed_grounds, tell);
    const bool is_new_ground = ++changes % (area(grid) / 64 + 1) == 0;
    if (is_new_ground) best = nullptr;
    for (IndexKeeper* index : {&four_way_index, &eight_way_index}) {
        index->note_change(tile, wall);
        if (is_new_ground) index->reconsider();
    }
}

CostedGround& Workspace::ground_for(const Costs* costs) {
    constexpr std::size_t most_kept = 4;
    if (costs == nullptr) return flat_ground;
    const std::uint64_t revision = CostHistory::revision(*costs);
    auto found = std::ranges::find(costed_grounds, revision, &CostedGround::revision);
    for (auto older = costed_grounds.begin(); found == costed_grounds.end() && older != found;
         ++older) {
        const auto changed = CostHistory::changed_since(*costs, older->revision);
        if (!changed) continue;
        for (const Point tile : *changed) {
            for_each_place_over(tile, body, [&](Point place) {
                if (older->under_body)
                    older->under_body->set(place, dearest_under(*costs, place, body));
                for (LandmarkKeeper& keeper : older->keepers) keeper.note_change(place);
            });
        }
        (found = older)->revision = revision;
    }
    if (found == costed_grounds.end()) {
        if (costed_grounds.size() == most_kept) costed_grounds.pop_back();
        return costed_grounds.emplace_front(CostedGround{
            revision, body > 1 ? std::optional(costs_under(*costs, body)) : std::nullopt});
    }
    costed_grounds.splice(costed_grounds.begin(), costed_grounds, found);
    return *found;
}

Regions& Workspace::regions_for(const SolveOptions& options) {
    std::optional<Regions>& known = known_regions(options);
    if (!known) known.emplace(grid, &known == &regions[1]);
    return *known;
}

}  // namespace ratrun
