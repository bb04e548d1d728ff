#include <algorithm>
#include <numeric>

#include "book/book.hpp"
#include "book/puzzle_layout.hpp"
#include "design/shapes.hpp"
#include "draw/tiles.hpp"
#include "formats/codes/code.hpp"
#include "formats/codes/packed.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

using Names = std::vector<std::string>;

/// At least one, which may be empty.
Names names_listed(const std::string& list, const Names& all) {
    const std::string plain = with_plain_punctuation(list);
    if (plain == "mixed") return all;
    Names names;
    for (const std::string_view name : split(plain, ",; ", 16)) names.emplace_back(name);
    return names.empty() ? Names(1) : names;
}

/// The pages that it takes, and nothing of its mazes yet.
BookOptions::Section counted(const SectionPlan& plan, const SourceNamed& source_named) {
    BookOptions::Section section{
        .per_page = plan.per_page.empty() ? 1 : parse_number<int>(plan.per_page).value_or(0)};
    if (section.per_page < 1 || section.per_page > 6 ||
        (section.per_page > 1 && section.per_page % 2 != 0))
        fail("a page may have 1, 2, 4 or 6 mazes");
    section.count = plan.count > 0 || !plan.mazes.empty() ? plan.count : section.per_page;
    for (const std::string& name : plan.mazes) {
        section.given.push_back(source_named(name));
        if (const auto recipe = recipe_named(name)) check_tiles(4 * grid_of(*recipe).count(), 1);
    }
    return section;
}

/// How many cells fit into a frame with the figures at their ends, and room for a pencil.
Vec room_in(const Rect& frame, GridKind kind, bool is_shaped, const Age* age) {
    const double figures = 2.6 * figure_size(frame.size());
    const Vec room =
        (frame.size() - Vec{is_shaped ? figures / 2 : 0, figures}) *
        (passage_share(kind) / (age != nullptr ? age->passage + age->wall : 1.06 * pencil));
    return {std::max(room.x - 1, 3.0), std::max(room.y - 1, 3.0)};
}

MazeRequest request_for(const SectionPlan& plan, const std::string& grid) {
    TypedRecipe typed = plan.recipe;
    typed["grid"] = grid;
    MazeRequest request{recipe_of(typed, {.width = 20, .height = 20}), !trim(typed["size"]).empty(),
                        !typed["algorithm"].empty()};
    GenerateOptions& recipe = request.recipe;
    // Among other grids, a round maze is about as wide as they are.
    if (grid_of(recipe).kind == GridKind::round && lower_case(trim(plan.typed("grid"))) != "round")
        recipe.width = recipe.height = std::max(2, std::min(recipe.width, recipe.height) / 2);
    check_options(recipe);
    return request;
}

void add_requests(BookOptions::Section& section, const SectionPlan& plan, const Rect& frame,
                  const Age* age, const Graphics& graphics, const SourceNamed& source_named) {
    const int masks = !plan.shape.empty() + !plan.mask.empty() + !trim(plan.letters).empty();
    if (masks > 1) fail("give either a picture or a text as the shape, not both");
    if (!plan.difficulty.empty() && lower_case(plan.difficulty) != "any")
        section.challenge = Challenge::named(plan.difficulty);
    if (age == nullptr && !section.challenge && masks == 0 && trim(plan.typed("size")).empty())
        section.challenge = Challenge{};

    const Names grids = names_listed(plan.typed("grid"), grid_names());
    const Names shapes = names_listed(plan.shape, shape_names());
    std::optional<Silhouette> picture;
    if (!plan.mask.empty())
        picture = is_packed(plan.mask, "shape") ? Silhouette::of_code(plan.mask)
                                                : Silhouette::of_picture(source_named(plan.mask));
    for (std::size_t i = 0; i < std::lcm(grids.size(), shapes.size()); ++i) {
        MazeRequest request = request_for(plan, grids[i % grids.size()]);
        if (request.size_is_fixed) check_tiles(4 * grid_of(request.recipe).count(), section.count);
        request.room = room_in(frame, grid_of(request.recipe).kind, masks > 0, age);
        request.fills_room = age != nullptr && !section.challenge;
        request.shape = picture;
        request.must_wind = masks > 0;
        if (!plan.shape.empty())
            request.shape = Silhouette::named(shapes[i % shapes.size()], graphics);
        if (!trim(plan.letters).empty())
            request.shape =
                Silhouette::of_name(std::string(trim(plan.letters)), graphics, request.room);
        section.requests.push_back(std::move(request));
    }
}

/// Of the mazes whose size is known before they are made or read.
std::size_t tiles_ahead(const BookOptions::Section& section, const SectionPlan& plan) {
    std::size_t tiles = 0;
    for (const std::string& name : plan.mazes) {
        if (const auto recipe = recipe_named(name)) tiles += 4 * grid_of(*recipe).count();
    }
    for (std::size_t i = 0; i < section.count && !section.requests.empty(); ++i) {
        const MazeRequest& request = section.requests[i % section.requests.size()];
        if (request.size_is_fixed && !request.shape) tiles += 4 * grid_of(request.recipe).count();
    }
    return tiles;
}

void check_address(const std::string& address) {
    const std::string plain = lower_case(address);
    const bool has_odd_letters = std::ranges::any_of(
        address, [](unsigned char letter) { return letter <= ' ' || letter > '~'; });
    if ((!plain.starts_with("https://") && !plain.starts_with("http://")) || address.size() > 120 ||
        has_odd_letters)
        fail(
            "'{}' is not a site's address; write it as https://example.org/ratrun/, in up to 120 plain letters",
            excerpt(address));
}

}  // namespace

BookOptions options_for(const BookPlan& plan, const Graphics& graphics,
                        const SourceNamed& source_named) {
    const auto in_section = [&](std::size_t number, const auto& work) {
        const std::string& name = plan.sections[number].name;
        plan.sections.size() == 1
            ? work()
            : naming("[" + (name.empty() ? spell(number + 1) : excerpt(name)) + "]", work);
    };
    BookOptions options{.layout = {plan.trimmings}, .seed = parse_seed(plan.seed)};
    BookLayout& layout = options.layout;
    if (!plan.trimmings.qr.empty()) check_address(plan.trimmings.qr);
    if (const std::string age = replaced(lower_case(with_plain_punctuation(plan.age)), " ", "");
        !age.empty()) {
        const Age* named = find_named(ages, age);
        if (named == nullptr)
            fail("unknown age '{}'; choose from {}", excerpt(plan.age), listed(names_in(ages)));
        layout.age_number = static_cast<int>(named - ages.data());
    }
    std::size_t total = 0;
    for (std::size_t i = 0; i < plan.sections.size(); ++i) {
        in_section(i, [&] { options.sections.push_back(counted(plan.sections[i], source_named)); });
        layout.section_names.push_back(plan.sections[i].name);
        total += options.sections.back().count + options.sections.back().given.size();
    }
    if (total > limits::book_mazes) fail("a book may have up to {} mazes", limits::book_mazes);
    layout.sheets = sheets_for(plan.trimmings, options.sections, !plan.trim.empty());
    if (!plan.trim.empty() && !plan.paper.empty())
        fail("give either a paper or a trim size, not both");
    const std::string binding = trim(plan.binding).empty() ? "0" : plan.binding;
    layout.paper = plan.trim.empty() ? Paper::parse(plan.paper.empty() ? "a4" : plan.paper, binding)
                                     : Paper::trimmed(plan.trim, binding, layout.sheets.size());

    std::size_t tiles = 0;
    for (std::size_t i = 0; i < plan.sections.size(); ++i) {
        BookOptions::Section& section = options.sections[i];
        const Rect frame = layout.frame_in(layout.paper.slot(0, section.per_page, 0));
        in_section(i, [&] {
            if (!plan.sections[i].puzzle.empty())
                section.grade = grade_named(plan.sections[i].puzzle);
            if (section.count > 0 && !section.grade)
                add_requests(section, plan.sections[i], frame, layout.age(), graphics,
                             source_named);
        });
        check_book_tiles(tiles += tiles_ahead(section, plan.sections[i]));
    }
    return options;
}

}  // namespace ratrun
