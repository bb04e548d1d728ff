#include "formats/text/readers.hpp"
#include "maze/lattice.hpp"

namespace ratrun {
namespace {

/// The ones and the marks as floor.
Grid inverted(const Draft& draft) {
    Grid grid(draft.grid.width(), draft.grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        for (std::size_t word = 0; word < GridBits::row_words(grid); ++word)
            GridBits::row(grid, y)[word] &= ~GridBits::row(draft.grid, y)[word];
    }
    if (draft.start) GridBits::open(grid, *draft.start);
    for (const Point goal : draft.goals) GridBits::open(grid, goal);
    return grid;
}

/// Passages that fill the inside of a closed frame, and join the marks.
Polarity of_framed(const Draft& draft, const Grid& other) {
    const Border frame = border_of(other);
    const std::size_t floor = GridBits::floor_count(other);
    const int shorter = std::min(other.width(), other.height());
    if (shorter < 5 || frame.open_corners > 0 || frame.floor > std::max(4, frame.tiles / 10) ||
        3 * floor < area(other) - frame.tiles)
        return Polarity::usual;
    const bool is_marked = draft.start && !draft.goals.empty();
    // The walls of a usual maze inside a margin look much the same, but close a ring.
    const Border ring = border_of(other, 1);
    const bool marks_on_cells = is_marked && is_cell(*draft.start) && is_cell(draft.goals[0]);
    if (ring.tiles - ring.floor <= 2 && frame.floor == 0 && !marks_on_cells) return Polarity::usual;
    if (shorter < 7 && !is_marked && frame.floor == 0) return Polarity::usual;
    std::optional<Point> seed = draft.start;
    GridBits::for_each(other, [&](Point tile) { seed = seed.value_or(tile); });
    const Grid joined = reachable_from(other, *seed);
    const bool is_joined = is_marked ? joined.is_floor(draft.goals[0]) ||
                                           10 * GridBits::floor_count(joined) >= 3 * floor
                                     : 10 * GridBits::floor_count(joined) >= 8 * floor;
    if (is_joined && has_thin_walls({other}) && !has_solid_cells(other))
        return Polarity::zero_is_wall;
    // Passages that are not all joined may only have a sealed room. In a very small grid, though,
    // they are more likely a few obstacles in the open.
    const bool are_all_joined = (!is_marked || joined.is_floor(draft.goals[0])) &&
                                10 * GridBits::floor_count(joined) >= 8 * floor;
    return 2 * ring.floor > ring.tiles && (shorter >= 7 || are_all_joined) ? Polarity::doubtful
                                                                           : Polarity::usual;
}

}  // namespace

Polarity polarity_of(const Draft& draft, const ReadOptions& options) {
    const Grid& grid = draft.grid;
    const auto is_a_zero = [&](const std::optional<Point>& end) {
        return end && grid.is_floor(*end) && end != draft.start &&
               std::ranges::count(draft.goals, *end) == 0;
    };
    if (is_a_zero(options.from) || is_a_zero(options.to)) return Polarity::usual;
    const Border border = border_of(grid);
    if (border.open_corners == 4) return of_framed(draft, inverted(draft));

    // Textbooks' "rat in a maze" walks on ones from corner to corner, with no wall round it.
    const Point corner{grid.width() - 1, grid.height() - 1};
    const bool is_unmarked = !draft.start && draft.goals.empty() && draft.header_ends.empty();
    const bool ones_lead_across = is_unmarked && border.open_corners > 0 && grid.is_wall({0, 0}) &&
                                  grid.is_wall(corner) && 4 * border.floor > border.tiles &&
                                  reachable_from(inverted(draft), {0, 0}).is_floor(corner);
    return ones_lead_across ? Polarity::doubtful : Polarity::usual;
}

}  // namespace ratrun
