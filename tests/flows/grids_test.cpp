#include <sstream>

#include "draw/cell_shapes.hpp"
#include "flows/tab.hpp"
#include "game/headings.hpp"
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
        const Point heading = heading_to(maze, at, next);
        std::vector<Key> both;
        if (heading.x != 0) both.push_back({.symbol = heading.x > 0 ? keys::right : keys::left});
        if (heading.y != 0) both.push_back({.symbol = heading.y > 0 ? keys::down : keys::up});
        for (const Key& key : both) app.press(key);
        for (const Key& key : both) app.release(key);
    }
};
INSTANTIATE_TEST_SUITE_P(Grids, OnEveryGrid, testing::Values("hex", "triangle", "round", "weave"));

TEST_P(OnEveryGrid, ArrowsWinAtPar) {
    open(code);
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        press_towards(route.points[i - 1], route.points[i]);
        ASSERT_EQ(app.game().state().hero, route.points[i]) << i;
    }
    wait(2);
    EXPECT_EQ(app.model().status, "won");
    EXPECT_THAT(shown(), HasSubstr("Perfect"));
}

TEST_P(OnEveryGrid, WithTheStarsGivenUpAClickOrATapOnTheCheeseWalksThere) {
    for (const auto held : {Pointer::Held::main_button, Pointer::Held::finger}) {
        open(code);
        use("hint");
        use("go-ahead");
        drag("board", {place_of(drawn("board"), "goal")}, held);
        wait(20);
        EXPECT_EQ(app.game().attempt().states().size(), route.points.size());
        EXPECT_EQ(app.model().status, "won");
    }
}

TEST_P(OnEveryGrid, SwipesWinAndOneMoreChangesNothing) {
    open(code);
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        const Vec way = vec(heading_to(maze, route.points[i - 1], route.points[i])) * 30;
        drag("board", {{300, 300}, Vec{300, 300} + way}, Pointer::Held::finger);
    }
    drag("board", {{300, 300}, {340, 300}}, Pointer::Held::finger);
    EXPECT_EQ(app.model().status, "won");
    EXPECT_EQ(app.game().score().steps, route.steps());
}

TEST_P(OnEveryGrid, TheGameInHandIsSavedWithItsHelp) {
    open(code);
    use("hint");
    use("go-ahead");
    use("restart");
    for (std::size_t i = 1; i < 3; ++i) press_towards(route.points[i - 1], route.points[i]);
    const SavedGame saved =
        progress_from_json(to_json({.in_hand = SavedGame{app.game().stage(),
                                                         app.game().attempt().moves(),
                                                         {},
                                                         app.game().score().help}}))
            .in_hand.value();
    EXPECT_EQ(saved.stage.level->maze.as_cells(), maze);
    EXPECT_EQ(saved.moves, app.game().attempt().moves());
    EXPECT_EQ(saved.help, Help::hint);

    app.guarded([this] { app.go_to("title"); });
    use("play");
    EXPECT_EQ(app.game().state().hero, route.points[2]);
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
        progress.in_hand->stage.level = std::make_shared<const Level>(Level{changed});
        EXPECT_FALSE(salvage_progress(to_json(progress)).is_whole) << bit;
    }
}

TEST_P(OnEveryGrid, EveryPassageHasAHeadingThatTakesIt) {
    const AnyMaze dense =
        generate_any({.width = 14, .height = 14, .seed = 2, .loops = 70, .grid = GetParam()});
    dense.lattice().for_each([&](Point cell) {
        dense.for_each_way(cell, [&](Point next) {
            EXPECT_EQ(place_towards(dense, cell, heading_to(dense, cell, next)), next);
        });
    });
}

TEST_P(OnEveryGrid, TheExitsAndTheHintAreSpokenAndAutoWalkWins) {
    open(code);
    use("hint");
    use("go-ahead");
    wait(1);
    EXPECT_THAT(app.model().spoken,
                testing::ContainsRegex("Open: (Up|Down|Left|Right).*Next: (Up|Down|Left|Right)"));
    use("auto_walk");
    wait(30);
    EXPECT_EQ(app.model().status, "won");
    EXPECT_EQ(app.game().score().steps, route.steps());
}

TEST_P(OnEveryGrid, TheLabDrawsWallsAndCostsAndKeepsThem) {
    Sketch sketch(maze);
    const std::size_t at = GetParam() == std::string("weave") ? 0 : 2;
    const Point a = route.points[at];
    const Point b = route.points[at + 1];
    ASSERT_TRUE(sketch.draw(a, b, true));
    EXPECT_EQ(sketch.maze().exits(a), AnyMaze(maze).exits(a) - 1);
    EXPECT_TRUE(has_sound_passages(*sketch.maze().cells));
    ASSERT_TRUE(sketch.paint(b, b, 7));
    const OpenedMaze kept =
        open_source({"drawing", code_or_text(sketch.name(), sketch.maze(), sketch.terrain())});
    EXPECT_EQ(kept.maze, sketch.maze());
    EXPECT_EQ(kept.terrain(), sketch.terrain());
    ASSERT_TRUE(sketch.draw(a, b, false));
    EXPECT_EQ(sketch.maze(), AnyMaze(maze));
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
    EXPECT_EQ(read_graph(text.str()).first, maze);
}

}  // namespace
