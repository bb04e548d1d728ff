#include <iostream>

#include "cli/console.hpp"
#include "cli/output.hpp"
#include "formats/text/overlay.hpp"
#include "maze/say.hpp"

namespace ratrun::cli {
namespace {

struct Block {
    int colour;  // of the 256 that terminals share
    const char* coloured;
    const char* plain;
};

constexpr Alphabet block_numbers{0, 1, 2, 3, 4};
constexpr std::array<Block, 5> blocks{
    {{230, "  ", "  "}, {60, "  ", "██"}, {77, "S ", "S "}, {203, "G ", "G "}, {221, "· ", "· "}}};

void draw_wide(Overlay& overlay, int height) {
    const bool colour = wants_colour();
    for (int y = 0; y < height; ++y) {
        int previous = -1;
        for (const unsigned char kind : overlay.row(y)) {
            const Block& block = blocks[kind];
            if (colour && kind != previous)
                std::cout << "\x1b[1;38;5;16;48;5;" << block.colour << 'm';
            std::cout << (colour ? block.coloured : block.plain);
            previous = kind;
        }
        std::cout << (colour ? "\x1b[0m\n" : "\n");
    }
}

/// Two rows of tiles in each line of text.
void draw_small(Overlay& overlay, int height) {
    for (int y = 0; y < height; y += 2) {
        const std::string upper = overlay.row(y);
        const std::string lower = y + 1 < height ? overlay.row(y + 1) : "";
        for (std::size_t x = 0; x < upper.size(); ++x) {
            std::cout << "\x1b[38;5;" << blocks[upper[x]].colour;
            if (!lower.empty()) std::cout << ";48;5;" << blocks[lower[x]].colour;
            std::cout << "m▀";
        }
        std::cout << "\x1b[0m\n";
    }
}

}  // namespace

void draw_blocks(const Maze& maze, const Route& route) {
    const int width = maze.grid.width();
    const int height = maze.grid.height();
    Overlay overlay(maze, route, block_numbers);
    if (2 * width <= terminal_columns()) {
        draw_wide(overlay, height);
    } else if (width > terminal_columns()) {
        note(say(
            "the maze is {} tiles wide and this terminal {}; write it out with -o FILE or --format text",
            width, terminal_columns()));
    } else if (wants_colour()) {
        draw_small(overlay, height);
    } else {
        Overlay letters(maze, route, text_alphabet);
        for (int y = 0; y < height; ++y) std::cout << letters.row(y) << '\n';
    }
}

}  // namespace ratrun::cli
