#pragma once

#include <cstdint>
#include <string>

#include "ratrun/maze.hpp"

/// Codes that hold a thing itself: "KIND:" and then letters that are safe in a link, six bits to
/// each. The last five are a checksum. docs/compatibility.md gives the layout.
namespace ratrun {

/// Longer codes are neither made nor read, since browsers and chat programs cut long links.
inline constexpr std::size_t most_code_letters = 60'000;

class Packer {
public:
    void bits(std::uint32_t value, int count);
    /// Small numbers take fewer bits.
    void number(std::uint32_t value);
    void point(Point p);
    void grid(const Grid& walls);
    [[nodiscard]] std::string code(std::string_view kind) const;

private:
    std::vector<bool> bits_;
};

/// Each of these throws Error if the code is damaged.
class Unpacker {
public:
    explicit Unpacker(std::string_view code);
    std::uint32_t bits(int count);
    int number(int most);
    Point point(const Grid& within);
    Grid grid();

private:
    std::vector<bool> bits_;
    std::size_t next_ = 0;
};

bool is_packed(std::string_view code, std::string_view kind);

/// A "maze:" code, or nothing for a maze that is too large for one.
std::string pack_maze(const Maze& maze);
Maze unpack_maze(std::string_view code);

}  // namespace ratrun
