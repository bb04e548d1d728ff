#include "peers.hpp"

#include <memory>
#include <random>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include "maze/geometry.hpp"
#include "maze/grid_bits.hpp"
#include "search/ground_rules.hpp"

namespace ratrun::bench {
namespace {

/// Whole numbers serve four moves at one cost, and are faster.
template <class Cost>
class BoostSearch {
public:
    BoostSearch(const Grid& grid, int moves, const Costs* costs)
        : grid_(grid),
          cheapest_(costs != nullptr ? costs->lower_bound() : 1),
          moves_(moves),
          vertex_of_(area(grid)) {
        GridBits::for_each(grid, [&](Point p) {
            vertex_of_[index_of(grid, p)] = places_.size();
            places_.push_back(p);
        });
        std::vector<std::pair<Vertex, Vertex>> edges;
        const GroundRules rules(grid, moves, costs, "never");
        for (const Point p : places_) {
            rules.for_each_move(p, [&](int way, Point next) {
                edges.emplace_back(vertex(p), vertex(next));
                weights_.push_back(rules.plain(rules.cost(way, next)));
            });
        }
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), places_.size());
        parents_.resize(places_.size());
        g_.resize(places_.size());
        f_.resize(places_.size());
        colours_.resize(places_.size());
    }

    double operator()(Point start, Point goal) {
        try {
            boost::astar_search(
                graph_, vertex(start), [&](Vertex at) { return guess(places_[at], goal); },
                boost::visitor(StopAt{{}, vertex(goal)})
                    .predecessor_map(parents_.data())
                    .distance_map(g_.data())
                    .rank_map(f_.data())
                    .color_map(colours_.data())
                    .weight_map(weight_map()));
        } catch (const Arrived&) {
            std::vector<Point> route{goal};
            for (Vertex at = vertex(goal); at != parents_[at]; at = parents_[at])
                route.push_back(places_[parents_[at]]);
            std::ranges::reverse(route);
            return route.front() == start ? g_[vertex(goal)] : -1;
        }
        return -1;
    }

private:
    using Vertex = std::uint32_t;
    using Graph =
        boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                           boost::no_property, Vertex, Vertex>;

    struct Arrived {};
    struct StopAt : boost::default_astar_visitor {
        Vertex goal;
        void examine_vertex(Vertex at, const Graph& /*graph*/) const {
            if (at == goal) throw Arrived{};
        }
    };

    [[nodiscard]] Vertex vertex(Point p) const { return vertex_of_[index_of(grid_, p)]; }

    [[nodiscard]] Cost guess(Point from, Point goal) const {
        if constexpr (std::is_integral_v<Cost>) return manhattan(from, goal);
        const int diagonals =
            moves_ == 8 ? std::min(std::abs(from.x - goal.x), std::abs(from.y - goal.y)) : 0;
        return cheapest_ * (manhattan(from, goal) - (2 - std::numbers::sqrt2) * diagonals);
    }

    [[nodiscard]] auto weight_map() const {
        if constexpr (std::is_integral_v<Cost>) {
            return boost::static_property_map<int>(1);
        } else {
            return boost::make_iterator_property_map(weights_.data(),
                                                     get(boost::edge_index, graph_));
        }
    }

    Grid grid_;
    double cheapest_;
    int moves_;
    std::vector<double> weights_;
    std::vector<Vertex> vertex_of_;
    std::vector<Point> places_;
    Graph graph_;
    std::vector<Vertex> parents_;
    std::vector<Cost> g_;
    std::vector<Cost> f_;
    std::vector<boost::default_color_type> colours_;
};

}  // namespace

Finder boost_finder(const Grid& grid, int moves, const Costs* costs) {
    if (moves == 4 && costs == nullptr) return BoostSearch<int>(grid, moves, costs);
    return BoostSearch<double>(grid, moves, costs);
}

Finder tcod_finder(const Grid& grid) {
    const std::shared_ptr<TCOD_Map> map(TCOD_map_new(grid.width(), grid.height()), TCOD_map_delete);
    GridBits::for_each(grid,
                       [&](Point p) { TCOD_map_set_properties(map.get(), p.x, p.y, true, true); });
    const std::shared_ptr<TCOD_Path> path(TCOD_path_new_using_map(map.get(), 0), TCOD_path_delete);
    return [map, path](Point start, Point goal) -> double {
        if (!TCOD_path_compute(path.get(), start.x, start.y, goal.x, goal.y)) return -1;
        std::vector<Point> route{start};
        for (Point at; TCOD_path_walk(path.get(), &at.x, &at.y, false);) route.push_back(at);
        return static_cast<double>(route.size() - 1);
    };
}

std::size_t textbook_prim(int side) {
    std::mt19937 dice(1);
    const auto below = [&](std::size_t bound) {
        return std::uniform_int_distribution<std::size_t>(0, bound - 1)(dice);
    };
    const int tiles = 2 * side + 1;
    std::vector<std::vector<int>> wall(tiles, std::vector<int>(tiles, 1));
    std::vector<Point> checklist{{1, 1}};
    wall[1][1] = 0;
    std::size_t floor = 1;
    while (!checklist.empty()) {
        const std::size_t pick = below(checklist.size());
        const Point cell = checklist[pick];
        std::vector<Point> unvisited;
        for (const Point step : directions) {
            const Point next = cell + step + step;
            if (next.x > 0 && next.y > 0 && next.x < tiles && next.y < tiles &&
                wall[next.y][next.x] == 1)
                unvisited.push_back(next);
        }
        if (unvisited.empty()) {
            checklist[pick] = checklist.back();
            checklist.pop_back();
            continue;
        }
        const Point next = unvisited[below(unvisited.size())];
        wall[next.y][next.x] = wall[(cell.y + next.y) / 2][(cell.x + next.x) / 2] = 0;
        checklist.push_back(next);
        floor += 2;
    }
    return floor;
}

}  // namespace ratrun::bench
