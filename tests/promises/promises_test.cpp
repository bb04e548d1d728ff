// What releases have promised. The files beside this one are only ever added to.

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <set>
#include <span>
#include <sstream>

#include "files/open_maze.hpp"
#include "files/save_file.hpp"
#include "game/campaign.hpp"
#include "maze/cell_bits.hpp"
#include "maze/fingerprint.hpp"
#include "support/app.hpp"

namespace ratrun {
namespace {

class Promises : public InScratchFolder {
protected:
    static QString promised(const char* name) {
        return QString::fromStdString(get(RATRUN_SOURCE "/tests/promises/" + QString(name)));
    }
};

TEST_F(Promises, EachCodeAndLevelGivesItsMaze) {
    std::set<std::string> algorithms;
    for (const QString& line : promised("mazes.txt").split('\n', Qt::SkipEmptyParts)) {
        const Level level = open_maze(line.section(' ', 0, 0)).level();
        // The cats count too: they are hashed as more goals.
        Maze all = level.maze;
        for (const auto& cats : {level.sleepers, level.hunters})
            all.goals.insert(all.goals.end(), cats.begin(), cats.end());
        for (const Beat& beat : level.patrols)
            all.goals.insert(all.goals.end(), beat.begin(), beat.end());
        EXPECT_EQ(
            line.toStdString(),
            (line.section(' ', 0, 0) + ' ' + QString::number(fingerprint(all), 16)).toStdString());
        algorithms.insert(line.section(':', 0, 0).toStdString());
    }
    EXPECT_THAT(algorithms, testing::IsSupersetOf(generator_names()));
}

TEST_F(Promises, EachCodeOfAnotherGridGivesItsMaze) {
    std::set<std::string> grids;
    for (const QString& line : promised("cells.txt").split('\n', Qt::SkipEmptyParts)) {
        const GenerateOptions recipe = parse_code(line.section(' ', 0, 0).toStdString());
        EXPECT_EQ(line.toStdString(),
                  to_code(recipe) + ' ' +
                      QString::number(fingerprint(generate_cells(recipe)), 16).toStdString());
        grids.insert(recipe.grid);
    }
    EXPECT_THAT(grids, testing::IsSupersetOf(grid_names()));
}

TEST_F(Promises, ASaveOfVersionOneOpensWhole) {
    put("save.json", promised("save-1.json").toStdString());
    SaveFile file("save.json");
    Game game = file.load_game();
    EXPECT_TRUE(file.take_problems().empty());
    EXPECT_EQ(game.progress().best.size(), 4);
    EXPECT_EQ(game.progress().campaign_stars(), 5);
    EXPECT_EQ(game.progress().best_of(Mode::campaign, 2)->help, Help::auto_walk);
    EXPECT_EQ(game.progress().first_uncleared(Mode::classic), 2);
    ASSERT_TRUE(game.resume());
    EXPECT_EQ(game.level(), campaign()[37].level);
    EXPECT_EQ(game.state().turn, 5);
}

/// Equal, except that later releases may add fields to any object.
bool holds(const QJsonValue& given, const QJsonValue& promise) {
    if (promise.isObject())
        return given.isObject() &&
               std::ranges::all_of(promise.toObject().keys(), [&](const QString& key) {
                   return holds(given[key], promise[key]);
               });
    if (!promise.isArray() || !given.isArray()) return given == promise;
    const QJsonArray items = given.toArray();
    const QJsonArray promised_items = promise.toArray();
    return std::equal(items.begin(), items.end(), promised_items.begin(), promised_items.end(),
                      holds);
}

TEST_F(Promises, CommandsStillAnswerAsInTheTranscript) {
    const std::vector<Example> examples = examples_in(promised("transcript.txt"));
    ASSERT_GT(examples.size(), 20);
    for (const auto& [command, output] : examples) {
        SCOPED_TRACE(command.toStdString());
        const QStringList expected = output.split('\n');
        const QStringList lines =
            QString::fromStdString(shell(command + "; echo exit $?").out).split('\n');
        ASSERT_EQ(lines.size(), expected.size());
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if (!expected[i].startsWith('{')) {
                EXPECT_EQ(lines[i].toStdString(), expected[i].toStdString());
                continue;
            }
            const QJsonObject fields = QJsonDocument::fromJson(expected[i].toUtf8()).object();
            ASSERT_FALSE(fields.isEmpty());
            EXPECT_TRUE(holds(QJsonDocument::fromJson(lines[i].toUtf8()).object(), fields))
                << lines[i].toStdString();
        }
    }
}

TEST_F(Promises, ABookFileStillMakesItsBook) {
    put("book.ini", promised("book.ini").toStdString());
    EXPECT_THAT(shell("ratrun print --book book.ini -o a.pdf && pdftotext a.pdf -").out,
                testing::AllOf(testing::HasSubstr("The deep end"), testing::HasSubstr("18.")));
}

TEST_F(Promises, AProgramForVersionOneStillBuildsAndRuns) {
    const Control control{.stop = {}, .progress = [](double) {}};
    int events = 0;
    const Observer observer = [&](const Event& event) {
        events += event.kind == EventKind::take && event.at == event.from &&
                  event.g + event.h >= 0 && !event.backward;
    };
    const GenerateOptions recipe{.width = 3,
                                 .height = 3,
                                 .seed = 1,
                                 .algorithm = generator_names().at(0),
                                 .loops = 100,
                                 .observer = observer,
                                 .control = control};
    Maze maze = generate(parse_code(to_code(recipe)));
    EXPECT_EQ(maze, generate(recipe));
    maze.set(maze.start + Point{1, 0}, Tile::wall);
    EXPECT_TRUE(maze.tile({2, 1}) == Tile::wall && maze.unit == Unit::tile &&
                maze.grid.contains({0, 0}) && maze.grid.width() < max_side);

    const SolveOptions how{
        .algorithm = solver_names().at(0), .observer = observer, .control = control};
    const Route route = solve(maze, how).value();
    Solver solver(maze.grid);
    EXPECT_TRUE(promises_shortest(how.algorithm) && events > 0);
    EXPECT_EQ(solver.solve(maze.start, route.points.back())->steps(),
              solver.solve_nearest(maze.start, maze.goals, how)->steps());

    const RouteCount count =
        count_routes(maze, {.by_length = true, .memory = 0, .control = control});
    EXPECT_EQ(count.routes, "6");
    EXPECT_EQ(count.by_length.at(0).steps, 8);
    EXPECT_FALSE(list_routes(
        maze, [](std::span<const Point>) { return false; },
        {.order = RouteOrder::length, .prune = true, .observer = {}, .control = control}));

    std::ostringstream text;
    EXPECT_TRUE(
        write_maze(text, maze,
                   {.format = text_format_names().at(0), .route = route, .control = control})
            .empty());
    const Reading reading =
        read_maze(text.str(), {.from = {}, .to = {}, .wall = "", .need_ends = true});
    EXPECT_TRUE(reading.maze == maze && !reading.format.empty() && reading.notes.empty());
    EXPECT_EQ(cell_of_tile(tile_of_cell({2, 3})), (Point{2, 3}));
    EXPECT_THROW(Grid(0, 0), Error);
    static_assert(!std::is_base_of_v<Error, Stopped> && std::is_base_of_v<Error, GaveUp>);
}

}  // namespace
}  // namespace ratrun
