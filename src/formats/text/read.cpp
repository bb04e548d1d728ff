#include "formats/cell_walls.hpp"
#include "formats/terrain.hpp"
#include "formats/text/blanks.hpp"
#include "formats/text/readers.hpp"

namespace ratrun {
namespace {

Symbol wall_symbol(const ReadOptions& options) {
    if (options.wall.empty()) return 0;
    const Symbol wall = symbol_of_field(options.wall);
    if (wall == unreadable_symbol)
        fail({{"wall"}}, "the wall is one symbol or whole number, not '{}'", excerpt(options.wall));
    return wall;
}

/// A grid with whatever people put round one.
Draft read_table(const Source& source, Block block, Symbol wall) {
    if (block.intruder)
        fail("line {}: '{}' is no row of the grid; remove it, and keep one maze in a file",
             source.line_of(*block.intruder), excerpt(trim(*block.intruder)));
    std::vector<Guess> guesses;
    std::string_view heading = block.above.empty() ? "" : block.above.back();
    if (const auto labels =
            block.has_stated_size ? "" : take_column_labels(source, block.rows, guesses);
        !labels.empty())
        heading = labels;
    Lines rows = with_blank_rows(source, block.rows);
    while (!block.below.empty() && rows.back().data() != block.rows.back().data()) rows.pop_back();
    note_empty_line(source, rows, guesses);
    if (!block.has_stated_size) remove_row_labels(heading, rows, guesses);
    Draft draft = read_tile_grid(source, rows, wall);
    draft.guesses.insert(draft.guesses.begin(), guesses.begin(), guesses.end());
    read_surroundings(source, block, draft);
    return draft;
}

/// These readers know their own first line.
std::optional<Draft> read_drawing(const Source& source, const Lines& lines, Symbol wall) {
    if (auto draft = wall == 0 ? read_posts(source, lines) : std::nullopt) return draft;
    if (auto draft = read_underscores(source, lines)) return draft;
    return read_box_drawing(source, lines);
}

/// A size and the ends in brackets, and then four numbers for each block of wall.
void refuse_rectangles(const Source& source, const Lines& lines) {
    const auto is_tuple = [](std::string_view line) {
        return line.starts_with('(') && few_numbers(line).size() == 4;
    };
    if (lines.size() > 3 && lines[0].starts_with('[') && few_numbers(lines[0]).size() == 2 &&
        few_numbers(lines[1]).size() == 2 && is_tuple(lines.back()))
        fail("line {}: walls that are listed as rectangles are not read; draw them as a grid",
             source.line_of(*std::ranges::find_if(lines, is_tuple)));
}

Draft read_draft(const Source& source, Symbol wall) {
    if (auto draft = read_cell_list(source)) return std::move(*draft);
    refuse_rectangles(source, split(source.text().substr(0, 400), "\r\n", 4));
    if (auto draft = read_array(source, wall)) return std::move(*draft);
    const Lines lines = source.lines();
    if (lines.empty()) fail("the maze is empty");
    if (auto draft = read_moving_ai(source, lines, wall)) return std::move(*draft);
    Block block = find_block(lines, wall);
    const Lines down_to_trailer(lines.begin(), lines.end() - std::ssize(block.below));
    std::optional<Draft> drawing = read_drawing(source, down_to_trailer, wall);
    if (!drawing) return read_table(source, std::move(block), wall);
    read_surroundings(source, {.below = block.below}, *drawing);
    return std::move(*drawing);
}

/// Bit masks are what is left once a table of numbers has turned out to be no grid of tiles.
Draft read_tiles_or_masks(const Source& source, const ReadOptions& options) {
    if (bit_order_named(options.wall)) {
        std::optional<Draft> masks = read_bit_masks(source, options.wall);
        if (!masks)
            fail({{"wall"}}, "the sides {} need rows of numbers from 0 to 15, one for each cell",
                 options.wall);
        return std::move(*masks);
    }
    const Symbol wall = wall_symbol(options);
    try {
        return read_draft(source, wall);
    } catch (const Error&) {
        if (auto masks = wall == 0 ? read_bit_masks(source, {}) : std::nullopt)
            return std::move(*masks);
        throw;
    }
}

}  // namespace

Reading read_maze(std::string_view text, const ReadOptions& options) {
    if (is_terrain_text(text)) {
        Reading reading = read_costs(text, options).reading;
        reading.notes.push_back(say("the costs in this file are left out"));
        return reading;
    }
    const std::optional<std::string> respelled = with_plain_numbers(text);
    const Source source(respelled ? *respelled : text);
    Draft draft = read_tiles_or_masks(source, options);
    const Polarity polarity = draft.ones_are_walls ? polarity_of(draft, options) : Polarity::usual;
    if (polarity == Polarity::doubtful)
        fail({{"wall", "0"}, {"wall", "1"}},
             "the ones look like passages here, though 1 is usually the wall");
    if (polarity == Polarity::zero_is_wall) {
        draft = read_draft(source, '0');
        draft.guess("wall", say("0 is read as the wall, since the ones form the passages")
                                .offering({{"wall", "1"}}));
    }
    return settle(std::move(draft), options);
}

}  // namespace ratrun
