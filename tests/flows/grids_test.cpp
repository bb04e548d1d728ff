#include <sstream>

#include "draw/cell_shapes.hpp"
#include "flows/play/cell_steering.hpp"
#include "flows/tab.hpp"
#include "game/cell_game.hpp"
#include "maze/geometry.hpp"
#include "open/graph_file.hpp"

namespace {

using testing::HasSubstr;

class OnEveryGrid : public InApp, public testing::WithParamInterface<const char*> {
protected:
    const std::string code = std::string("wilson:6x6:3:loops=10:grid=") + GetParam();
    const CellMaze maze = generate_cells(parse_code(code));
    const Route route = solve_cells(maze).value();

    /// The one arrow, or the two at once, that lead to the next cell.
    void press_towards(Point at, Point next) {
        const std::array arrows{keys::right, keys::down, keys::left, keys::up};
        const auto taken = passages_for_arrows(maze, at);
        if (const auto arrow = std::ranges::find(taken, std::optional(next)) - taken.begin();
            arrow < 4)
            return press({arrows.at(arrow)});
        const Vec way = centre(maze.grid(), next) - centre(maze.grid(), at);
        const std::array both{Key{.symbol = way.x > 0 ? keys::right : keys::left},
                              Key{.symbol = way.y > 0 ? keys::down : keys::up}};
        for (const Key& key : both) app.press(key);
        for (const Key& key : both) app.release(key);
    }
};
INSTANTIATE_TEST_SUITE_P(Grids, OnEveryGrid, testing::Values("hex", "triangle", "round", "weave"));

TEST_P(OnEveryGrid, ArrowsWinAtPar) {
    open(code);
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        press_towards(route.points[i - 1], route.points[i]);
        ASSERT_EQ(app.cell_game()->hero(), route.points[i]) << i;
    }
    wait(2);
    EXPECT_EQ(app.model().status, "won");
    EXPECT_THAT(shown(), HasSubstr("Perfect"));
}

TEST_P(OnEveryGrid, AClickOrATapOnTheCheeseWalksThere) {
    for (const auto held : {Pointer::Held::main_button, Pointer::Held::finger}) {
        open(code);
        drag("board", {place_of(drawn("board"), "goal")}, held);
        wait(20);
        EXPECT_EQ(app.cell_game()->walked().size(), route.points.size());
        EXPECT_EQ(app.model().status, "won");
    }
}

TEST_P(OnEveryGrid, TheGameInHandIsSavedWithItsHelp) {
    open(code);
    use("hint");
    use("restart");
    for (std::size_t i = 1; i < 3; ++i) press_towards(route.points[i - 1], route.points[i]);
    const SavedGame saved =
        progress_from_json(to_json({.in_hand = app.cell_game()->saved(host.time)})).in_hand.value();
    EXPECT_EQ(*saved.stage.cells, maze);
    EXPECT_EQ(saved.walked, std::vector(route.points.begin(), route.points.begin() + 3));
    EXPECT_EQ(saved.help, Help::hint);

    app.guarded([this] { app.go_to(Page::title); });
    use("play");
    EXPECT_EQ(app.cell_game()->walked(), saved.walked);
    for (std::size_t i = 3; i < route.points.size(); ++i)
        press_towards(route.points[i - 1], route.points[i]);
    EXPECT_EQ(app.model().status, "won");
    EXPECT_TRUE(app.shelf().games().empty());
}

TEST_P(OnEveryGrid, ASaveWithAnyBitOfACellChangedIsDamaged) {
    Progress progress{.in_hand = SavedGame{{.par = 1}}};
    for (std::size_t bit = 0; bit < 8 * maze.grid().count(); ++bit) {
        CellMaze changed = maze;
        CellBits::all(changed)[bit / 8] ^= 1U << bit % 8;
        progress.in_hand->stage.cells = std::make_shared<const CellMaze>(changed);
        EXPECT_FALSE(salvage_progress(to_json(progress)).is_whole) << bit;
    }
}

TEST_P(OnEveryGrid, TheLabSearchesAndCounts) {
    open(code);
    use("lab");
    press({keys::end});
    wait(1);
    EXPECT_THAT(shown(), HasSubstr("the route is complete"));
    press({'5'});
    wait(1);
    EXPECT_THAT(shown(), HasSubstr("Routes: " + count_cell_routes(maze).routes));
}

TEST_P(OnEveryGrid, PrimMakesTheSameMazeWhenWatched) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        GenerateOptions recipe{.width = 13, .height = 13, .seed = seed, .grid = GetParam()};
        const CellMaze unwatched = generate_cells(recipe);
        int events = 0;
        recipe.observer = [&](const Event&) { ++events; };
        EXPECT_EQ(generate_cells(recipe), unwatched);
        EXPECT_GT(events, 169);
    }
}

TEST_P(OnEveryGrid, ItsGraphReadsBack) {
    std::ostringstream text;
    write_graph(text, maze);
    EXPECT_EQ(read_graph(text.str()), maze);
}

}  // namespace
