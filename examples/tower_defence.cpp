// The paths of a small tower-defence game: 200 walkers of two sizes, on ground that changes every
// frame.

#include <algorithm>
#include <chrono>
#include <iostream>
#include <random>

#include <ratrun/ratrun.hpp>

using ratrun::Point;

namespace {

constexpr int side = 128;
constexpr Point gate{0, 0};
constexpr Point keep{side - 2, side - 2};

struct Walker {
    Point at = gate;
    int body = 1;
    bool is_scout = false;  // the others head for the keep
    std::optional<ratrun::SlicedSearch> search{};
    std::vector<Point> ahead{};  // backwards
};

class Game {
public:
    Game() {
        for (int i = 0; i < side * side; ++i) {
            const Point tile{i % side, i / side};
            mud_.set(tile, 1 + (tile.x / 9 * 7 + tile.y / 7 * 3) % 4);
        }
        // Walkers who share a goal share a map of the way to it.
        for (const int body : {1, 2})
            ways_.emplace_back(solver_.grid(), keep,
                               ratrun::DistanceOptions{.moves = 8, .costs = &mud_, .body = body});
        for (int i = 0; i < 200; ++i)
            walkers_.push_back({.at = {i % 20, i / 20}, .body = 1 + i % 2, .is_scout = i % 20 < 2});
        for (int i = 0; i < 800; ++i) build_or_sell(anywhere());
    }

    void frame() {
        build_or_sell(anywhere());
        const Point puddle = anywhere();
        mud_.set(puddle, 1 + static_cast<double>(dice_() % 6));
        for (ratrun::DistanceMap& way : ways_) way.update(solver_.grid(), puddle);
        for (Walker& walker : walkers_) walker.is_scout ? roam(walker) : march(walker);
    }

    int arrivals = 0;
    int errands = 0;

private:
    Point anywhere() {
        return {static_cast<int>(dice_() % side), static_cast<int>(dice_() % side)};
    }

    void build_or_sell(Point tile) {
        const bool builds = solver_.grid().is_floor(tile);
        const auto stands_on_it = [&](const Walker& walker) {
            const Point in = tile - walker.at;
            return std::min(in.x, in.y) >= 0 && std::max(in.x, in.y) < walker.body;
        };
        if (builds && (std::ranges::any_of(walkers_, stands_on_it) ||
                       solver_.would_cut(tile, gate, keep, {.body = 2})))
            return;
        solver_.set_wall(tile, builds);
        for (ratrun::DistanceMap& way : ways_) way.update(solver_.grid(), tile);
    }

    void march(Walker& walker) {
        walker.at = ways_[walker.body - 1].next(walker.at).value_or(walker.at);
        if (walker.at != keep) return;
        walker.at = gate;
        ++arrivals;
    }

    /// A scout thinks a little each frame, and makes for any tile, even a tower.
    void roam(Walker& walker) {
        if (!walker.ahead.empty() && ratrun::has_line_of_sight(solver_.grid(), walker.at,
                                                               walker.ahead.back(), walker.body)) {
            walker.at = walker.ahead.back();
            walker.ahead.pop_back();
            return;
        }
        walker.ahead.clear();
        if (!walker.search)
            walker.search.emplace(
                solver_, walker.at, anywhere(),
                ratrun::SolveOptions{
                    .moves = 8, .costs = &mud_, .body = walker.body, .nearest = true});
        if (!walker.search->advance(100)) return;
        if (const auto& route = walker.search->route())
            walker.ahead.assign(route->points.rbegin(), route->points.rend());
        walker.search.reset();
        ++errands;
    }

    std::mt19937 dice_{1};
    ratrun::Costs mud_{side, side};
    ratrun::Solver solver_{ratrun::Grid(side, side)};
    std::vector<ratrun::DistanceMap> ways_;
    std::vector<Walker> walkers_;
};

}  // namespace

int main() try {
    using Clock = std::chrono::steady_clock;
    Game game;
    std::vector<double> milliseconds(2000);
    for (double& taken : milliseconds) {
        const Clock::time_point began = Clock::now();
        game.frame();
        taken = std::chrono::duration<double, std::milli>(Clock::now() - began).count();
    }
    std::ranges::sort(milliseconds);
    std::cout << game.arrivals << " arrivals and " << game.errands << " errands. A frame: median "
              << milliseconds[1000] << " ms, 99th percentile " << milliseconds[1980] << " ms\n";
    return game.arrivals > 0 && game.errands > 0 ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 2;
}
