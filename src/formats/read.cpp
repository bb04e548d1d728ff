#include "formats/preamble.hpp"
#include "formats/readers.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

Symbol wall_symbol(const ReadOptions& options) {
    if (options.wall.empty()) return 0;
    const Symbol wall = symbol_of_field(options.wall);
    if (wall == unreadable_symbol)
        fail("--wall takes one symbol or whole number, not '{}'", excerpt(options.wall));
    return wall;
}

Draft read_draft(const Source& source, Symbol wall) {
    if (auto draft = read_array(source, wall)) return std::move(*draft);
    Lines lines = source.lines();
    if (lines.empty()) fail("the maze is empty");
    if (auto draft = read_moving_ai(source, lines, wall)) return std::move(*draft);
    if (auto draft = wall == 0 ? read_posts(source, lines) : std::nullopt) return std::move(*draft);

    std::vector<Message> notes;
    skip_titles(source, lines, wall, notes);
    const SizeHeader header = take_size_header(source, lines);
    Draft draft = read_tile_grid(source, std::move(lines), wall);
    apply_header(source, header, draft);
    draft.notes.insert(draft.notes.begin(), notes.begin(), notes.end());
    return draft;
}

}  // namespace

Reading read_maze(std::string_view text, const ReadOptions& options) {
    return settle(read_draft(Source(text), wall_symbol(options)), options);
}

}  // namespace ratrun
