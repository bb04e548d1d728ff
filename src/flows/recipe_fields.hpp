#pragma once

#include "flows/element.hpp"
#include "ratrun/cells.hpp"

namespace ratrun {

/// In the order of `grid_names()`.
ui::Texts grid_titles();

/// A choice among generators or solvers, by their titles.
Element algorithm_choice(const std::string& id, const ui::Texts& names, std::string& chosen,
                         const Act& changed);

/// The fields of a form for a new maze of up to `most` cells a side. A change to one makes the
/// others possible.
ui::Elements recipe_fields(GenerateOptions& recipe, int most, const Act& changed);

}  // namespace ratrun
