#include "lab/review.hpp"

#include <set>

#include "judge/checking.hpp"
#include "lab/commentary.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

bool are_neighbours(Point a, Point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) == 1;
}

/// Follows a best-first search that takes tiles in a given order.
class OrderCheck {
public:
    OrderCheck(const Experiment& experiment, Recording& made)
        : maze_(experiment.maze),
          terrain_(made.terrain),
          algorithm_(made.about()),
          options_(made.contender.options(nullptr)),
          events_(made.events),
          best_(area(maze_.grid)),
          is_taken_(area(maze_.grid)) {
        reach(maze_.start, maze_.start, 0);
    }

    /// What is wrong with taking this tile next, if anything.
    std::optional<Message> take(Point tile) {
        if (maze_.grid.is_wall(tile)) return say("{} is a wall, or outside the grid.", tile);
        const std::size_t index = index_of(maze_.grid, tile);
        if (is_taken_[index]) return say("{} was taken before.", tile);
        if (!best_[index]) return say("{} is not on the open list yet.", tile);
        const Event arrival = *best_[index];
        const auto [lowest, rival] = *open_.begin();
        if (algorithm_.rank(arrival) > lowest + 1e-6)
            return say("{} has {} = {}, but {} is open with only {}.", tile,
                       algorithm_.priority_letter(), figure(algorithm_.rank(arrival)),
                       best_[rival]->at, figure(lowest));
        open_.erase({algorithm_.rank(arrival), index});
        is_taken_[index] = true;
        events_.push_back(arrival);
        events_.back().kind = EventKind::take;
        for (int i = 0; i < 9 && maze_.tile(tile) != Tile::goal; ++i) {
            const Point next = tile + Point{i % 3 - 1, i / 3 - 1};
            const bool is_diagonal = i % 2 == 0;
            if (next == tile || maze_.grid.is_wall(next) ||
                (is_diagonal && (options_.moves == 4 || maze_.grid.is_wall({next.x, tile.y}) ||
                                 maze_.grid.is_wall({tile.x, next.y}))))
                continue;
            reach(next, tile,
                  arrival.exact_g + (is_diagonal ? std::sqrt(2) : 1) *
                                        (algorithm_.weighs_ground ? terrain_.at(next) : 1));
        }
        return std::nullopt;
    }

    [[nodiscard]] bool has_nothing_open() const { return open_.empty(); }

private:
    [[nodiscard]] double guess_at(Point tile) const {
        double least = INFINITY;
        for (const Point goal : maze_.goals) {
            const auto [near, far] =
                std::minmax({std::abs(goal.x - tile.x), std::abs(goal.y - tile.y)});
            const std::string& name = options_.heuristic;
            const bool is_octile = name == "octile" || (name.empty() && options_.moves == 8);
            least = std::min(least, name == "zero"        ? 0
                                    : name == "chebyshev" ? far
                                    : name == "euclidean"
                                        ? std::hypot(near, far)
                                        : far + near * (is_octile ? std::sqrt(2) - 1 : 1));
        }
        return algorithm_.has_h() ? options_.weight * least : 0;
    }

    void reach(Point tile, Point from, double cost) {
        const std::size_t index = index_of(maze_.grid, tile);
        std::optional<Event>& known = best_[index];
        if (is_taken_[index] ||
            (known && (!algorithm_.weighs_ground || known->exact_g <= cost + 1e-9)))
            return;
        if (known) open_.erase({algorithm_.rank(*known), index});
        const double guess = guess_at(tile);
        known = Event{known ? EventKind::improve : EventKind::open,
                      tile,
                      from,
                      static_cast<int>(std::lround(cost)),
                      static_cast<int>(std::lround(guess)),
                      false,
                      cost,
                      guess};
        open_.emplace(algorithm_.rank(*known), index);
        events_.push_back(*known);
    }

    const Maze& maze_;
    const Terrain& terrain_;
    const Algorithm& algorithm_;
    SolveOptions options_;
    std::vector<Event>& events_;
    std::vector<std::optional<Event>> best_;
    std::vector<bool> is_taken_;
    std::set<std::pair<double, std::size_t>> open_;
};

/// A plain search that could have taken them in that order.
const Algorithm* search_that_fits(const Experiment& experiment, const std::vector<Point>& tiles) {
    for (const char* name : {"bfs", "dijkstra", "astar", "greedy"}) {
        Recording trial{.algorithm = name,
                        .contender = {name, experiment.contender.moves},
                        .terrain = experiment.terrain};
        OrderCheck check(experiment, trial);
        const auto goal = std::ranges::find_first_of(tiles, experiment.maze.goals);
        if (std::none_of(tiles.begin(), goal == tiles.end() ? goal : goal + 1,
                         [&](Point tile) { return check.take(tile).has_value(); }))
            return &trial.about();
    }
    return nullptr;
}

Message review_order(const Experiment& experiment, const std::vector<Point>& tiles,
                     Recording& made) {
    if (made.about().usual_ties.empty())
        fail(
            "an order of visits can be checked against A*, Dijkstra, breadth-first and greedy search");
    OrderCheck check(experiment, made);
    const auto is_goal = [&](Point tile) { return experiment.maze.tile(tile) == Tile::goal; };
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (const std::optional<Message> fault = check.take(tiles[i])) {
            if (const Algorithm* other = search_that_fits(experiment, tiles))
                return say(
                    "The order is right for {}, but not for {}. Your visit {} cannot be right: {}",
                    translated(other->title), translated(made.about().title), i + 1,
                    translated(*fault));
            return say("Your visit {} cannot be right: {}", i + 1, translated(*fault));
        }
        if (is_goal(tiles[i]))
            return say("A right run could take these {} tiles in this order, up to the goal.",
                       i + 1);
    }
    return check.has_nothing_open()
               ? say("A right run: nothing is left open, so there is no route.")
               : say("These {} visits are right so far, but the goal is not among them.",
                     tiles.size());
}

Message review_route(const Experiment& experiment, const std::vector<Point>& tiles,
                     Recording& made) {
    const SolveOptions options = made.contender.options(nullptr);
    judge::Case asked{experiment.maze, made.about().weighs_ground ? made.terrain : Terrain{}};
    if (asked.maze.tile(tiles.back()) == Tile::goal) asked.maze.goals = {tiles.back()};
    const std::optional<judge::Fault> fault = judge::fault_in_route(
        {.moves = options.moves, .is_weighted = !asked.terrain.is_flat()}, asked, tiles);
    const bool is_a_route = !fault || fault->kind == "too-long";
    for (std::size_t i = 0; i < tiles.size() && asked.maze.grid.is_floor(tiles[i]); ++i) {
        made.events.push_back(
            {EventKind::advance, tiles[i], tiles[i > 0 ? i - 1 : 0], static_cast<int>(i)});
        if (!is_a_route && tiles[i] == fault->at) break;
    }
    return fault ? fault->what : say("Your route is as good as any.");
}

}  // namespace

Recording review(const Experiment& experiment) {
    Recording made{.subject = Subject::solver,
                   .algorithm = experiment.contender.algorithm,
                   .before = experiment.maze.tiles(),
                   .after = experiment.maze,
                   .contender = experiment.contender,
                   .terrain = experiment.terrain};
    made.contender.walker = {};
    if (made.algorithm == "auto") made.algorithm = made.contender.algorithm = "astar";
    std::vector<Point> tiles = experiment.theirs;
    if (tiles[0] != experiment.maze.start) tiles.insert(tiles.begin(), experiment.maze.start);
    // A search hops about its frontier, and a route does not.
    const bool is_route =
        std::ranges::adjacent_find(tiles, std::not_fn(are_neighbours)) == tiles.end() &&
        (experiment.maze.tile(tiles.back()) == Tile::goal || tiles.size() > 3);
    made.review =
        is_route ? review_route(experiment, tiles, made) : review_order(experiment, tiles, made);
    return made;
}

bool looks_like_a_search(const Maze& maze, std::span<const Point> places) {
    std::set<std::pair<int, int>> different;
    for (const Point place : places) different.emplace(place.x, place.y);
    return places.size() > 1 && 2 * different.size() > places.size() + 1 &&
           (places[0] == maze.start || are_neighbours(places[0], maze.start));
}

}  // namespace ratrun
