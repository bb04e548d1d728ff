// Reads grids of symbols and of numbers: one pass to measure, one to fill.

#include <algorithm>
#include <array>
#include <map>

#include "formats/marks.hpp"
#include "formats/readers.hpp"
#include "formats/rows.hpp"
#include "maze/grid_bits.hpp"
#include "maze/say.hpp"

namespace ratrun {
namespace {

/// What the first pass learns.
struct Tally {
    std::vector<std::size_t> widths;
    std::size_t widest = 0;
    std::size_t tiles = 0;
    std::array<std::size_t, 128> counts{};

    [[nodiscard]] bool has(char letter) const { return counts[letter] > 0; }
    /// Ones and spaces alone follow the rules for symbols.
    [[nodiscard]] bool is_numbers() const {
        return (has('0') || !has(' ')) && 2 * (counts['0'] + counts['1'] + counts['4']) > tiles;
    }
};

Tally tally_rows(const Lines& rows, Split split) {
    Tally tally;
    for (const std::string_view row : rows) {
        std::size_t width = 0;
        for_each_tile(row, split, [&](Symbol symbol, std::string_view /*written*/) {
            if (++width > max_side) fail("the maze is past the limit of {} tiles a side", max_side);
            if (symbol < 128) ++tally.counts[symbol];
        });
        tally.widths.push_back(width);
        tally.widest = std::max(tally.widest, width);
        tally.tiles += width;
    }
    return tally;
}

/// The meaning of each symbol in one file.
class Legend {
public:
    Legend(const Tally& tally, Symbol wall)
        : wall_(upper_case(wall)),
          arcade_(tally.has('%') && (tally.has('P') || tally.has('p')) && !tally.has('S')) {
        for (Symbol symbol = 0; symbol < 128; ++symbol) plain_[symbol] = decide(symbol);
        if (tally.is_numbers() && wall == 0) {
            for (const char stray : std::string_view(" ._-#*%Oo")) plain_[stray] = Role::unknown;
        }
    }

    Role operator()(Symbol symbol) {
        if (symbol < 128) return plain_[symbol];
        const auto [entry, is_new] = wide_.try_emplace(symbol);
        if (is_new) entry->second = decide(symbol);
        return entry->second;
    }

    /// An arcade layout, where dots are goals and G is a ghost.
    [[nodiscard]] bool is_arcade() const { return arcade_; }

private:
    [[nodiscard]] Role decide(Symbol symbol) const {
        if (symbol == unreadable_symbol) return Role::unknown;
        if (wall_ != 0 && upper_case(symbol) == wall_) return Role::wall;
        if (arcade_ && symbol == '.') return Role::goal;
        if (arcade_ && upper_case(symbol) == 'G') return Role::floor;
        const Role usual = usual_role(symbol);
        const bool is_mark = usual == Role::start || usual == Role::goal;
        return wall_ == 0 || is_mark ? usual : Role::floor;
    }

    Symbol wall_;
    bool arcade_;
    std::array<Role, 128> plain_{};
    std::map<Symbol, Role> wide_;
};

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

/// A spreadsheet's column numbers would otherwise pass for floor, wall, start, goal and route.
void refuse_column_numbers(const Source& source, std::string_view row) {
    std::u32string symbols;
    for_each_tile(row, Split::fields, [&](Symbol symbol, std::string_view) { symbols += symbol; });
    if (symbols.starts_with(U" 0123") || symbols.starts_with(U"01234") || symbols == U"0123" ||
        symbols == U"012") {
        fail("line {}: this row numbers the columns; save the grid without a header row and index",
             source.line_of(row));
    }
}

/// One line with a comma or a tab would otherwise get the blame put on all the others.
void refuse_stray_separators(const Source& source, const Lines& rows) {
    const auto has_separator = [](std::string_view row) {
        return row.find_first_of(",;\t|") != std::string_view::npos;
    };
    const auto first = std::ranges::find_if(rows, has_separator);
    if (first == rows.end() || 2 * std::ranges::count_if(rows, has_separator) >= std::ssize(rows))
        return;
    const std::string_view separator = first->substr(first->find_first_of(",;\t|"), 1);
    fail(
        "line {}, column {}: a separator, which the other rows do not have; remove it, or the line if it is no row",
        source.line_of(separator), source.column_of(separator));
}

void note_mixed_walls(const Tally& tally, Draft& draft) {
    std::vector<std::string> kinds;
    for (const char symbol : std::string_view("#*Xx%1")) {
        if (tally.has(symbol)) kinds.emplace_back(1, symbol);
    }
    if (kinds.size() > 1)
        draft.notes.push_back(
            say("all of {} are read as wall; --wall names just one", listed(kinds)));
}

}  // namespace

Draft read_tile_grid(const Source& source, Lines rows, Symbol wall) {
    const Split split = tidy_rows(rows, wall);
    if (split == Split::fields) refuse_stray_separators(source, rows);
    const Tally tally = tally_rows(rows, split);
    if (split == Split::fields) refuse_column_numbers(source, rows.front());
    const bool numbers = tally.is_numbers() || wall > unreadable_symbol;
    if (numbers) refuse_uneven_rows(source, rows, tally);

    Draft draft{solid_grid(tally.widest, std::ssize(rows))};
    draft.format = numbers ? "numbers" : "symbols";
    Legend legend(tally, wall);
    MarkCollector marks(source, draft);
    bool has_wall = false;
    for (int y = 0; y < draft.grid.height(); ++y) {
        std::uint64_t* const floor = GridBits::row(draft.grid, y);
        unsigned x = 0;
        for_each_tile(rows[y], split, [&](Symbol symbol, std::string_view written) {
            const Role role = legend(symbol);
            if (role == Role::unknown) refuse_symbol(source, written);
            if (role > Role::wall) marks.add(role, symbol, {static_cast<int>(x), y}, written);
            has_wall |= role == Role::wall;
            floor[x / 64] |= std::uint64_t{role != Role::wall} << x % 64;
            ++x;
        });
        for (; x < tally.widest; ++x) GridBits::open(draft.grid, {static_cast<int>(x), y});
    }

    if (wall == 0) note_mixed_walls(tally, draft);
    if (wall != 0 && !has_wall)
        draft.notes.push_back(say("the symbol named by --wall is not in the maze"));
    if (legend.is_arcade()) {
        draft.format = "arcade";
        if (draft.goals.size() != 1) {
            draft.goal_doubt =
                say("this layout has {} dots, not one; choose the goal with --to X,Y",
                    draft.goals.size());
        }
    }
    return draft;
}

}  // namespace ratrun
