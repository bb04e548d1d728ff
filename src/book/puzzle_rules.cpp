#include "book/puzzle_rules.hpp"

#include <algorithm>

#include "text/language.hpp"

namespace ratrun {

std::vector<std::string> rules_of_pieces(const Level& level) {
    std::vector<const Piece*> kinds = pieces_in(level);
    // The cats come first, and of each group the latest to be met.
    std::ranges::reverse(kinds);
    std::ranges::stable_partition(kinds,
                                  [](const Piece* piece) { return piece->has(Piece::chases); });
    std::vector<std::string> rules;
    for (const Piece* piece : kinds) {
        if (!piece->rule.pattern.empty()) rules.push_back(translated(piece->rule));
    }
    return rules;
}

}  // namespace ratrun
