#include "book/maze_picker.hpp"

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

MazePicker::MazePicker(MazeRequest request)
    : request_(std::move(request)),
      seeds_(request_.recipe.seed),
      recipe_(request_.recipe),
      cells_(request_.shape ? 1.0 * recipe_.width * recipe_.height : 100) {}

Puzzle MazePicker::candidate() {
    if (!request_.size_is_fixed) {
        const double aspect = 1.0 * request_.recipe.width / request_.recipe.height;
        recipe_.width = std::max(3, static_cast<int>(std::lround(std::sqrt(cells_ * aspect))));
        recipe_.height = std::max(3, static_cast<int>(std::lround(std::sqrt(cells_ / aspect))));
    }
    Puzzle puzzle =
        request_.shape
            ? Puzzle{generate_in(request_.shape({recipe_.width, recipe_.height}), recipe_)}
            : Puzzle{generate(recipe_), to_code(recipe_)};
    recipe_.seed = seeds_.below(1'000'000);  // short enough to type from a page
    puzzle.route = solve(puzzle.maze, {.control = recipe_.control}).value();
    puzzle.difficulty = difficulty_of(puzzle.maze, puzzle.route, recipe_.control);
    return puzzle;
}

Puzzle MazePicker::next(std::optional<std::size_t> score) {
    const Band band = Difficulty{.score = score.value_or(0)}.band();
    // Easy mazes stay small enough for a crayon.
    const double least_cells =
        request_.shape ? 0.3 * request_.recipe.width * request_.recipe.height : 25;
    const double most_cells = std::max(least_cells, band == Band::easy ? 56.0 : 10'000.0);
    constexpr double near_enough = 0.15;
    constexpr double wrong_band = 100;
    constexpr int most_tries = 200;
    constexpr double most_work = 1e6;  // cells

    std::optional<Puzzle> best;
    double best_miss = 0;
    double work = 0;
    for (int tries = 0;
         tries < most_tries && (!best || (best_miss > near_enough && work < most_work)); ++tries) {
        const bool keeps_roomy = tries < most_tries / 2;
        if (!keeps_roomy && best && best_miss < wrong_band) break;
        cells_ = std::max(least_cells, std::min({cells_, most_cells,
                                                 keeps_roomy ? request_.roomy_cells : most_cells}));
        Puzzle puzzle = candidate();
        work += 1.0 * recipe_.width * recipe_.height;
        const double ratio = score ? (*score + 1.0) / (puzzle.difficulty.score + 1.0) : 1;
        cells_ *= std::sqrt(std::clamp(ratio, 0.25, 4.0));
        const double miss = std::abs(std::log(ratio)) +
                            (score && bends_in(puzzle.route) < 4 ? 1 : 0) +
                            (score && puzzle.difficulty.band() != band ? wrong_band : 0);
        if (made_.contains(fingerprint(puzzle.maze)) || (best && miss >= best_miss)) continue;
        best = std::move(puzzle);
        best_miss = miss;
    }
    if (!best)
        fail("only {} different mazes of this kind were found; use a larger size, or fewer loops",
             made_.size());
    made_.insert(fingerprint(best->maze));
    return std::move(*best);
}

}  // namespace ratrun
