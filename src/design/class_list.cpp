#include "design/class_list.hpp"

#include <algorithm>
#include <utility>

#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

using Row = std::vector<std::string>;

Row fields_of(std::string_view line) {
    Row fields(1);
    bool is_quoted = false;
    for (const char letter : line) {
        is_quoted = is_quoted != (letter == '"');
        if (!is_quoted && contains(",;\t|", letter)) {
            fields.emplace_back();
        } else if (letter != '"') {
            fields.back() += letter;
        }
    }
    for (std::string& field : fields) field = trim(field);
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    return fields;
}

bool has_letters(std::string_view text) {
    return std::ranges::any_of(
        text, [](unsigned char letter) { return std::isalpha(letter) != 0 || letter > 127; });
}

/// A heading that begins with * may have other words before it.
std::optional<std::size_t> column_headed(const Row& row, std::string_view headings) {
    for (const std::string_view heading : split(headings, ",")) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string plain =
                replaced(replaced(lower_case(trim(row[column], ": ")), " ", ""), "_", "");
            if (heading[0] == '*' ? plain.ends_with(heading.substr(1)) : plain == heading)
                return column;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> name_column(const Row& row) {
    return column_headed(
        row,
        "*firstname,*givenname,*forename,vorname,prénom,prenom,nombre,first,name,names,fullname,studentname,pupilname,student,students,pupil,pupils,child,children,姓名,名字,学生,学生姓名");
}

Pupil pupil_named(std::string_view name, const std::string& family) {
    // A number or a dash in front is the list's own.
    name.remove_prefix(name.find_first_not_of("0123456789.)-* "));
    const std::size_t comma = name.find(',');
    if (comma == SIZE_MAX || !has_letters(name.substr(comma)))
        return {std::string(trim(name, ", ")), family};
    // A register has the family's name first.
    return {one_line(replaced(std::string(name.substr(comma + 1)), ",", " ")),
            std::string(trim(name.substr(0, comma)))};
}

bool is_title(const Row& row, bool has_gap_below) {
    const std::string text = lower_case(joined(row, ""));
    const auto has_word = [&](std::string_view word) {
        return std::ranges::count(split(text, " "), word) > 0;
    };
    return std::ranges::count_if(row, has_letters) == 1 &&
           (has_gap_below || text.ends_with(':') || text.starts_with('#') || contains(text, "班") ||
            contains(text, "名单") ||
            std::ranges::any_of(split("class list grade year group room", " "), has_word));
}

/// With no headings: the one column that has words, or else a single line of names.
std::size_t only_column_of_words(std::vector<Row>& rows) {
    if (rows.size() == 1) {
        const Row line = rows[0];
        rows.clear();
        for (const std::string& name : line) rows.push_back({name});
    }
    std::optional<std::size_t> found;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (has_letters(row[column]) && std::exchange(found, column).value_or(column) != column)
                fail(
                    "more than one column could hold the names; put the heading Name over the right one");
        }
    }
    return found.value_or(0);
}

}  // namespace

std::vector<Pupil> read_class_list(std::string_view text) {
    const std::string plain = replaced(
        replaced(replaced(replaced(std::string(text), "\r\n", "\n"), "，", ","), "、", ","), "\n",
        " \n");
    std::vector<Row> rows;
    std::vector<std::size_t> gaps;  // the number of rows above each
    for (const std::string_view line : split(plain, "\r\n", SIZE_MAX)) {
        Row row = fields_of(line);
        row.empty() ? gaps.push_back(rows.size()) : rows.push_back(std::move(row));
    }
    std::erase_if(gaps, [&](std::size_t above) { return above == 0 || above == rows.size(); });
    const auto headings =
        std::ranges::find_if(rows, [](const Row& row) { return name_column(row).has_value(); });
    std::size_t family = 0;  // the same column, where it has none of its own
    std::size_t given = 0;
    if (headings != rows.end()) {
        given = name_column(*headings).value();
        family = column_headed(
                     *headings,
                     "*lastname,*familyname,*surname,nachname,nom,apellido,apellidos,last,name")
                     .value_or(given);
        rows.erase(rows.begin(), headings + 1);
    } else {
        if (rows.size() > 1 &&
            is_title(rows[0], rows.size() > 3 && !gaps.empty() && gaps.back() == 1))
            rows.erase(rows.begin());
        given = family = only_column_of_words(rows);
    }
    std::vector<Pupil> pupils;
    for (Row& row : rows) {
        row.resize(std::max({row.size(), given + 1, family + 1}));
        if (has_letters(row[given]))
            pupils.push_back(pupil_named(row[given], family != given ? row[family] : ""));
    }
    if (pupils.empty()) fail("there are no names in it");
    if (pupils.size() > limits::book_mazes)
        fail("a list may have up to {} names", limits::book_mazes);
    return pupils;
}

std::vector<Pupil> class_list_of(const MazeSource& file) {
    return naming(file.name, [&] {
        const MazeSource::Content content = file.load ? file.load() : file.content;
        if (!std::holds_alternative<std::string>(content)) fail("there are no names in it");
        return read_class_list(std::get<std::string>(content));
    });
}

}  // namespace ratrun
