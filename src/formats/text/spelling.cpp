#include <utility>

#include "formats/text/source.hpp"
#include "formats/text/symbols.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// Copies the text only when there is something to change.
struct Respelling {
    std::string_view text;
    std::optional<std::string> plain{};

    void replace(std::size_t at, std::size_t count, char with) {
        if (!plain) plain.emplace(text);
        plain->replace(at, count, count, with);
    }
};

/// The commas of a line, if something else parts its fields and each is inside a number.
std::vector<std::size_t> decimal_commas_in(std::string_view line) {
    const bool is_quoted_csv = contains(line, "\",") || contains(line, ",\"");
    std::vector<std::size_t> commas;
    int fields = 0;
    bool in_field = false;
    bool field_has_comma = false;
    bool quoted = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char letter = line[i];
        const bool parts_fields = letter == ',' && !quoted && is_quoted_csv;
        quoted ^= letter == '"';
        if (parts_fields || letter == '"' || letter == ';' || letter == '\t' || letter == ' ') {
            in_field = field_has_comma = false;
            continue;
        }
        fields += !std::exchange(in_field, true);
        if (letter != ',') continue;
        const bool in_number =
            i > 0 && i + 1 < line.size() && is_digit(line[i - 1]) && is_digit(line[i + 1]);
        if (!in_number || std::exchange(field_has_comma, true)) return {};
        commas.push_back(i);
    }
    return fields > 1 ? commas : std::vector<std::size_t>{};
}

void replace_decimal_commas(std::string_view text, Respelling& out) {
    // In a program, 0,1;1,0 is two rows.
    if (!contains(text, ',') || contains(text, '[') || contains(text, '{')) return;
    for_each_line(text, [&](std::string_view line) {
        for (const std::size_t comma : decimal_commas_in(line))
            out.replace(line.data() - text.data() + comma, 1, '.');
    });
}

void unwrap_scalars(std::string_view text, std::string_view prefix, Respelling& out) {
    constexpr std::size_t longest = 60;
    for (std::size_t at = text.find(prefix); at != nowhere; at = text.find(prefix, at + 1)) {
        const std::string_view call = text.substr(at, longest);
        const std::string_view name = call.substr(prefix.size());
        if (name.starts_with("True_") || name.starts_with("False_")) {
            out.replace(at, prefix.size(), ' ');
            out.replace(at + call.find('_'), 1, ' ');
            continue;
        }
        const std::size_t open = call.find_first_of("( ,\r\n");
        const std::size_t close =
            open == nowhere ? nowhere : call.find_first_of("()[],\r\n", open + 1);
        if (close == nowhere || call[open] != '(' || call[close] != ')') continue;
        out.replace(at, open + 1, ' ');
        out.replace(at + close, 1, ' ');
    }
}

}  // namespace

std::optional<std::string> with_plain_numbers(std::string_view text) {
    Respelling out{text};
    replace_decimal_commas(text, out);
    for (const std::string_view prefix : {"np.", "numpy.", "tensor"})
        unwrap_scalars(text, prefix, out);
    return std::move(out.plain);
}

}  // namespace ratrun
