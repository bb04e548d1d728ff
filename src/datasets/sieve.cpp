#include "datasets/sieve.hpp"

#include <cmath>
#include <numbers>

#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// The perfect mazes of so many square cells, by Kirchhoff's theorem.
double spanning_trees(int width, int height) {
    double trees = 1.0 / (width * height);
    for (int i = 1; i < width * height; ++i) {
        const Point wave{i % width, i / width};
        trees *= 4 - 2 * std::cos(std::numbers::pi * wave.x / width) -
                 2 * std::cos(std::numbers::pi * wave.y / height);
    }
    return std::round(trees);
}

}  // namespace

Sieve::Sieve(bool is_distinct, std::string_view part) : is_distinct_(is_distinct) {
    if (part.empty()) return;
    const std::size_t slash = std::min(part.find('/'), part.size());
    const std::size_t dash = part.substr(0, slash).find('-');
    const auto number = [&](std::size_t from, std::size_t to) {
        return from > to
                   ? 0
                   : parse_number<std::uint64_t>(trim(part.substr(from, to - from))).value_or(0);
    };
    first_part_ = number(0, std::min(dash, slash));
    last_part_ = number(dash + 1, slash);  // with no dash, that wraps round to the start
    parts_ = number(slash + 1, part.size());
    if (first_part_ < 1 || first_part_ > last_part_ || last_part_ > parts_ ||
        parts_ > limits::dataset_parts)
        fail("'{}' is not a part; write it as 1/10 or 2-10/10, of up to {}", excerpt(part),
             limits::dataset_parts);
}

std::uint64_t Sieve::hash_of(const AnyMaze& maze) {
    AnyMaze walls = maze;
    walls.start = {};
    walls.goals = {{}};
    return fingerprint(walls);
}

void Sieve::check_enough(const GenerateOptions& recipe, std::uint64_t wanted) const {
    if (!keeps_all() && wanted > limits::sifted_mazes)
        fail("a data set that is distinct or a part may have up to {} mazes, with those skipped",
             limits::sifted_mazes);
    if (!is_distinct_ || !is_square(recipe) || is_ground(recipe) || recipe.loops > 0 ||
        recipe.width * recipe.height > 100)
        return;
    if (const double all = spanning_trees(recipe.width, recipe.height);
        static_cast<double>(wanted) > all)
        fail("there are only {} different mazes of this size", std::llround(all));
}

bool Sieve::keeps(std::uint64_t hash) {
    const std::uint64_t part = hash % parts_ + 1;
    if (part >= first_part_ && part <= last_part_ && (!is_distinct_ || seen_.insert(hash).second)) {
        misses_ = 0;
        return true;
    }
    // Some mazes of a size are thousands of times rarer than others.
    if (++misses_ > 300'000 + (2000 + 10 * seen_.size()) * parts_)
        fail("only {} different mazes of this kind were found; use a larger size, or fewer loops",
             seen_.size());
    return false;
}

}  // namespace ratrun
