#include "flows/links.hpp"
#include "flows/tab.hpp"
#include "ratrun/text.hpp"

namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Lessons : public InApp {
protected:
    std::string outcome(const char* view) {
        press({keys::end});
        return app.find(view)->name;
    }

    void choose(const char* id, const std::string& title) {
        const std::vector<std::string>& items = app.find(id)->items;
        use(id, {static_cast<int>(std::ranges::find(items, title) - items.begin())});
    }

    std::string page_text(int page) {
        RecordingCanvas canvas(host.graphics(), 0);
        std::get<Document>(host.written.back().content).draw(canvas, page);
        return joined(words_on(canvas), "|");
    }
};

TEST_F(Lessons, EachMakesItsPoint) {
    follow("lab?lesson=swamp");
    EXPECT_THAT(outcome("view"), HasSubstr("Cost 28: 133.3% above the cheapest, 12."));
    EXPECT_THAT(outcome("rival-view"), HasSubstr("Cost 12: the cheapest."));
    follow("lab?lesson=trap");
    EXPECT_THAT(outcome("view"), HasSubstr("above the shortest, 14."));
    EXPECT_THAT(outcome("rival-view"), HasSubstr("Length 14: the shortest."));
    follow("lab?lesson=overestimate");
    EXPECT_THAT(outcome("view"),
                AllOf(HasSubstr(": the cheapest"), Not(HasSubstr("overestimates"))));
    EXPECT_THAT(outcome("rival-view"), AllOf(HasSubstr("H overestimates"), HasSubstr("% above")));
    follow("lab?lesson=ties");
    EXPECT_THAT(outcome("view"), HasSubstr("expanded: 14."));
    EXPECT_THAT(outcome("rival-view"), HasSubstr("expanded: 54."));
    follow("lab?lesson=diagonals");
    EXPECT_THAT(outcome("view"), HasSubstr("Length 13"));
    EXPECT_THAT(outcome("rival-view"), HasSubstr("Cost 11.24: the cheapest"));
    choose("rival-heuristic", "Manhattan");
    EXPECT_THAT(shown(), HasSubstr("H overestimates: at "));
    follow("lab?lesson=every-route");
    press({keys::end});
    EXPECT_THAT(shown(), HasSubstr("Routes: " + count_routes(app.sketch().maze()).routes));
}

TEST_F(Lessons, EachTaskWaitsUntilItIsDoneAndCanBeDone) {
    const auto run = [this] { press({keys::end}); };
    const auto set = [this](const char* id, const char* title) {
        return Act([=, this] { choose(id, title); });
    };
    const auto edit = [this](const std::function<void(Sketch&)>& change) {
        return Act([=, this] {
            change(app.sketch());
            press({'Z'}, {.control = true});
            press({'Y'}, {.control = true});
            wait();
        });
    };
    const auto wall = [&](Point from, Point to, bool is_wall = true) {
        return edit([=](Sketch& sketch) { sketch.draw(from, to, is_wall); });
    };
    const std::map<std::string_view, std::vector<Act>> solutions{
        {"swamp",
         {run, edit([](Sketch& sketch) { sketch.paint({0, 2}, {8, 2}, 1); }), set("solver", "A*")}},
        {"trap",
         {run, wall({0, 2}, {10, 2}, false), [this] { press({'Z'}, {.control = true}), wait(); }}},
        {"overestimate", {run, set("rival-weight", "H × 1"), set("rival-weight", "H × 0.5")}},
        {"ties", {run, set("rival-ties", "Newest first"), edit([](Sketch& sketch) {
                      sketch.draw({2, 0}, {2, 4}, true), sketch.draw({5, 1}, {5, 5}, true);
                  })}},
        {"diagonals",
         {run, set("rival-heuristic", "Manhattan"), set("rival-heuristic", "Euclidean")}},
        {"every-route",
         {[this] { press({keys::page_down, keys::page_down, keys::page_down}); }, run,
          edit([](Sketch& sketch) {
              sketch.draw({1, 0}, {1, 2}, true), sketch.draw({2, 2}, {2, 2}, true);
          })}},
        {"astar", {run, set("rival-heuristic", "Zero"), [&, this] {
                       choose("rival-heuristic", "Manhattan"), wall({9, 0}, {9, 7})();
                   }}}};
    for (const Lesson& lesson : lessons()) {
        follow("lab?lesson=" + std::string(lesson.name));
        for (const Act& solve_task : solutions.at(lesson.name)) {
            EXPECT_EQ(app.find("next-task"), nullptr) << app.find("lesson-text")->text;
            solve_task();
            use("next-task");
        }
        EXPECT_EQ(app.find("lesson-text"), nullptr) << lesson.name;
    }
}

TEST_F(Lessons, TheLabOpensOnGroundWhereTheSearchesDiffer) {
    follow("lab");
    EXPECT_THAT(app.find("view")->name, HasSubstr("the cheapest."));
    EXPECT_EQ(app.find("heuristic")->items.at(app.find("heuristic")->value), "Manhattan");
    use("tab-2");
    EXPECT_THAT(app.find("rival-view")->name, HasSubstr("above the cheapest"));
}

TEST_F(Lessons, PaintChangesTheSearchAtOnceAndGoesIntoLinksAndFiles) {
    follow("lab?lesson=swamp");
    EXPECT_FALSE(link_to_screen(app).options.contains("maze"));
    use("brush-swamp");
    drawn("view");
    drag("view", {{450, 280}, {20, 280}, {880, 280}});
    wait();
    EXPECT_THAT(app.find("view")->name, HasSubstr("Cost 8: the cheapest"));

    const Maze maze = app.sketch().maze();
    const Terrain painted = app.sketch().terrain();
    const std::string link = link_to_screen(app).text();
    host.destination = "swamp.txt";
    use("save");
    Tab elsewhere;
    elsewhere.follow(link);
    EXPECT_TRUE(elsewhere.app.sketch().shows(maze, painted));
    follow("lab?lesson=ties");
    EXPECT_TRUE(app.sketch().terrain().is_flat());
    follow(link);
    EXPECT_TRUE(app.sketch().shows(maze, painted));

    const auto saved = std::get<std::string>(host.written.at(0).content);
    follow("lab?lesson=ties");
    host.file = {"swamp.txt", saved};
    use("open");
    EXPECT_TRUE(app.sketch().shows(maze, painted));
    EXPECT_EQ(read_maze(saved).maze, maze);
    EXPECT_EQ(Terrain::of(read_costs(saved).costs), painted);
}

TEST_F(Lessons, FourSearchesAndTheDistanceMapSurviveALink) {
    follow("lab?lesson=swamp");
    use("searches", {4});
    choose("fourth", "A*");
    choose("fourth-moves", "8 moves");
    use("distances", {1});
    const std::string link = link_to_screen(app).text();
    follow("lab?lesson=ties");
    follow(link);
    EXPECT_THAT(app.find("fourth-view")->name, HasSubstr("A*, 8 moves"));
    EXPECT_THAT(words_on(drawn("view")), AllOf(Contains("12"), Contains("next step")));
}

TEST_F(Lessons, TheQuizHidesTheOpenListAndExplainsAMistake) {
    follow("lab?maze=level:1&tab=search&quiz=1");
    EXPECT_THAT(shown(),
                AllOf(HasSubstr("Which tile is taken next?"), Not(HasSubstr("Open list"))));
    const auto pick = [&](const std::string& tile) {
        wait(1);
        for (int i = 0; app.find("pick-" + spell(i)) != nullptr; ++i) {
            if (app.find("pick-" + spell(i))->text == tile) return use("pick-" + spell(i));
        }
        ADD_FAILURE() << tile;
    };
    for (const char* tile : {"0,1", "0,2", "0,3", "1,3", "2,3"}) pick(tile);
    EXPECT_THAT(shown(), HasSubstr("5 of 5"));
    follow("lab?lesson=swamp&tab=search&algorithm=dijkstra&quiz=1");
    pick("1,2");
    pick("2,2");
    EXPECT_THAT(shown(), HasSubstr("2,2 has G = 6; another open tile has less."));
}

TEST_F(Lessons, HomeworkHasItsAnswersOnlyOnTheSecondSheet) {
    follow("lab?maze=level:1&tab=search");
    host.destination = "work.pdf";
    use("homework");
    use("save-homework");
    EXPECT_THAT(page_text(0), AllOf(HasSubstr("|G|H|F|Parent|1|2|3|"), Not(HasSubstr("shortest"))));
    EXPECT_THAT(page_text(1), HasSubstr("|1|0,0|0|6|6|–|2|0,1|1|5|6|0,0|"));
    open("prim:30x30:1");
    use("homework");
    EXPECT_THAT(shown(), HasSubstr("up to 20x20 tiles"));
}

TEST_F(Lessons, HomeworkStatesItsRulesAndLeavesOutTheDistanceMap) {
    host.destination = "work.pdf";
    std::vector<std::string> keys;
    for (const char* distances : {"0", "1"}) {
        follow(std::string("lab?maze=level:1&tab=search&moves=8&heuristic=euclidean&distances=") +
               distances);
        use("homework");
        use("save-homework");
        keys.push_back(page_text(1));
    }
    EXPECT_EQ(keys[0], keys[1]);
    EXPECT_THAT(keys[0], AllOf(HasSubstr("√2"), HasSubstr("√(x²")));
}

TEST_F(Lessons, AStillAndAnAnimationHaveThePseudocodeAndTheOpenList) {
    follow("lab?maze=level:1&tab=search&step=4");
    host.destination = "step.svg";
    use("export");
    EXPECT_THAT(page_text(0), AllOf(HasSubstr("Open list (2)"), HasSubstr("F = 1 + 5 = 6"),
                                    HasSubstr("If it is the goal, stop")));
    host.destination = "run.gif";
    use("export");
    const int frames = std::get<Document>(host.written.back().content).pages;
    EXPECT_EQ(frames, app.find("timeline")->most);
    EXPECT_THAT(page_text(frames - 1), HasSubstr("Length 6: the shortest"));
}

}  // namespace
