#pragma once

#include "flows/element.hpp"
#include "ratrun/cells.hpp"

/// The fields that say what a new maze is made of.

namespace ratrun {

/// In the order of `grid_names()`.
ui::Texts grid_titles();
Element grid_choice(std::string& grid, Act changed);

/// Width and height, or the number of rings.
Element cell_size_fields(GenerateOptions& recipe, int most, const Act& changed);

/// After a field has changed: makes the others possible.
void suit_to_grid(GenerateOptions& recipe);

}  // namespace ratrun
