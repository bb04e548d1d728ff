#include "formats/text/legend.hpp"

#include <algorithm>

#include "maze/say.hpp"

namespace ratrun {
namespace {

bool is_mark(Role role) {
    return role == Role::start || role == Role::goal;
}

}  // namespace

Tally::Tally(const Lines& rows, Split split) {
    constexpr std::size_t most_kinds = 256;
    for (const std::string_view row : rows) {
        std::size_t width = 0;
        for_each_tile(row, split, [&](Symbol symbol, std::string_view /*written*/) {
            if (++width > max_side) fail("the maze is past the limit of {} tiles a side", max_side);
            if (symbol < 128) {
                ++counts[symbol];
            } else if (wide_counts.size() < most_kinds) {
                ++wide_counts[symbol];
            }
        });
        widths.push_back(width);
        widest = std::max(widest, width);
        tiles += width;
    }
}

Legend::Legend(const Tally& tally, Symbol wall)
    : tally_(tally),
      wall_(upper_case(wall)),
      arcade_(tally.has('%') && (tally.has('P') || tally.has('p')) && !tally.has('S')) {
    bool letters_mark = false;
    for (Symbol symbol = 0; symbol < 128; ++symbol) {
        plain_[symbol] = decide(symbol);
        letters_mark |= is_letter(symbol) && tally.counts[symbol] > 0 && is_mark(plain_[symbol]);
    }
    for (const auto& [symbol, count] : tally.wide_counts) wide_[symbol] = decide(symbol);
    if (tally.is_numbers() && wall == 0) {
        for (const char stray : std::string_view(" ._-#*%Oo")) plain_[stray] = Role::unknown;
    }
    for (const char digit : {'2', '3'}) {
        if (wall != 0 && letters_mark && is_mark(plain_[digit])) plain_[digit] = Role::floor;
    }
}

std::size_t Legend::count(Role role) const {
    std::size_t sum = 0;
    for (Symbol symbol = ' ' + 1; symbol < 128; ++symbol) {
        const bool is_route = symbol == 'o' || symbol == '4';
        if (plain_[symbol] == role && (wall_ != 0 || !is_route)) sum += tally_.counts[symbol];
    }
    for (const auto& [symbol, count] : tally_.wide_counts)
        sum += of_wide(symbol) == role ? count : 0;
    return sum;
}

Role Legend::of_wide(Symbol symbol) const {
    const auto known = wide_.find(symbol);
    return known != wide_.end() ? known->second : decide(symbol);
}

Role Legend::decide(Symbol symbol) const {
    if (symbol == unreadable_symbol) return Role::unknown;
    if (wall_ != 0 && upper_case(symbol) == wall_) return Role::wall;
    if (arcade_ && symbol == '.') return Role::goal;
    if (arcade_ && upper_case(symbol) == 'G') return Role::floor;
    const Role usual = usual_role(symbol);
    return wall_ == 0 || is_mark(usual) ? usual : Role::floor;
}

}  // namespace ratrun
