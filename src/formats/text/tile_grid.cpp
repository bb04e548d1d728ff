// Reads grids of symbols and of numbers: one pass to measure, one to fill.

#include "formats/text/blanks.hpp"
#include "formats/text/legend.hpp"
#include "formats/text/readers.hpp"
#include "maze/lattice.hpp"

namespace ratrun {
namespace {

void refuse_uneven_rows(const Source& source, const Lines& rows, const Tally& tally) {
    std::vector<std::size_t> sorted = tally.widths;
    std::ranges::sort(sorted);
    const std::size_t usual = sorted[sorted.size() / 2];
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (tally.widths[y] == usual) continue;
        fail("line {}: uneven rows: this one has {} numbers and others have {}",
             source.line_of(rows[y]), tally.widths[y], usual);
    }
}

/// One line with a comma or a tab would otherwise get the blame put on all the others.
void refuse_stray_separators(const Source& source, const Lines& rows) {
    const auto has_separator = [](std::string_view row) { return contains_any(row, ",;\t|"); };
    const auto first = std::ranges::find_if(rows, has_separator);
    if (first == rows.end() || 2 * std::ranges::count_if(rows, has_separator) >= std::ssize(rows))
        return;
    const std::string_view separator = first->substr(first->find_first_of(",;\t|"), 1);
    fail(
        "line {}, column {}: a separator, which the other rows do not have; remove it, or the line if it is no row",
        source.line_of(separator), source.column_of(separator));
}

/// Fills the draft's grid and marks.
void fill(const Source& source, const Lines& rows, Split split, const Legend& legend,
          Draft& draft) {
    draft.grid.fill(true);
    MarkCollector marks(source, draft);
    for (int y = 0; y < draft.grid.height(); ++y) {
        std::uint64_t* const floor = GridBits::row(draft.grid, y);
        unsigned x = 0;
        for_each_tile(rows[y], split, [&](Symbol symbol, std::string_view written) {
            const Role role = legend(symbol);
            if (role == Role::unknown) refuse_symbol(source, written);
            if (role > Role::wall) marks.add(role, symbol, {static_cast<int>(x), y}, written);
            floor[x / 64] |= std::uint64_t{role != Role::wall} << x % 64;
            ++x;
        });
        for (int rest = static_cast<int>(x); rest < draft.grid.width(); ++rest)
            GridBits::open(draft.grid, {rest, y});
    }
}

/// Whether the symbol's tiles lead from the start to a goal, as a route that was drawn in does.
bool joins_the_ends(char wanted, const Lines& rows, Split split, const Draft& draft) {
    if (!draft.start || draft.goals.empty()) return false;
    Grid trail = solid_grid(draft.grid.width(), draft.grid.height());
    for (int y = 0; y < trail.height(); ++y) {
        int x = 0;
        for_each_tile(rows[y], split, [&](Symbol symbol, std::string_view /*written*/) {
            if (symbol == static_cast<Symbol>(wanted)) GridBits::open(trail, {x, y});
            ++x;
        });
    }
    const std::size_t tiles = GridBits::floor_count(trail);
    GridBits::open(trail, *draft.start);
    for (const Point goal : draft.goals) GridBits::open(trail, goal);
    trail = reachable_from(trail, *draft.start);
    return GridBits::floor_count(trail) >= tiles + 2 &&
           std::ranges::any_of(draft.goals, [&](Point goal) { return trail.is_floor(goal); });
}

/// Where several symbols could be the wall, the rarest may be a mark or a route instead. Returns
/// whether that changed the legend.
bool review_rare_walls(const Tally& tally, const Lines& rows, Split split, Legend& legend,
                       Draft& draft) {
    std::string kinds;
    std::ranges::copy_if(std::string_view("#*Xx%1"), std::back_inserter(kinds),
                         [&](char symbol) { return tally.has(symbol); });
    const std::size_t walls = legend.count(Role::wall);
    if (kinds.empty() || tally.counts[kinds[0]] == walls) return false;
    const char rare =
        std::ranges::min(kinds, {}, [&](char symbol) { return tally.counts[symbol]; });
    const std::string name(1, rare);
    const std::size_t count = tally.counts[rare];
    const bool is_lone = count == 1 && walls > 4;
    if (is_lone && (!draft.start || draft.goals.empty())) {
        const bool is_goal = draft.goals.empty();
        legend.assign(rare, is_goal ? Role::goal : Role::start);
        draft.guess("wall", is_goal ? say("the lone {} is read as the goal, not as a wall", name)
                                    : say("the lone {} is read as the start, not as a wall", name));
        return true;
    }
    if (2 * count < walls && joins_the_ends(rare, rows, split, draft)) {
        legend.assign(rare, Role::floor);
        draft.guess("wall", say("the trail of {} is read as a route, not as a wall", name));
        return true;
    }
    if (rare == '*' && walls > 4 * count && (count == 1 || (count == 2 && draft.goals.empty())))
        fail({{"wall"}}, "cannot tell whether * is a wall here or marks an end");
    std::vector<std::string> names;
    for (const char symbol : kinds) names.emplace_back(1, symbol);
    if (names.size() > 1)
        draft.guess("wall", say("all of {} are read as wall", listed(names)).offering({{"wall"}}));
    return false;
}

/// The letter O draws a route, but never one through all four corners.
void refuse_walls_of_o(const Lines& rows, const Legend& legend) {
    const auto is_capped = [](std::string_view row) {
        return !row.empty() && upper_case(row.front()) == 'O' && upper_case(row.back()) == 'O';
    };
    if (rows.size() > 2 && legend.count(Role::wall) == 0 && is_capped(rows.front()) &&
        is_capped(rows.back()))
        fail({{"wall", "O"}}, "this grid has no wall, unless O is the wall");
}

/// A number such as 4 that makes a frame round the grid is wall, whatever else it may mean.
void review_frame(const Lines& rows, Split split, Legend& legend, Draft& draft) {
    if (rows.size() < 3) return;
    std::vector<Symbol> border;
    for (const std::string_view row : {rows.front(), rows.back()})
        for_each_tile(row, split, [&](Symbol symbol, std::string_view /*written*/) {
            border.push_back(symbol);
        });
    if (border.size() < 6 || border[0] < '2' || border[0] > '9' || border[0] != border.back())
        return;
    const Symbol frame = border[0];
    for (const std::string_view row : std::span(rows).subspan(1, rows.size() - 2)) {
        const std::size_t first = border.size();
        for_each_tile(row, split, [&](Symbol symbol, std::string_view /*written*/) {
            border.resize(std::min(border.size(), first + 1));
            border.push_back(symbol);
        });
    }
    constexpr int doors = 2;
    if (std::ranges::count(border, frame) + doors < std::ssize(border)) return;
    legend.assign(static_cast<char>(frame), Role::wall);
    draft.guess("wall", say("{} frames the grid, so it is read as wall",
                            std::string(1, static_cast<char>(frame))));
}

/// With --wall any symbol is floor, but one that stands alone is more likely an end.
void review_lone_symbols(const Tally& tally, const Legend& legend, Draft& draft) {
    std::vector<std::string> lone;
    for (char symbol = '!'; symbol <= '~'; ++symbol) {
        if (tally.counts[symbol] == 1 && legend(symbol) == Role::floor)
            lone.emplace_back(1, symbol);
    }
    constexpr std::size_t least_tiles = 16;
    if (lone.empty() || lone.size() > 2 || tally.tiles < least_tiles) return;
    const Message doubt = say("the lone {} may mark an end", listed(lone)).offering({{"ends"}});
    if (draft.goals.empty()) draft.goal_doubt = doubt;
    if (!draft.start && (lone.size() == 2 || !draft.goals.empty())) draft.start_doubt = doubt;
}

void note_short_row(const Source& source, const Lines& rows, const Tally& tally, Draft& draft) {
    const auto width = std::ranges::min_element(tally.widths);
    if (*width == tally.widest) return;
    draft.guess("short-row", say("line {} is shorter than others, and ends in floor",
                                 source.line_of(rows[width - tally.widths.begin()])));
}

}  // namespace

Draft read_tile_grid(const Source& source, const Lines& written, Symbol wall) {
    Lines rows = written;
    std::erase_if(rows, is_blank_row);
    if (rows.empty()) fail("the maze is empty");
    const Split split = tidy_rows(rows, wall);
    if (split == Split::fields) refuse_stray_separators(source, written);
    const Tally tally(rows, split);
    Legend legend(tally, wall);
    const bool floor_is_blank =
        split != Split::spaces && legend(' ') != Role::wall &&
        ((tally.has(' ') && legend(' ') == Role::floor) || legend.count(Role::floor) == 0);
    const bool numbers = tally.is_numbers() || wall > unreadable_symbol;

    Draft draft;
    draft.format = numbers ? "numbers" : "symbols";
    draft.ones_are_walls = numbers && wall == 0 && tally.has('0') && tally.has('1');
    Margin margin;
    if (floor_is_blank) {
        margin = restore_blank_rows(source, written, split, tally.widths, rows, draft);
    } else if (numbers) {
        refuse_uneven_rows(source, rows, tally);
    } else {
        note_short_row(source, rows, tally, draft);
    }
    if (pitch_of(split) > 1 && floor_is_blank)
        draft.guess("spacing", say("the symbols are read as tiles with spaces between them"));
    draft.grid = solid_grid(tally.widest, std::ssize(rows));
    if (wall == 0) review_frame(rows, split, legend, draft);
    fill(source, rows, split, legend, draft);
    wall == 0 ? refuse_walls_of_o(rows, legend) : review_lone_symbols(tally, legend, draft);
    if (wall == 0 && review_rare_walls(tally, rows, split, legend, draft)) {
        draft = {.grid = std::move(draft.grid), .format = draft.format, .guesses = draft.guesses};
        fill(source, rows, split, legend, draft);
    }
    add_margin(margin, draft);

    if (wall != 0 && legend.count(Role::wall) == 0 && (wall != ' ' || !tally.has(' ')))
        draft.notes.push_back(
            say("the symbol that was named as the wall is not in the maze").offering({{"wall"}}));
    if (legend.is_arcade()) {
        draft.format = "arcade";
        if (draft.goals.size() != 1) {
            draft.goal_doubt =
                say("this layout has {} dots, not one", draft.goals.size()).offering({{"goal"}});
        }
    }
    return draft;
}

}  // namespace ratrun
