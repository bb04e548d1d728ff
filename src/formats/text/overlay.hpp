#pragma once

#include <array>
#include <string>
#include <vector>

#include "ratrun/maze.hpp"

namespace ratrun {

/// One character each for floor, wall, start, goal and route.
using Alphabet = std::array<char, 5>;

inline constexpr Alphabet text_alphabet{'.', '#', 'S', 'G', 'o'};

/// Spells a maze row by row with its ends and a route over it. Without goals it has no start
/// either.
class Overlay {
public:
    Overlay(const Maze& maze, const Route& route, Alphabet alphabet);

    /// One character a tile, valid until the next call.
    const std::string& row(int y);

private:
    struct Stamp {
        int x;
        char symbol;
    };

    const Grid& grid_;
    Alphabet alphabet_;
    std::vector<std::vector<Stamp>> stamps_;
    std::string row_;
};

}  // namespace ratrun
