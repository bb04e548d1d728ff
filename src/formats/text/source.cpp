#include "formats/text/source.hpp"

#include <algorithm>

#include "formats/text/symbols.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {

bool is_blank_row(std::string_view line) {
    while (!line.empty()) {
        const Symbol symbol = take_symbol(line);
        if (std::u32string_view(U" \t\f\v,;\"'").find(symbol) == std::u32string_view::npos)
            return false;
    }
    return true;
}

bool is_empty_row(std::string_view line) {
    return is_blank_row(line) || line.starts_with("```");
}

Source::Source(std::string_view text) : text_(trim_end(text, "\x1A")) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    while (text_.starts_with(byte_order_mark)) text_.remove_prefix(byte_order_mark.size());
}

Lines Source::lines(std::size_t most) const {
    Lines lines;
    for_each_line(text_, [&](std::string_view line) {
        if (is_empty_row(line)) return;
        if (lines.size() > most) fail("the maze is past the limit of {} tiles a side", max_side);
        lines.push_back(line);
    });
    return lines;
}

std::string_view Source::before(std::string_view part) const {
    return text_.substr(0, part.data() - text_.data());
}

std::size_t Source::line_of(std::string_view part) const {
    std::size_t line = 1;
    char previous = 0;
    for (const char byte : before(part)) {
        line += byte == '\r' || (byte == '\n' && previous != '\r');
        previous = byte;
    }
    return line;
}

std::size_t Source::column_of(std::string_view part) const {
    std::string_view line = before(part);
    line.remove_prefix(line.find_last_of("\r\n") + 1);
    std::size_t column = 1;
    for (; !line.empty(); ++column) take_symbol(line);
    return column;
}

void remove_indent(std::span<std::string_view> lines) {
    if (lines.empty()) return;
    std::string_view indent = lines[0].substr(0, lines[0].find_first_not_of(" \t"));
    for (const std::string_view line : lines) {
        indent = indent.substr(0, std::ranges::mismatch(indent, line).in1 - indent.begin());
    }
    for (std::string_view& line : lines) line.remove_prefix(indent.size());
}

}  // namespace ratrun
