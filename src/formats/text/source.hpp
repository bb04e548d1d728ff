#pragma once

#include <span>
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

/// Removes the blanks that all lines begin with.
void remove_indent(std::span<std::string_view> lines);

}  // namespace ratrun
