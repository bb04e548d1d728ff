#include "book/press.hpp"

#include "formats/codes/code.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

constexpr double inch = 72;

constexpr std::array<std::string_view, 3> stock_names{"white", "cream", "colour"};
constexpr std::array inches_a_page{0.002252, 0.0025, 0.002347};

struct Trim {
    std::string_view name;
    const char* size;
    std::array<std::size_t, 3> most_pages;  ///< On each stock.
};

constexpr std::array trims{
    Trim{"8.5x11", "8.5x11in", {590, 550, 590}},   Trim{"8x10", "8x10in", {828, 776, 828}},
    Trim{"8.5x8.5", "8.5x8.5in", {590, 550, 590}}, Trim{"7x10", "7x10in", {828, 776, 828}},
    Trim{"6x9", "6x9in", {828, 776, 828}},         Trim{"5.5x8.5", "5.5x8.5in", {828, 776, 828}},
    Trim{"a4", "8.27x11.69in", {780, 730, 590}}};

const Trim& trim_named(const std::string& name) {
    const std::string plain = replaced(replaced(with_plain_punctuation(name), " ", ""), ",", ".");
    const std::string_view bare = trim_end(plain, "inches\"");
    for (const Trim& known : trims) {
        if (known.name == bare || trim_end(known.size, "in") == bare) return known;
    }
    fail("unknown trim size '{}'; choose from {}", excerpt(name), listed(trim_names()));
}

}  // namespace

std::vector<std::string> trim_names() {
    return names_in(trims);
}

BoundBook bound_book(const BookPlan& plan, std::size_t pages) {
    const Trim& size = trim_named(plan.trim);
    const bool is_colour_implied =
        plan.paper_stock.empty() && lower_case(plan.ink).starts_with("colo");
    const int stock =
        is_colour_implied ? 2 : chosen_from(stock_names, "paper-stock", plan.paper_stock);
    if (pages > size.most_pages.at(stock))
        fail("a book of this trim size and paper may have up to {} pages, and this one has {}",
             size.most_pages.at(stock), pages);
    // More would need type below the least size.
    const BookTrimmings& words = plan.trimmings;
    for (const auto& [text, most] : {std::pair{&words.title, 200},
                                     {&words.author, 200},
                                     {&words.copyright, 1500},
                                     {&words.closing, 1000}}) {
        if (std::ssize(letters_of(*text)) > most)
            fail("'{}' is too long for its page; up to {} letters fit", excerpt(*text), most);
    }

    BoundBook book{Paper::parse(size.size, plan.binding), {}, stock == 2};
    // The usual margin is wider than any printer asks for, and the inner one has most of the gutter
    // on top of it.
    const double gutter = pages <= 150   ? 0.375
                          : pages <= 300 ? 0.5
                          : pages <= 500 ? 0.625
                          : pages <= 700 ? 0.75
                                         : 0.875;
    book.paper.binding += inch * (gutter - 0.125);
    book.cover = {plan.spine.empty() ? inch * inches_a_page.at(stock) * static_cast<double>(pages)
                                     : length_of(lower_case(plan.spine), inch),
                  chosen_from(cover_layouts, "cover-layout", plan.cover_layout),
                  chosen_from(cover_palettes, "cover-palette", plan.cover_palette)};
    if (book.cover.spine <= 0 || book.cover.spine > 3 * inch)
        fail("'{}' is not a spine's width; write it as 0.25in or 6mm, up to 3 inches",
             excerpt(plan.spine));
    return book;
}

}  // namespace ratrun
