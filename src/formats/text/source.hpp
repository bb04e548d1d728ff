#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ratrun/maze.hpp"

namespace ratrun {

inline constexpr std::size_t most_titles = 50;

/// Lines or rows, as views into a Source.
using Lines = std::vector<std::string_view>;

/// The text being read. Its parts travel as views, and learn their place only for a message.
class Source {
public:
    explicit Source(std::string_view text);

    [[nodiscard]] std::string_view text() const { return text_; }
    /// Every line that has more than blanks and separators. Any line end will do.
    [[nodiscard]] Lines lines(std::size_t most = max_side + most_titles) const;
    [[nodiscard]] std::size_t line_of(std::string_view part) const;
    [[nodiscard]] std::size_t column_of(std::string_view part) const;

private:
    [[nodiscard]] std::string_view before(std::string_view part) const;

    std::string_view text_;
};

/// Whether it has nothing but blanks, separators and quotes.
bool is_blank_row(std::string_view line);
/// The same, or the fence of a Markdown block.
bool is_empty_row(std::string_view line);

/// Any line end will do, so a "\r\n" also gives an empty line.
void for_each_line(std::string_view text, const auto& visit) {
    std::size_t feed = text.find('\n');
    std::size_t carriage = text.find('\r');
    for (std::size_t begin = 0; begin < text.size();) {
        if (feed < begin) feed = text.find('\n', begin);
        if (carriage < begin) carriage = text.find('\r', begin);
        const std::string_view line = text.substr(begin, std::min(feed, carriage) - begin);
        begin += line.size() + 1;
        visit(line);
    }
}

/// Removes the blanks that all lines begin with.
void remove_indent(std::span<std::string_view> lines);

/// The text with its numbers written plainly: 1.0 for a decimal comma's 1,0, and 0 for NumPy's
/// np.int64(0). Every character keeps its place. Nothing if there was nothing to change.
std::optional<std::string> with_plain_numbers(std::string_view text);

}  // namespace ratrun
