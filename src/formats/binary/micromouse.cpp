#include "formats/cell_walls.hpp"

namespace ratrun {
namespace {

Levels micromouse_cells(std::string_view bytes) {
    const int side = bytes.size() == 256 ? 16 : 32;
    Levels cells({0, 0, side, side});
    cells.box.for_each(
        [&](Point cell) { cells[cell] = bytes[cell.x * side + side - 1 - cell.y] & 15; });
    return cells;
}

}  // namespace

bool is_micromouse_file(std::string_view bytes) {
    const auto is_control = [](unsigned char byte) { return byte < 9; };
    return (bytes.size() == 256 || bytes.size() == 1024) &&
           std::ranges::any_of(bytes, is_control) &&
           std::ranges::any_of(bytes, [](char byte) { return (byte & 15) != 0; }) &&
           look_like_cell_walls(micromouse_cells(bytes));
}

Draft read_micromouse_file(std::string_view bytes) {
    const Levels cells = micromouse_cells(bytes);
    constexpr BitOrder usual{1, 2, 3, 0};
    Draft draft = draft_of_cell_walls(cells, usual, true);
    draft.format = "micromouse";
    draft.is_micromouse = true;
    return draft;
}

}  // namespace ratrun
