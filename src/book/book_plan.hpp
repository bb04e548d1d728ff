#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/codes/recipe.hpp"

/// A book as a person describes it, in a file, a form or flags. The values are as they were typed,
/// and empty where they were left to the program. docs/printing.md gives the file.

namespace ratrun {

struct SectionPlan {
    std::string name{};
    std::vector<std::string> mazes{};  ///< Codes or files, which come before the new mazes.
    int count = 0;
    TypedRecipe recipe{};  ///< Its grid, and the shape, may be lists or "mixed".
    std::string difficulty{};
    std::string shape{};
    std::string mask{};
    std::string letters{};
    std::string puzzle{};
    std::string per_page{};
    std::string names{};  ///< A class list, or its file.

    [[nodiscard]] std::string typed(const char* option) const {
        return recipe.contains(option) ? recipe.at(option) : "";
    }

    /// Calls `visit(name, value)`.
    void for_each_setting(const auto& visit) {
        visit("count", count);
        for (const RecipeOption& option : recipe_options()) {
            if (option.is_in_books) visit(option.name, recipe[option.name]);
        }
        visit("difficulty", difficulty);
        visit("shape", shape);
        visit("mask", mask);
        visit("mask-text", letters);
        visit("names", names);
        visit("puzzle", puzzle);
        visit("per-page", per_page);
    }
};

/// What is printed besides the mazes.
struct BookTrimmings {
    std::string title{};
    std::string author{};
    std::string copyright{};
    std::string closing{};
    std::string theme{};
    std::string qr{};
    bool title_page = false;
    bool instructions = false;
    bool dividers = false;
    bool answers = false;
    bool name_line = true;
    bool codes = true;
    bool mascots = true;
};

struct BookPlan {
    BookTrimmings trimmings{};
    std::string paper{};
    std::string trim{};
    std::string binding{};
    std::string seed{};
    std::string age{};
    std::string ink{};
    std::string paper_stock{};
    std::string spine{};
    std::string cover_layout{};
    std::string cover_palette{};
    std::vector<SectionPlan> sections{1};

    void for_each_setting(const auto& visit) {
        visit("title", trimmings.title);
        visit("author", trimmings.author);
        visit("copyright", trimmings.copyright);
        visit("closing", trimmings.closing);
        visit("theme", trimmings.theme);
        visit("qr", trimmings.qr);
        visit("title-page", trimmings.title_page);
        visit("instructions", trimmings.instructions);
        visit("dividers", trimmings.dividers);
        visit("answers", trimmings.answers);
        visit("name-line", trimmings.name_line);
        visit("codes", trimmings.codes);
        visit("mascots", trimmings.mascots);
        visit("paper", paper);
        visit("trim", trim);
        visit("binding", binding);
        visit("seed", seed);
        visit("age", age);
        visit("ink", ink);
        visit("paper-stock", paper_stock);
        visit("spine", spine);
        visit("cover-layout", cover_layout);
        visit("cover-palette", cover_palette);
    }

    /// A section's setting goes to every section. Throws Error for an unknown name or an unfit
    /// value.
    void set(std::string_view name, std::string_view value);
};

/// The number of a setting's value among its choices, where none is the first. Throws Error.
int chosen_from(std::span<const std::string_view> choices, const char* setting,
                const std::string& value);

/// Whether a section's `names` are a file's name.
bool is_list_file(const std::string& names);

/// The files that it names are taken to be in `folder`, which ends with a slash or is empty. Throws
/// Error with the line.
BookPlan read_book_plan(std::string_view text, const std::string& folder = {});
std::string book_plan_text(const BookPlan& plan);

}  // namespace ratrun
