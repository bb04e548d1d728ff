#pragma once

#include <array>
#include <map>
#include <vector>

#include "formats/text/rows.hpp"
#include "formats/text/source.hpp"

namespace ratrun {

/// What a first pass over a grid learns.
struct Tally {
    Tally(const Lines& rows, Split split);

    [[nodiscard]] bool has(char letter) const { return counts[letter] > 0; }
    /// Ones and spaces alone follow the rules for symbols.
    [[nodiscard]] bool is_numbers() const {
        return (has('0') || !has(' ')) && 2 * (counts['0'] + counts['1'] + counts['4']) > tiles;
    }

    std::vector<std::size_t> widths;
    std::size_t widest = 0;
    std::size_t tiles = 0;
    std::array<std::size_t, 128> counts{};
    std::map<Symbol, std::size_t> wide_counts;  ///< Of the first few different ones.
};

/// The meaning of each symbol in one file.
class Legend {
public:
    /// `wall` is 0 unless the user named one.
    Legend(const Tally& tally, Symbol wall);

    Role operator()(Symbol symbol) const { return symbol < 128 ? plain_[symbol] : of_wide(symbol); }
    void assign(char symbol, Role role) { plain_[symbol] = role; }

    /// An arcade layout, where dots are goals and G is a ghost.
    [[nodiscard]] bool is_arcade() const { return arcade_; }
    /// How many tiles have the role, not counting blanks and a drawn route.
    [[nodiscard]] std::size_t count(Role role) const;

private:
    [[nodiscard]] Role decide(Symbol symbol) const;
    [[nodiscard]] Role of_wide(Symbol symbol) const;

    const Tally& tally_;
    Symbol wall_;
    bool arcade_;
    std::array<Role, 128> plain_{};
    std::map<Symbol, Role> wide_;
};

}  // namespace ratrun
