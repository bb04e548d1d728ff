#include "maps.hpp"

#include <filesystem>

#include "maze/lattice.hpp"
#include "maze/random.hpp"
#include "qt/disk.hpp"
#include "qt/sources.hpp"
#include "ratrun/generate.hpp"

namespace ratrun::bench {
namespace {

constexpr std::size_t most_queries = 1000;

Map map_from(const std::string& file) {
    Map map{std::filesystem::path(file).stem(), open_maze(file, {.need_ends = false}).maze};
    const std::vector<Scenario> all = read_scenarios(read_file(file + ".scen"), map.maze);
    const std::size_t count = std::min(most_queries, all.size());
    for (std::size_t i = 0; i < count; ++i) map.queries.push_back(all[i * all.size() / count]);
    return map;
}

Map made_map(const char* name, const std::function<bool(Point)>& is_wall) {
    constexpr int side = 511;
    Map map{name, {Grid(side, side)}};
    for (int i = 0; i < side * side; ++i)
        map.maze.grid.set_wall({i % side, i / side}, is_wall({i % side, i / side}));
    Random random(1);
    const Grid joined = reachable_from(map.maze.grid, {1, 1});
    const auto floor_tile = [&] {
        Point p{-1, -1};
        while (joined.is_wall(p))
            p = {static_cast<int>(random.below(side)), static_cast<int>(random.below(side))};
        return p;
    };
    while (map.queries.size() < most_queries) map.queries.push_back({floor_tile(), floor_tile()});
    return map;
}

std::vector<Map> made_maps() {
    const Grid fine = generate({255, 255, 1, "backtracker"}).grid;
    const auto widened = [](int tile) { return tile / 34 * 2 + (tile % 34 == 0 ? 0 : 1); };
    const Grid coarse = generate({15, 15, 1, "backtracker"}).grid;
    Random random(1);
    return {
        made_map("corridors", [&](Point p) { return fine.is_wall(p); }),
        made_map("rooms", [&](Point p) { return coarse.is_wall({widened(p.x), widened(p.y)}); }),
        made_map("scattered", [&](Point p) { return random.below(10) == 0 && p.y != 1; })};
}

}  // namespace

std::vector<Map> maps_of(const Inputs& inputs) {
    std::vector<Map> maps;
    for (const std::string& file : files_in(inputs.maps, ".map")) maps.push_back(map_from(file));
    return maps.empty() ? made_maps() : maps;
}

}  // namespace ratrun::bench
