#pragma once

#include <map>
#include <string>
#include <vector>

#include "ratrun/error.hpp"
#include "ratrun/generate.hpp"

namespace ratrun {

/// One thing that can be chosen of a new maze. Codes, commands, book files and Python all go by
/// these rows.
struct RecipeOption {
    const char* name;
    const char* value_name;  ///< For the command line's help.
    Message help;
    void (*read)(GenerateOptions& recipe, std::string_view typed);
    std::string (*write)(const GenerateOptions& recipe);
    bool is_in_books = true;  ///< Otherwise a book chooses it for each maze.
};

/// A code has the first three in this order, and then by name those of the rest that are not as
/// usual.
const std::vector<RecipeOption>& recipe_options();

/// What a person has typed, by the options' names. An empty value is none.
using TypedRecipe = std::map<std::string, std::string>;

/// Throws Error for a value that cannot be read; `check_options` says whether they go together.
GenerateOptions recipe_of(const TypedRecipe& typed, GenerateOptions usual = {});

}  // namespace ratrun
