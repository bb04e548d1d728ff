#include <algorithm>
#include <numeric>

#include "book/book.hpp"
#include "design/class_list.hpp"
#include "design/line_art.hpp"
#include "draw/tiles.hpp"
#include "formats/codes/code.hpp"
#include "formats/codes/packed.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/random.hpp"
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
    for (const std::string_view name : split(plain, ",; ", 64)) names.emplace_back(name);
    return names.empty() ? Names(1) : names;
}

/// The names that each get a maze.
Names names_in_plan(const SectionPlan& plan, const SourceNamed& source_named) {
    if (trim(plan.names).empty())
        return trim(plan.letters).empty() ? Names{} : Names{std::string(trim(plan.letters))};
    Names names;
    for (const Pupil& pupil : is_list_file(plan.names)
                                  ? class_list_of(source_named(plan.names))
                                  : read_class_list(replaced(plan.names, "\\n", "\n")))
        names.push_back(pupil.given);
    return names;
}

/// The pages that it takes, and nothing of its mazes yet.
BookOptions::Section counted(const SectionPlan& plan, const SourceNamed& source_named) {
    BookOptions::Section section{
        .per_page = plan.per_page.empty() ? 1 : parse_number<int>(plan.per_page).value_or(0)};
    if (section.per_page < 1 || section.per_page > 6 ||
        (section.per_page > 1 && section.per_page % 2 != 0))
        fail("a page may have 1, 2, 4 or 6 mazes");
    section.count = plan.count > 0 || !plan.mazes.empty() ? plan.count : section.per_page;
    if (!trim(plan.names).empty()) section.count = names_in_plan(plan, source_named).size();
    for (const std::string& name : plan.mazes) {
        section.given.push_back(source_named(name));
        if (const auto recipe = recipe_named(name)) check_tiles(4 * grid_of(*recipe).count(), 1);
    }
    return section;
}

/// How many cells fit into a slot, with the figures at their ends and passages that are wide
/// enough.
Vec room_in(const BookLayout& layout, const Rect& slot, GridKind kind, bool is_shaped) {
    const Rect frame = layout.frame_in(slot);
    const Age* age = layout.age();
    const double pitch = age != nullptr ? 1.004 * (age->passage + age->wall)
                                        : 1.04 * (pencil + usual_wall_width(1.14 * pencil));
    const Vec space = frame.size() - Vec{0, 2 * layout.end_sizes(frame).band()};
    const double margin = is_shaped ? 2 * cut_out_margin : 0.2;
    const Vec room = space * (passage_share(kind) / pitch) - Vec{margin, margin};
    return {std::max(room.x, 2.0), std::max(room.y, 2.0)};
}

/// A grid and a shape for each maze in turn, where only an age was asked for.
std::vector<std::pair<std::string, std::string>> varied_kinds(Vec room, const Names& shapes) {
    const double side = std::min(room.x, room.y);
    Names grids{"square"};
    for (const auto& [grid, least] :
         {std::pair{"round", 9}, {"triangle", 9}, {"hex", 16}, {"weave", 30}}) {
        if (side >= least) grids.emplace_back(grid);
    }
    std::vector<std::pair<std::string, std::string>> kinds;
    for (const std::string& shape : shapes) {
        kinds.emplace_back(grids[(side >= 8 ? kinds.size() / 2 : kinds.size()) % grids.size()], "");
        if (side >= 8) kinds.emplace_back("square", shape);
    }
    return kinds;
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

/// As boldly as the room allows. Its figures may need more, so for an age it is measured on the
/// page.
void set_name(MazeRequest& request, const std::string& name, const BookLayout& layout, int per_page,
              const Graphics& graphics) {
    const CellGrid cells = grid_of(request.recipe);
    if (request.size_is_fixed) {
        request.shape = Silhouette::of_name(name, graphics, cells.kind, bounds(cells).size());
        return;
    }
    const Vec turned = room_in(layout, layout.slot(per_page, true), cells.kind, true);
    for (double share = 1;; share *= 0.95) {
        request.shape =
            Silhouette::of_name(name, graphics, cells.kind, request.room * share, turned * share);
        if (layout.age() == nullptr || !request.shape->name->fits) return;
        MazeRequest trial = request;
        trial.must_wind = false;
        std::unordered_set<std::uint64_t> made;
        if (layout.passage_of(pick_maze(trial, std::nullopt, made), per_page) >=
            layout.age()->passage)
            return;
    }
}

void add_requests(BookOptions::Section& section, const SectionPlan& plan, const BookLayout& layout,
                  std::uint64_t seed, const Graphics& graphics, const SourceNamed& source_named) {
    const Names names = names_in_plan(plan, source_named);
    const int masks = !plan.shape.empty() + !plan.mask.empty() + !trim(plan.letters).empty() +
                      !trim(plan.names).empty();
    if (masks > 1) fail("give either a picture or a text as the shape, not both");
    if (!plan.difficulty.empty() && lower_case(plan.difficulty) != "any")
        section.challenge = Challenge::named(plan.difficulty);
    const bool is_plain = masks == 0 && trim(plan.typed("size")).empty();
    if (layout.age() == nullptr && !section.challenge && is_plain) section.challenge = Challenge{};

    const Rect slot = layout.slot(section.per_page);
    const Names grids = names_listed(plan.typed("grid"), grid_names());
    // Another seed begins with other shapes.
    Names all_shapes = shape_names();
    std::ranges::rotate(all_shapes,
                        all_shapes.begin() + static_cast<int>(scramble(seed) % all_shapes.size()));
    const Names shapes = names_listed(plan.shape, all_shapes);
    std::vector<std::pair<std::string, std::string>> kinds(std::lcm(grids.size(), shapes.size()));
    for (std::size_t i = 0; i < kinds.size(); ++i)
        kinds[i] = {grids[i % grids.size()], shapes[i % shapes.size()]};
    if (layout.age() != nullptr && is_plain && grids[0].empty() && plan.typed("algorithm").empty())
        kinds = varied_kinds(room_in(layout, slot, GridKind::square, false), all_shapes);

    std::optional<Silhouette> picture;
    if (!plan.mask.empty())
        picture = is_packed(plan.mask, "shape") ? Silhouette::of_code(plan.mask)
                                                : Silhouette::of_picture(source_named(plan.mask));
    for (std::size_t i = 0; i < std::min(section.count, std::max(kinds.size(), names.size()));
         ++i) {
        const auto& [grid, shape] = kinds[i % kinds.size()];
        MazeRequest request = request_for(plan, grid);
        const CellGrid cells = grid_of(request.recipe);
        if (request.size_is_fixed) check_tiles(4 * cells.count(), section.count);
        request.shape = shape.empty() ? picture : Silhouette::named(shape);
        request.must_wind = request.shape || !names.empty();
        request.room = room_in(layout, slot, cells.kind, request.must_wind);
        request.fills_room = layout.age() != nullptr && !section.challenge;
        request.is_for_page = true;
        request.keeps_to_room = layout.age() != nullptr || request.must_wind;
        const Rect frame = layout.frame_in(slot);
        request.band = layout.end_sizes(frame).band() * request.room.x / frame.width;
        request.is_in_a_mix =
            !shape.empty() && (plan.shape.empty() || shapes.size() == shape_names().size());
        if (!names.empty())
            set_name(request, names[i % names.size()], layout, section.per_page, graphics);
        section.requests.push_back(std::move(request));
    }
    Names too_long;
    for (const MazeRequest& request : section.requests) {
        if (!names.empty() && !request.shape->name->fits)
            too_long.push_back(request.shape->name->text);
    }
    if (layout.age() != nullptr && !too_long.empty())
        fail(
            "too long for passages of {} mm: {}; choose an older age, a shorter form of the name, fewer mazes on a page, or larger paper",
            std::lround(layout.age()->passage / millimetre), printable(joined(too_long, ", ")));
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
    constexpr std::array<std::string_view, 2> inks{"colour", "black"};
    layout.is_black = chosen_from(inks, "ink", plan.ink) == 1;
    if (plan.trim.empty()) {
        layout.paper = Paper::parse(plan.paper.empty() ? "a4" : plan.paper, plan.binding);
    } else {
        const BoundBook bound = bound_book(plan, layout.sheets.size());
        layout.paper = bound.paper;
        layout.cover = bound.cover;
        // On any other paper the press would turn colours into greys.
        if (plan.ink.empty() && plan.trimmings.theme.empty()) layout.is_black = !bound.is_in_colour;
    }

    std::size_t tiles = 0;
    for (std::size_t i = 0; i < plan.sections.size(); ++i) {
        BookOptions::Section& section = options.sections[i];
        in_section(i, [&] {
            if (!plan.sections[i].puzzle.empty())
                section.grade = grade_named(plan.sections[i].puzzle);
            if (section.count > 0 && !section.grade)
                add_requests(section, plan.sections[i], layout, options.seed, graphics,
                             source_named);
        });
        check_book_tiles(tiles += tiles_ahead(section, plan.sections[i]));
    }
    return options;
}

}  // namespace ratrun
