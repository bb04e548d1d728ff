// Reads drawings in which a line holds a row of cells: `_` is a cell's floor and `|` its side.
#include <numeric>

#include "formats/text/readers.hpp"
#include "generate/generators.hpp"

namespace ratrun {
namespace {

bool is_roof(std::string_view line) {
    const auto is_foreign = [](char letter) { return !contains("_ .,\t", letter); };
    return std::ranges::count(line, '_') >= 2 && std::ranges::count_if(line, is_foreign) <= 1 &&
           !contains(line, '|');
}

bool is_underscored_row(std::string_view line) {
    return std::ranges::all_of(line, [](char letter) {
        return contains("_| .,\t", letter) || usual_role(letter) > Role::wall;
    });
}

/// The columns from one side wall to the next.
int underscore_pitch(const Lines& lines) {
    int shared = 0;
    for (const std::string_view line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column)
            shared = line[column] == '|' ? std::gcd(shared, static_cast<int>(column)) : shared;
    }
    // With few side walls, the floors show where the cells are.
    const auto fits = [&](int pitch) {
        return std::ranges::all_of(lines, [&](std::string_view line) {
            for (std::size_t column = 2; column < line.size(); ++column) {
                const std::string_view pair = line.substr(column - 1, 2);
                if (column % pitch > 1 && (pair == "_ " || pair == " _")) return false;
            }
            return true;
        });
    };
    for (int pitch = std::min(shared, 5); pitch >= 2; --pitch) {
        if (shared % pitch == 0 && fits(pitch)) return pitch;
    }
    return 0;
}

}  // namespace

std::optional<Draft> read_underscores(const Source& source, Lines lines) {
    const auto titles = std::span(lines).first(std::min(lines.size(), most_titles));
    const std::size_t top = std::ranges::find_if(titles, is_roof) - titles.begin();
    if (top == titles.size() || top + 1 == lines.size() || !contains(lines[top + 1], '|') ||
        !std::all_of(lines.begin() + top + 1, lines.end(), is_underscored_row))
        return std::nullopt;
    std::vector<Guess> guesses;
    for (const std::string_view line : titles.first(top))
        guesses.push_back(skipped_title(source, line));
    lines.erase(lines.begin(), lines.begin() + top);
    remove_indent(lines);
    for (std::string_view& line : lines) line = trim_end(line);
    const int pitch = underscore_pitch(lines);
    if (pitch == 0) fail("the | and _ of this drawing do not line up in cells of one width");
    const auto columns =
        static_cast<std::int64_t>(std::ranges::max(lines, {}, &std::string_view::size).size());
    check_size(columns / pitch * 2 + 1, std::ssize(lines) * 2 - 1);
    Draft draft{bare_posts(static_cast<int>(columns / pitch), static_cast<int>(lines.size()) - 1),
                Unit::cell, "underscores"};
    draft.guesses = std::move(guesses);
    MarkCollector marks(source, draft);
    Grid& grid = draft.grid;
    for (int row = 0; row < std::ssize(lines); ++row) {
        const std::string_view line = lines[row];
        for (int x = 0; x < grid.width(); ++x) {
            const std::size_t column = std::min<std::size_t>(x / 2 * pitch + x % 2, line.size());
            const std::string_view part = line.substr(column, x % 2 == 0 ? 1 : pitch - 1);
            if (x % 2 == 0 && row > 0) grid.set_wall({x, 2 * row - 1}, part == "|");
            if (x % 2 == 1) grid.set_wall({x, 2 * row}, contains(part, '_'));
            const auto mark = std::ranges::find_if(part, is_letter);
            if (mark == part.end() || usual_role(*mark) <= Role::wall) continue;
            marks.add(usual_role(*mark), *mark, nearest_cell(grid, {x, std::max(2 * row - 1, 0)}),
                      {mark, mark + 1});
            if (x % 2 == 1 && pitch == 2 && row > 0 && row + 1 < std::ssize(lines))
                draft.guess("hidden-wall",
                            say("line {}: the mark hides its cell's floor, which is read as open",
                                source.line_of(part)));
        }
    }
    return draft;
}

}  // namespace ratrun
