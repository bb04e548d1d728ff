#include "draw/tiles.hpp"
#include "flows/tab.hpp"

namespace {

using testing::HasSubstr;

/// A maze of blocks, 10 pixels each, that the canvas shows pixel for pixel.
class PictureScreen : public InApp {
protected:
    void open_picture_of(const Grid& grid) {
        app.files().offer(host.picture_of(grid));
        wait();
        drawn("picture", {10.0 * grid.width(), 10.0 * grid.height()});
    }

    void stroke(std::initializer_list<Vec> places) {
        drag("picture", places);
        wait();
    }

    static std::string verdict_on(const Maze& known) {
        return "Fewest steps: " + std::to_string(fewest_steps(known)) + "\n";
    }

    Maze maze = generate({9, 7, 4});
};

TEST_F(PictureScreen, ShowsTheWayAndTakesOtherEnds) {
    open_picture_of(maze.grid);
    EXPECT_THAT(shown(), HasSubstr(verdict_on(maze)));
    stroke({{55, 35}});
    EXPECT_THAT(shown(), HasSubstr("Now tap the goal."));
    stroke({{175, 15}});
    EXPECT_THAT(shown(), HasSubstr(verdict_on({maze.grid, {5, 3}, {{17, 1}}})));
    use("undo");
    use("undo");
    EXPECT_THAT(shown(), HasSubstr(verdict_on(maze)));
    host.destination = "solved.png";
    use("save");
    EXPECT_EQ(host.written.size(), 1);
    use("play-it");
    EXPECT_EQ(game.stage().level->maze.grid, maze.grid);
}

TEST_F(PictureScreen, AWallCanBeRubbedOut) {
    const Point gap = solve(maze).value_or(Route{}).points.at(9);
    Grid blocked = maze.grid;
    blocked.set_wall(gap);
    open_picture_of(blocked);
    EXPECT_THAT(shown(), HasSubstr("There is no way through."));
    use("rub-out");
    stroke({{10.0 * gap.x + 5, 10.0 * gap.y + 5}});
    EXPECT_THAT(shown(), HasSubstr(verdict_on(maze)));
}

TEST_F(PictureScreen, CorrectionsOutliveAReloadAndAnotherPicture) {
    open_picture_of(maze.grid);
    stroke({{55, 35}});
    stroke({{175, 15}});
    const std::string corrected = verdict_on({maze.grid, {5, 3}, {{17, 1}}});
    open_picture_of(generate({9, 7, 5}).grid);
    EXPECT_THAT(shown(), testing::Not(HasSubstr(corrected)));
    use("my-things");
    use("open-1");
    EXPECT_THAT(shown(), HasSubstr(corrected));
    open_picture_of(maze.grid);
    EXPECT_EQ(app.records().list(folders::pictures).size(), 2);
    EXPECT_THAT(reloaded()->shown(), HasSubstr(corrected));
}

TEST_F(PictureScreen, AStrayTapIsNotKeptAndAWallCountsAnywhere) {
    open_picture_of(maze.grid);
    stroke({{55, 35}});
    EXPECT_THAT(reloaded()->shown(), HasSubstr(verdict_on(maze)));
    for (int step = 4; step < 8; ++step) {
        use("reset");
        use("add-wall");
        const Route route = solve(maze).value();
        const Vec middle = centre(route.points.at(step)) * 10;
        const Vec along = vec(route.points.at(step + 1) - route.points.at(step));
        drawn("picture", {190, 150});
        stroke({middle + along * 4 + Vec{along.y, along.x} * 8,
                middle + along * 4 - Vec{along.y, along.x} * 8});
        EXPECT_THAT(shown(), HasSubstr("There is no way through.")) << step;
    }
}

TEST_F(PictureScreen, APinIsDraggedASwipeIsNoTapAndTheWayComesInStretches) {
    open_picture_of(maze.grid);
    stroke({{15, 15}, {35, 25}, {55, 35}});
    const Maze moved{maze.grid, {5, 3}, maze.goals};
    EXPECT_THAT(shown(), HasSubstr(verdict_on(moved)));
    stroke({{95, 75}, {120, 75}});
    EXPECT_THAT(shown(), HasSubstr(verdict_on(moved)));
    use("by-stretches", {1});
    for (int stretch = 1; stretch < 8; ++stretch) {
        EXPECT_THAT(shown(), HasSubstr("Here is the way so far."));
        use("next-stretch");
    }
    EXPECT_THAT(shown(), HasSubstr(verdict_on(moved)));
    use("play-it");
    EXPECT_EQ(game.stage().par, fewest_steps(moved));
}

TEST_F(PictureScreen, SaysWhereThereIsNoMaze) {
    open_picture_of(Grid(20, 20));
    EXPECT_THAT(shown(), HasSubstr("No maze was found."));
}

}  // namespace
