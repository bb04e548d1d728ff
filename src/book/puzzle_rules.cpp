#include "book/puzzle_rules.hpp"

#include "text/language.hpp"

namespace ratrun {

std::vector<std::string> rules_of_pieces(const Level& level) {
    std::vector<std::string> rules;
    if (!level.copycats.empty())
        rules.push_back(phrase("A copycat makes your move, with left and right swapped."));
    if (!level.pouncers.empty())
        rules.push_back(phrase("A pouncer dashes when it sees you along a row or column."));
    if (!level.fast_cats.empty())
        rules.push_back(phrase("A fast cat takes two steps towards you, sideways first."));
    if (!level.gates.empty())
        rules.push_back(phrase("Gates are open while you, a cat or a box is on a plate."));
    if (!level.hunters.empty())
        rules.push_back(phrase("A hunter takes one step towards you, sideways first."));
    if (!level.patrols.empty()) rules.push_back(phrase("A patrol takes one step along its track."));
    if (!level.boxes.empty()) rules.push_back(phrase("You can push one box at a time."));
    if (!level.holes.empty()) rules.push_back(phrase("No cat can enter a mouse hole."));
    return rules;
}

}  // namespace ratrun
