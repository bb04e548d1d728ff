// Finds the grid in a piece of a program: the largest list of rows, where a row is a list of
// tiles or a string. No language is parsed; brackets, strings and comments are enough.

#include "formats/text/readers.hpp"

namespace ratrun {
namespace {

/// What one pair of brackets holds, or the text outside all brackets.
struct Group {
    std::size_t begin = 0;
    bool has_groups = false;
    Lines rows;
    Lines strings;  // those longer than one tile
};

std::size_t bytes_in(const Lines& rows) {
    std::size_t bytes = 0;
    for (const std::string_view row : rows) bytes += row.size();
    return bytes;
}

/// The rows of a matrix in one pair of brackets, as MATLAB and Julia write it; none if it is not
/// one.
Lines matrix_rows(std::string_view content) {
    Lines rows;
    for (std::string_view line : split(content, "\r\n", max_side + 1)) {
        if (contains_any(line, "01") || trim(line).starts_with('%'))
            line = line.substr(0, line.find('%'));
        if (trim(line).ends_with(',')) return {};  // one long row, wrapped
        for (std::string_view row : split(line, ";", max_side + 1)) {
            row = trim(row);
            if (row.empty() || row == "...") continue;
            if (!contains_any(row, " \t,") || rows.size() > max_side) return {};
            rows.push_back(row);
        }
    }
    return rows.size() > 1 ? rows : Lines{};
}

bool is_name_letter(char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '_';
}

class Scanner {
public:
    explicit Scanner(const Source& source) : source_(source), text_(source.text()) {
        for (; at_ < text_.size(); ++at_) step();
        // Bare rows count only as the bulk of the text, so that a title may have brackets.
        Lines& bare = open_[0].rows;
        const auto opens_like_last = [&](std::string_view row) {
            return *(row.data() - 1) == *(bare.back().data() - 1);
        };
        bare.erase(bare.begin(), std::ranges::find_if(bare, opens_like_last));
        if (bare.size() > 1 && 3 * bytes_in(bare) > text_.size()) offer(bare);
        // Line ends alone part rows only in a list that is no row itself, since NumPy wraps those.
        if (grid.size() < 2 && !bare.empty()) {
            const std::string_view longest = std::ranges::max(bare, {}, &std::string_view::size);
            if (Lines rows = matrix_rows(longest); !rows.empty() && *(longest.data() - 1) == '[')
                grid = std::move(rows);
        }
        if (open_.size() > 1 && (!open_.back().rows.empty() || !grid.empty())) {
            const std::string_view bracket = text_.substr(open_.back().begin - 1, 1);
            fail("line {}, column {}: this bracket is never closed", source.line_of(bracket),
                 source.column_of(bracket));
        }
    }

    Lines grid;
    Lines runner_up;
    std::string_view named_start;
    std::string_view named_goal;

private:
    void step() {
        const char letter = text_[at_];
        if (is_quote(letter)) {
            take_string();
        } else if (letter == '/' && text_.substr(at_, 2) == "/*") {
            at_ = std::min(text_.find("*/", at_), text_.size());
        } else if ((letter == '/' && text_.substr(at_, 2) == "//") ||
                   (letter == '#' && begins_comment())) {
            at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
        } else if (letter == '[' && at_ > 0 && is_name_letter(text_[at_ - 1])) {
            skip_dimensions();
        } else if (letter == '[' || letter == '{' || letter == '(') {
            open();
        } else if ((letter == ']' || letter == '}' || letter == ')') && open_.size() > 1) {
            close();
        }
    }

    /// Inside a row, # is a wall.
    [[nodiscard]] bool begins_comment() const {
        if (open_.size() == 1 || open_.back().has_groups || !open_.back().strings.empty())
            return true;
        const std::string_view next = trim(text_.substr(at_ + 1, 8));
        return next.size() > 1 && is_letter(next[0]) && is_letter(next[1]);
    }

    void take_string() {
        const std::array<char, 4> stops{text_[at_], '\r', '\n'};
        const std::size_t end = text_.find_first_of(stops.data(), at_ + 1);
        if (end == std::string_view::npos || text_[end] != text_[at_]) return;  // an apostrophe
        const std::string_view content = text_.substr(at_ + 1, end - at_ - 1);
        if (symbol_of_field(content) == unreadable_symbol || content.size() > 4 ||
            (content.size() > 1 && is_digit(content[0])))
            add(open_.back().strings, content);
        at_ = end;
    }

    /// The [4][5] of a declaration.
    void skip_dimensions() {
        do {
            at_ = std::min(text_.find(']', at_ + 1), text_.size());
        } while (at_ + 1 < text_.size() && text_[at_ + 1] == '[');
    }

    void open() {
        constexpr std::size_t deepest = 32;
        if (open_.size() > deepest)
            fail("line {}: brackets are nested more than {} deep",
                 source_.line_of(text_.substr(at_)), deepest);
        open_.back().has_groups = true;
        open_.push_back({at_ + 1});
    }

    void close() {
        const Group group = std::move(open_.back());
        open_.pop_back();
        const std::string_view content = text_.substr(group.begin, at_ - group.begin);
        if (note_named_end(group.begin - 1) || trim(content).empty()) return;
        const bool may_be_matrix =
            !group.has_groups && text_[group.begin - 1] == '[' && contains(content, ';');
        if (group.has_groups) {
            offer(group.rows);
            // A row may be wrapped, as in array([0, 1]).
            if (group.rows.size() == 1) add(open_.back().rows, group.rows[0]);
        } else if (group.strings.size() > 1) {
            offer(group.strings);
        } else if (Lines rows = may_be_matrix ? matrix_rows(content) : Lines{}; !rows.empty()) {
            offer(std::move(rows));
        } else {
            add(open_.back().rows, content);
        }
    }

    bool note_named_end(std::size_t bracket) {
        constexpr std::size_t longest_pair = 40;
        if (at_ - bracket > longest_pair) return false;
        const std::size_t from = bracket - std::min<std::size_t>(bracket, 24);
        const std::string_view before = trim_end(text_.substr(from, bracket - from));
        if (!before.ends_with('=') && !before.ends_with(':')) return false;
        const std::string name = lower_case(before.substr(before.find_last_of("\r\n,;{") + 1));
        const auto has = [&](const char* word) { return contains(name, word); };
        const bool start = has("start") || has("entr") || has("source");
        if (!start && !has("goal") && !has("end") && !has("exit") && !has("target") &&
            !has("finish"))
            return false;
        (start ? named_start : named_goal) = text_.substr(bracket, 1);
        return true;
    }

    static void add(Lines& rows, std::string_view row) {
        if (rows.size() > max_side) fail("the maze is past the limit of {} tiles a side", max_side);
        rows.push_back(row);
    }

    void offer(Lines rows) {
        if (bytes_in(rows) > bytes_in(grid)) std::swap(rows, grid);
        if (bytes_in(rows) > bytes_in(runner_up)) runner_up = std::move(rows);
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::vector<Group> open_ = std::vector<Group>(1);
};

/// Where `...` stands in a list as an item would, outside any string.
std::size_t find_ellipsis(std::string_view list) {
    char before = ',';
    for (std::size_t at = 0; at < list.size(); ++at) {
        const std::string_view rest = list.substr(at);
        if (is_quote(rest[0]) || rest[0] == '#' || rest.starts_with("//")) {
            at = std::min(list.find(is_quote(rest[0]) ? rest[0] : '\n', at + 1), list.size());
        } else if (rest.starts_with("...") && before != ';' && at > 0 &&
                   (is_blank(list[at - 1]) || before == ',') && rest.find_first_of(" ,\r\n") == 3) {
            return at;
        }
        if (!is_blank(rest[0])) before = rest[0];
    }
    return std::string_view::npos;
}

void refuse_abridged(const Source& source, const Lines& rows) {
    const std::string_view whole(rows.front().data() - 1, rows.back().data() + rows.back().size());
    if (!contains(whole, "...")) return;
    const std::size_t dots = find_ellipsis(whole);
    if (dots == std::string_view::npos) return;
    fail("line {}: NumPy left out the middle of this array; save it with numpy.savetxt",
         source.line_of(whole.substr(dots)));
}

}  // namespace

std::optional<Array> find_array(const Source& source, Symbol wall) {
    const auto has = [&](char bracket) {
        return wall != static_cast<Symbol>(bracket) && contains(source.text(), bracket);
    };
    if (!has('[') && !has('{') && !has('(')) return std::nullopt;
    Scanner found(source);
    if (std::ranges::all_of(found.grid, is_blank_row)) return std::nullopt;
    // Places on lines of their own, beside a grid that has no brackets.
    const auto is_lone_place = [&](std::string_view row) {
        const std::size_t bracket = row.data() - 1 - source.text().data();
        return few_numbers(row).size() == 2 &&
               (bracket == 0 || source.text()[bracket - 1] == '\n' ||
                source.text()[bracket - 1] == '\r');
    };
    if (4 * bytes_in(found.grid) < source.text().size() &&
        std::ranges::all_of(found.grid, is_lone_place))
        return std::nullopt;
    const bool has_twin = found.runner_up.size() == found.grid.size() &&
                          found.runner_up[0].data() != found.grid[0].data() &&
                          bytes_in(found.runner_up) == bytes_in(found.grid);
    if (has_twin ||
        (found.runner_up.size() > 2 && 4 * bytes_in(found.runner_up) > bytes_in(found.grid)))
        fail("line {}: a second grid; keep one maze in a file",
             std::max(source.line_of(found.runner_up[0]), source.line_of(found.grid[0])));
    refuse_abridged(source, found.grid);
    return Array{std::move(found.grid), found.named_start, found.named_goal};
}

void Array::doubt_named_ends(const Source& source, Draft& draft) const {
    if (!named_start.empty() && !draft.start) {
        draft.start_doubt = say("line {}: cannot tell whether this start is x,y or row,column",
                                source.line_of(named_start))
                                .offering({{"start"}});
    }
    if (!named_goal.empty() && draft.goals.empty()) {
        draft.goal_doubt = say("line {}: cannot tell whether this goal is x,y or row,column",
                               source.line_of(named_goal))
                               .offering({{"goal"}});
    }
}

std::optional<Draft> read_array(const Source& source, Symbol wall) {
    std::optional<Array> array = find_array(source, wall);
    if (!array) return std::nullopt;
    Lines& rows = array->rows;
    const bool are_strings = is_quote(*(rows[0].data() - 1));
    std::optional<Draft> draft = are_strings ? read_posts(source, rows) : std::nullopt;
    if (!are_strings) {
        for (std::string_view& row : rows) row = trim_end(trim(row), ",");
    }
    if (!draft) draft = read_tile_grid(source, rows, wall);
    draft->format = "array";
    array->doubt_named_ends(source, *draft);
    return draft;
}

}  // namespace ratrun
