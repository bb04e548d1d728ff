#include <algorithm>
#include <filesystem>
#include <fstream>
#include <span>

#include <igraph.h>

#include "maze/geometry.hpp"
#include "measure.hpp"
#include "qt/sources.hpp"
#include "ratrun/ratrun.hpp"
#include "text/language.hpp"

namespace ratrun::bench {
namespace {

Maze open_square(int side) {
    return {Grid(side, side), {0, 0}, {{side - 1, side - 1}}};
}

/// The textbook search, on a padded array.
class PlainSearch {
public:
    explicit PlainSearch(int side)
        : stride_(side + 2), goal_(side * stride_ + side), used_(stride_ * stride_, 1) {
        for (int y = 1; y <= side; ++y) std::fill_n(&used_[y * stride_ + 1], side, 0);
        route_.resize(used_.size());
        extend(stride_ + 1, 0);
    }

    std::size_t steps = 0;  ///< Of all routes together.

private:
    // NOLINTNEXTLINE(misc-no-recursion): the peer is the textbook form.
    void extend(int at, std::size_t depth) {
        route_[depth] = at;
        if (at == goal_) {
            steps += depth;
            return;
        }
        used_[at] = 1;
        if (used_[at + 1] == 0) extend(at + 1, depth + 1);
        if (used_[at + stride_] == 0) extend(at + stride_, depth + 1);
        if (used_[at - 1] == 0) extend(at - 1, depth + 1);
        if (used_[at - stride_] == 0) extend(at - stride_, depth + 1);
        used_[at] = 0;
    }

    int stride_;
    int goal_;
    std::vector<char> used_;
    std::vector<int> route_;
};

std::size_t steps_listed(const Maze& maze, RouteOrder order, std::size_t most) {
    std::size_t steps = 0;
    list_routes(maze,
                [&](std::span<const Point> route) {
                    steps += route.size() - 1;
                    return --most > 0;
                },
                {order});
    return steps;
}

std::size_t steps_by_igraph(int side) {
    igraph_t graph;
    igraph_vector_int_t sides;
    igraph_vector_int_t routes;
    igraph_vector_int_init_int(&sides, 2, side, side);
    igraph_vector_int_init(&routes, 0);
    igraph_square_lattice(&graph, &sides, 1, false, false, nullptr);
    igraph_get_all_simple_paths(&graph, &routes, 0, igraph_vss_1(side * side - 1), -1, IGRAPH_ALL);
    // Each route is its vertices and then -1.
    const std::size_t steps =
        (routes.end - routes.stor_begin) - 2 * std::count(routes.stor_begin, routes.end, -1);
    igraph_vector_int_destroy(&routes);
    igraph_vector_int_destroy(&sides);
    igraph_destroy(&graph);
    return steps;
}

/// Returns the time of the plain search on 7x7, the yardstick for the machine.
double listing() {
    print_heading({"Every route", "Ratrun", "Peer", "Peer's time", "Ratio"});
    double plain = 0;
    for (const int side : {6, 7}) {
        std::size_t steps = 0;
        const double ours = seconds_of(
            [&] { steps = steps_listed(open_square(side), RouteOrder::depth_first, SIZE_MAX); });
        const std::string name = "open " + spell(side) + "x" + spell(side);
        plain = seconds_of([&] { require(PlainSearch(side).steps == steps, name); });
        print_row({name, duration(ours), "plain depth-first search", duration(plain),
                   times(plain / ours)});
        if (side > 6) continue;
        const double igraph = seconds_of([&] { require(steps_by_igraph(side) == steps, name); });
        print_row({name, duration(ours), "`igraph_get_all_simple_paths`", duration(igraph),
                   times(igraph / ours)});
    }
    return plain;
}

}  // namespace

void routes(const Inputs& inputs) {
    const double yardstick = listing();
    std::vector<std::string> mazes;
    for (const std::string& file : files_in(inputs.routes, ".txt")) {
        if (file.find("/loops-") != std::string::npos || file.find("/cats-") != std::string::npos)
            mazes.push_back(file);
    }
    if (mazes.empty())
        mazes = {"prim:15x15:1:loops=20", "prim:50x50:1:loops=5", "prim:50x50:1:loops=10"};
    for (const int side : {14, 17}) {
        mazes.push_back(scratch_file("open-" + spell(side) + ".txt"));
        std::ofstream file(mazes.back());
        write_maze(file, open_square(side));
    }
    print_heading({"Maze", "Whole `ratrun count`", "Memory", "Plain search of 7x7, against that",
                   "1,000 shortest"});
    for (const std::string& name : mazes) {
        const Cost cost = run_command({"count", name});
        const Maze maze = open_maze(name).maze;
        print_row({std::filesystem::path(name).stem(), duration(cost.seconds),
                   memory(cost.megabytes), times(yardstick / cost.seconds),
                   duration(seconds_of([&] { steps_listed(maze, RouteOrder::length, 1000); }))});
    }
}

}  // namespace ratrun::bench
