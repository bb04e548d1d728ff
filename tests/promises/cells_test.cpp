#include <gmock/gmock.h>

#include "ratrun/ratrun.hpp"

namespace ratrun {
namespace {

TEST(PromisedCells, AProgramWithCostsAndDistancesOnHexagonsStillBuildsAndRuns) {
    CellMaze maze({GridKind::hex, 2, 2});
    maze.join({0, 0}, {1, 0});
    maze.join({1, 0}, {1, 1});
    maze.join({0, 0}, {0, 1});
    maze.join({0, 1}, {1, 1});
    maze.goal = {1, 1};
    Costs costs(2, 2);
    costs.set({1, 0}, 5);
    EXPECT_EQ(cost_of_cell_route(solve_cells(maze, {.costs = &costs}).value(), &costs), 2);
    EXPECT_EQ(DistanceMap(maze, {.costs = &costs}).next({0, 0}), (Point{0, 1}));
}

TEST(PromisedChoices, ADoubtOffersTheOptionsThatSettleIt) {
    const char* text = "#.#.#.#\n#.....#\n#######";
    const std::vector<Message> notes = read_maze(text, {.need_ends = false}).notes;
    const Choice choice = notes.at(0).choices.at(0);
    EXPECT_EQ(choice.option + '=' + choice.value, "ends=");
    EXPECT_TRUE(read_maze("S.G", {.ignore_marks = true}).maze.goals.empty());
}

}  // namespace
}  // namespace ratrun
