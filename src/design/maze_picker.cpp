#include "design/maze_picker.hpp"

#include <algorithm>

#include "draw/cell_shapes.hpp"
#include "draw/tiles.hpp"
#include "generate/generators.hpp"
#include "generate/shape.hpp"
#include "maze/cell_bits.hpp"
#include "maze/random.hpp"
#include "maze/say.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

constexpr double wrong_band = 100;

/// The cells along the top and the bottom or, in a wide shape, the left and the right.
std::array<std::vector<Point>, 2> places_for_ends(const CellMaze& maze, bool is_shaped) {
    const Rect box = bounds(maze);
    const Vec axis = is_shaped && box.width > 1.3 * box.height ? Vec{1, 0} : Vec{0, 1};
    const auto along = [&](Vec place) { return place.x * axis.x + place.y * axis.y; };
    const double depth = is_shaped || maze.grid().kind == GridKind::round
                             ? std::max(1.1, 0.15 * along(box.size()))
                             : 0.6;
    std::array<std::vector<Point>, 2> places;
    for (const Point cell : outline_of(maze)) {
        const double from_first = along(centre(maze.grid(), cell) - box.corner());
        const bool is_goal = from_first > along(box.size()) / 2;
        if ((is_goal ? along(box.size()) - from_first : from_first) < depth &&
            way_out(maze, cell, axis))
            places.at(is_goal).push_back(cell);
    }
    return places;
}

/// How far a puzzle is from what was asked for; 0 is best.
double miss_of(const Difficulty& met, std::size_t waste) {
    const Band band = band_for_waste(waste);
    // A route that is hardly longer than the straight line is no puzzle, whatever lies beside it.
    const bool is_too_direct = met.detour < (band == Band::easy ? 1.6 : 2.3);
    const bool is_in_band = met.band() == band && band_for_waste(met.wasted) == band;
    return std::abs(std::log((met.wasted + 8.0) / (waste + 8.0))) + (is_too_direct ? 1 : 0) +
           (is_in_band ? 0 : wrong_band);
}

std::uint64_t walls_of(CellMaze maze) {
    maze.start = maze.goal = {};
    return fingerprint(maze);
}

class Picker {
public:
    Picker(const MazeRequest& request, std::optional<std::size_t> waste,
           const std::unordered_set<std::uint64_t>& made)
        : request_(request),
          waste_(waste),
          made_(made),
          recipe_(request.recipe),
          random_(recipe_.seed) {
        // Prim's routes run nearly straight, whatever the ends.
        if ((waste || request.must_wind) && !request.generator_is_fixed)
            recipe_.algorithm = "wilson";
        const Vec usual = request.shape ? vec(request.shape->natural_size) : request.room;
        proportions_ = usual / std::sqrt(usual.x * usual.y);
        roomy_ = proportions_.fitted(request.room).x / proportions_.x;
        side_ = std::sqrt(48 + 2.4 * static_cast<double>(waste.value_or(0)));
        if (is_inlaid() && waste) {
            side_ = std::max(1.5 * side_, 16 / passage_share(grid_of(recipe_).kind));
        } else if (request.shape) {
            side_ = usual.x / proportions_.x;
        } else if (grid_of(recipe_).kind == GridKind::round) {
            side_ *= 1.45;
        }
        least_side_ = request.fills_room ? roomy_ : std::min(roomy_, side_ * 0.8);
    }

    std::optional<Puzzle> run() {
        constexpr double near_enough = 0.1;
        constexpr int patient_tries = 24;
        constexpr int most_tries = 200;
        const double most_work = request_.is_for_page ? 2e5 : 2e6;  // cells
        for (int tries = 0;
             tries < most_tries && (!best_ || (miss_ > near_enough && work_ < most_work));
             ++tries) {
            if (best_ && tries >= patient_tries && miss_ < wrong_band) break;
            if (best_ && (request_.fills_room || request_.keeps_to_room) &&
                (tries >= patient_tries || work_ > (is_inlaid() ? 5e4 : 1e5)))
                break;
            side_ = std::max(
                least_side_,
                std::min(side_, tries < most_tries / 2 || request_.fills_room ? roomy_ : 100));
            const std::size_t most_wasted = try_ends(make());
            recipe_.seed = random_.below(1'000'000);  // short enough to type from a page
            if (waste_ && band_for_waste(*waste_) != Band::easy)
                side_ *= most_wasted < *waste_ ? 1.03 : 0.98;
        }
        return std::move(best_);
    }

private:
    [[nodiscard]] bool is_inlaid() const {
        return request_.is_for_page && request_.shape && request_.shape->drawn;
    }
    [[nodiscard]] bool is_name() const { return request_.shape && request_.shape->name; }

    CellMaze make() {
        const CellGrid given = grid_of(request_.recipe);
        const Vec room = request_.size_is_fixed           ? bounds(given).size()
                         : is_inlaid() && side_ == roomy_ ? request_.room
                                                          : proportions_ * side_;
        if (is_inlaid()) {
            const double band = room == request_.room ? request_.band : 0;
            if (std::exchange(shaped_room_, room) != room)
                shaped_.emplace(*request_.shape->drawn, given.kind, room + Vec{0, 2 * band}, band);
            return shaped_->maze(recipe_);
        }
        if (is_name() && (request_.shape->name->fits || !request_.size_is_fixed))
            return request_.shape->maze_within(vec(request_.shape->natural_size), recipe_);
        if (request_.shape) return request_.shape->maze_within(room, recipe_);
        const CellGrid grid = request_.size_is_fixed ? given : grid_within(given.kind, room);
        recipe_.width = grid.width;
        recipe_.height = grid.height;
        return generate_cells(recipe_);
    }

    /// Returns the most that any of them wasted.
    std::size_t try_ends(CellMaze maze) {
        constexpr int pairs = 8;
        const auto [starts, goals] =
            shaped_ ? shaped_->ends : places_for_ends(maze, request_.shape.has_value());
        const bool chooses = (waste_ || shaped_) && !is_name() && !starts.empty() && !goals.empty();
        std::size_t most_wasted = 0;
        for (int pair = 0; pair < (chooses && maze.grid().count() < 100'000 ? pairs : 1); ++pair) {
            if (chooses) {
                maze.start = starts[random_.below(starts.size())];
                maze.goal = goals[random_.below(goals.size())];
            }
            most_wasted = std::max(most_wasted, consider(maze, chooses));
        }
        return most_wasted;
    }

    std::size_t consider(const CellMaze& maze, bool has_chosen_ends) {
        const Control& control = recipe_.control;
        Route route = solve_cells(maze, {.control = control}).value();
        const Difficulty met = difficulty_of(maze, route, control);
        work_ += static_cast<double>(maze.grid().count());
        const double miss = waste_               ? miss_of(met, *waste_)
                            : request_.must_wind ? std::max(0.0, 2.2 - met.detour)
                                                 : 0;
        if ((best_ && miss >= miss_) || made_.contains(walls_of(maze))) return met.wasted;
        GenerateOptions exact = recipe_;
        if (has_chosen_ends) exact.ends = spell_ends(maze.start, maze.goal);
        best_ = Puzzle{maze, {},        request_.shape ? "" : to_code(exact), std::move(route),
                       met,  met.band()};
        if (shaped_) best_->inlay = shaped_->inlay;
        if (request_.shape && !shaped_)
            best_->cut_out_rows = is_name() && maze.grid().height == request_.shape->ink.height()
                                      ? request_.shape->name->first_link_row
                                      : max_side;
        best_->is_turned = is_name() && request_.shape->name->is_turned;
        miss_ = miss;
        return met.wasted;
    }

    const MazeRequest& request_;
    std::optional<std::size_t> waste_;
    const std::unordered_set<std::uint64_t>& made_;
    GenerateOptions recipe_;
    Random random_;
    // The room that a maze takes is `proportions_ * side_`.
    Vec proportions_;
    double side_;
    double least_side_;
    double roomy_;
    std::optional<ShapedGrid> shaped_;
    Vec shaped_room_;
    std::optional<Puzzle> best_;
    double miss_ = 0;
    double work_ = 0;
};

}  // namespace

Challenge Challenge::named(std::string_view name) {
    const std::string wanted = lower_case(trim(name));
    const auto band = std::ranges::find(band_names, wanted) - band_names.begin();
    if (band < std::ssize(band_names)) return {static_cast<Band>(band)};
    if (wanted == "rising") return {Band::easy, true};
    fail("unknown difficulty '{}'; choose from {}", excerpt(name),
         "easy, medium, hard, expert, rising");
}

std::size_t Challenge::waste(std::size_t number, std::size_t count) const {
    // Well inside the bands, so that a person who chooses otherwise than the walker also feels
    // them.
    constexpr std::array<std::array<double, 2>, 4> spans{
        {{2, 14}, {52, 104}, {280, 360}, {900, 1200}}};
    const double along = rising ? 3.999 * number / std::max<std::size_t>(count - 1, 1)
                                : static_cast<int>(band) + 0.4;
    const auto [least, most] = spans.at(static_cast<std::size_t>(along));
    return std::lround(std::lerp(least, most, along - std::floor(along)));
}

Puzzle pick_maze(const MazeRequest& request, std::optional<std::size_t> waste,
                 std::unordered_set<std::uint64_t>& made) {
    std::optional<Puzzle> best = Picker(request, waste, made).run();
    if (!best || !best->cells)
        fail("only {} different mazes of this kind were found; use a larger size, or fewer loops",
             made.size());
    made.insert(walls_of(*best->cells));
    return std::move(*best);
}

}  // namespace ratrun
