#include "game/designer.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "generate/shape.hpp"
#include "maze/fingerprint.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"
#include "ratrun/solve.hpp"

namespace ratrun {

namespace {

/// A route with hardly any is no puzzle, whatever lies beside it.
int bends_in(const Route& route) {
    int bends = 0;
    for (std::size_t i = 2; i < route.points.size(); ++i)
        bends += route.points[i] - route.points[i - 1] != route.points[i - 1] - route.points[i - 2];
    return bends;
}

}  // namespace

Challenge Challenge::named(std::string_view name) {
    const std::string wanted = lower_case(trim(name));
    const auto band = std::ranges::find(band_names, wanted) - band_names.begin();
    if (band < std::ssize(band_names)) return {static_cast<Band>(band)};
    if (wanted == "rising") return {Band::easy, true};
    fail("unknown difficulty '{}'; choose from {}", excerpt(name),
         "easy, medium, hard, expert, rising");
}

std::size_t Challenge::score(std::size_t number, std::size_t count) const {
    constexpr std::array<std::size_t, 4> typical{11, 55, 180, 450};
    if (!rising) return typical[static_cast<int>(band)];
    constexpr double first = 8;
    constexpr double last = 520;
    // A little slower than geometric at the top, which gives each band about a quarter.
    const double along = count > 1 ? 1.0 * number / (count - 1) : 0;
    return std::lround(first * std::pow(last / first, std::pow(along, 0.8)));
}

Designer::Designer(Brief brief)
    : brief_(std::move(brief)),
      seeds_(brief_.recipe.seed),
      recipe_(brief_.recipe),
      cells_(brief_.shape ? 1.0 * recipe_.width * recipe_.height : 100) {}

Design Designer::candidate() {
    if (!brief_.size_is_fixed) {
        const double aspect = 1.0 * brief_.recipe.width / brief_.recipe.height;
        recipe_.width = std::max(3, static_cast<int>(std::lround(std::sqrt(cells_ * aspect))));
        recipe_.height = std::max(3, static_cast<int>(std::lround(std::sqrt(cells_ / aspect))));
    }
    Design design =
        brief_.shape ? Design{generate_in(brief_.shape({recipe_.width, recipe_.height}), recipe_)}
                     : Design{generate(recipe_), to_code(recipe_)};
    recipe_.seed = seeds_.below(1'000'000);  // short enough to type from a page
    design.route = solve(design.maze, {.control = recipe_.control}).value();
    design.difficulty = difficulty_of(design.maze, design.route, recipe_.control);
    return design;
}

Design Designer::next(std::optional<std::size_t> score) {
    const Band band = Difficulty{.score = score.value_or(0)}.band();
    // Easy mazes stay small enough for a crayon.
    const double least_cells = brief_.shape ? 0.3 * brief_.recipe.width * brief_.recipe.height : 25;
    const double most_cells = std::max(least_cells, band == Band::easy ? 56.0 : 10'000.0);
    constexpr double near_enough = 0.15;
    constexpr double wrong_band = 100;
    constexpr int most_tries = 200;
    constexpr double most_work = 1e6;  // cells

    std::optional<Design> best;
    double best_miss = 0;
    double work = 0;
    for (int tries = 0;
         tries < most_tries && (!best || (best_miss > near_enough && work < most_work)); ++tries) {
        const bool keeps_roomy = tries < most_tries / 2;
        if (!keeps_roomy && best && best_miss < wrong_band) break;
        cells_ =
            std::max(least_cells,
                     std::min({cells_, most_cells, keeps_roomy ? brief_.roomy_cells : most_cells}));
        Design design = candidate();
        work += 1.0 * recipe_.width * recipe_.height;
        const double ratio = score ? (*score + 1.0) / (design.difficulty.score + 1.0) : 1;
        cells_ *= std::sqrt(std::clamp(ratio, 0.25, 4.0));
        const double miss = std::abs(std::log(ratio)) +
                            (score && bends_in(design.route) < 4 ? 1 : 0) +
                            (score && design.difficulty.band() != band ? wrong_band : 0);
        if (made_.contains(fingerprint(design.maze)) || (best && miss >= best_miss)) continue;
        best = std::move(design);
        best_miss = miss;
    }
    if (!best)
        fail("only {} different mazes of this kind were found; use a larger size, or fewer loops",
             made_.size());
    made_.insert(fingerprint(best->maze));
    return std::move(*best);
}

}  // namespace ratrun
