#include <fstream>

// The second thing that a person does: going back, reloading, another tab, a wrong tap.

#include "flows/tab.hpp"
#include "game/campaign.hpp"

namespace {

using namespace ratrun::keys;
using testing::HasSubstr;
using testing::Not;

using Keeps = InApp;

TEST_F(Keeps, EachMazeHasItsOwnUnfinishedGame) {
    const std::vector<std::string> links{"level:1", "prim:9x1:1", "prim:9x1:2:grid=hex", "daily"};
    std::vector<std::string> games;
    const auto game_shown = [&] {
        return app.records().find("games/1", app.shelf().id_in_hand())->field("moves");
    };
    for (const std::string& link : links) {
        follow(link);
        for (const int key : {right, down, left, up}) {
            if (game_shown().empty()) press({key});
        }
        games.push_back(game_shown());
        ASSERT_NE(games.back(), "") << link;
    }
    follow("editor");
    use("play");
    for (std::size_t i = 0; i < links.size(); ++i) {
        follow(links[i]);
        EXPECT_EQ(game_shown(), games[i]);
    }
    follow("level:1");
    EXPECT_EQ(game.state().turn, 1);
    follow("");
    EXPECT_THAT(shown(), HasSubstr("Continue: Level 1"));
}

TEST_F(Keeps, AReplayTouchesNeitherTheGameNorTheResults) {
    LevelFile file{campaign()[0].level};
    open(pack_level(file));
    press({down});
    file.replay = best_moves(file.level, first_state(file.level)).value();
    follow(pack_level(file));
    wait(9);
    ASSERT_EQ(game.state().status, Status::won);
    EXPECT_TRUE(host.stored_results().best.empty());
    open(pack_level({file.level}));
    EXPECT_EQ(game.state().turn, 1);
    EXPECT_EQ(game.score().help, Help::none);
}

TEST_F(Keeps, EachTakingOverOfAReplayIsAGameOfItsOwn) {
    LevelFile file{campaign()[0].level};
    file.replay = best_moves(file.level, first_state(file.level)).value();
    for (int times = 1; times <= 2; ++times) {
        follow(pack_level(file));
        press({right, right});
        EXPECT_EQ(app.shelf().games().size(), times);
    }
}

TEST_F(Keeps, ADrawingOutlivesBeingMadeSmaller) {
    follow("lab?maze=level:1&tab=draw");
    press({down, down, ' '});
    for (const int width : {4, 3}) use("sketch-width", {width});
    follow("things?tab=drawings");
    EXPECT_THAT(shown(),
                testing::AllOf(HasSubstr("5 × 4"), HasSubstr("3 × 4"), Not(HasSubstr("4 × 4"))));
    press({escape});
    EXPECT_EQ(app.page(), Page("lab"));
}

TEST_F(Keeps, ASwipeOnTheMapOpensNoLevel) {
    use("campaign");
    drawn("map");
    for (int x = 50; x < 900; x += 50) {
        for (int y = 50; y < 600; y += 50)
            drag("map", {{x + 90.0, 1.0 * y}, {1.0 * x, 1.0 * y}}, Pointer::Held::finger);
    }
    EXPECT_EQ(app.page(), Page("campaign"));
}

TEST_F(Keeps, AReloadKeepsTheModeAndKnowsTheDate) {
    use("classic");
    const auto classic = reloaded();
    EXPECT_EQ(classic->game.stage().mode, Mode::classic);
    classic->follow("daily");
    ++classic->host.day;
    EXPECT_EQ(classic->reloaded()->game.stage().number, host.day + 1);
}

TEST_F(Keeps, HelpIsRememberedThroughAReloadAndARestart) {
    follow("level:43");
    use("hint");
    const auto nudged = reloaded();
    EXPECT_EQ(nudged->game.score().help, Help::nudge);
    nudged->win();
    EXPECT_THAT(nudged->shown(), Not(HasSubstr("No help used")));
    nudged->follow("level:1");
    nudged->use("hint");
    nudged->use("go-ahead");
    const auto hinted = nudged->reloaded();
    EXPECT_EQ(hinted->game.score().help, Help::hint);
    hinted->follow("daily");
    hinted->app.guarded([&] { hinted->game.start_auto_walk(); });
    hinted->game.advise(best_moves(hinted->game.level(), hinted->game.state()));
    while (hinted->game.auto_walking()) hinted->game.auto_step();
    hinted->app.guarded([&] { hinted->game.restart(); });
    EXPECT_EQ(hinted->reloaded()->game.score().help, Help::auto_walk);
}

TEST_F(Keeps, LevelsHaveNamesCopiesAndADeleteThatIsUndone) {
    use("editor");
    press({up, '#'});
    use("title", {.text = "Mine"});
    const Level mine = app.workbench().draft().level;
    use("clear");
    press({right, 'Z'});
    use("my-things");
    use("copy-1");
    EXPECT_THAT(shown(), HasSubstr("Mine (copy)"));
    for (int taps = 0; taps < 2; ++taps) use("delete-1");
    use("delete-2");
    EXPECT_EQ(app.records().list(folders::levels).size(), 1);
    use("undo-2");
    use("open-2");
    EXPECT_EQ(app.workbench().draft().level, mine);
    EXPECT_EQ(app.workbench().draft().title, "Mine");
}

TEST_F(Keeps, WhatShrinkingCutOutlivesAReload) {
    use("editor");
    press({right, right, right, right, 'T', right, 'T'});
    const Level whole = app.workbench().draft().level;
    use("width", {3});
    const auto next = reloaded();
    next->use("width", {6});
    EXPECT_EQ(next->app.workbench().draft().level, whole);
}

TEST_F(Keeps, EachTabHasItsOwnPlayerAndAddsItsOwn) {
    Tab other(host.device);
    for (Tab* tab : {static_cast<Tab*>(this), &other}) tab->use("players");
    for (Tab* tab : {static_cast<Tab*>(this), &other}) tab->use("add");
    use("name", {.text = "Mia"});
    other.use("name", {.text = "Leo"});
    follow("level:1");
    win();
    other.wait(3);
    EXPECT_EQ(other.reloaded()->game.progress().campaign_stars(), 0);
    const auto mia = reloaded();
    EXPECT_EQ(mia->app.player().name, "Mia");
    EXPECT_EQ(mia->game.progress().campaign_stars(), 3);
    mia->follow("players");
    mia->use("remove");
    mia->use("remove-for-good");
    EXPECT_EQ(all_players(mia->app.records()).size(), 2);
}

TEST_F(Keeps, AnIdleWindowRollsNothingBackAsItQuits) {
    follow("prim:9x1:1");
    press({right});
    wait(3);
    Tab busy(host.device);
    busy.follow("prim:9x1:1");
    busy.press({right, right});
    busy.wait(3);
    const int turn = busy.game.state().turn;
    app.guarded([&] { app.quit(); });
    ASSERT_TRUE(host.has_quit);
    EXPECT_EQ(busy.reloaded()->game.state().turn, turn);
}

TEST_F(Keeps, ABackupHoldsEverythingAndAsksWhoseItIs) {
    follow("level:1");
    win();
    follow("players");
    use("add");
    use("name", {.text = "Mia"});
    follow("prim:9x1:1");
    press({right});
    follow("editor");
    press({up, '#'});
    follow("things");
    host.destination = "all.json";
    use("export");

    Tab other;
    other.host.file = {"all.json", std::get<std::string>(host.written.at(0).content)};
    other.follow("things");
    other.use("import");
    other.use("cancel");
    EXPECT_TRUE(other.game.progress().best.empty());
    other.use("import");
    other.use("as-1");
    other.use("as-new");
    EXPECT_EQ(other.host.stored_results().campaign_stars(), 3);
    EXPECT_EQ(other.app.records().list(folders::levels).size(), 1);
    other.follow("players");
    other.use("player-2");
    EXPECT_EQ(other.app.player().name, "Mia");
    other.use("play");
    EXPECT_EQ(other.game.state().turn, game.state().turn);

    follow("prim:9x1:1");
    press({'Z'});
    press({right, left, right});
    other.press({right});
    follow("things");
    use("export");
    other.host.file = {"all.json", std::get<std::string>(host.written.at(1).content)};
    other.follow("things");
    for (const std::string& id :
         {std::string("import"), std::string("as-1"), "as-" + other.app.player().id})
        other.use(id);
    EXPECT_EQ(other.app.shelf().games().size(), 2) << "both games on that maze";
}

TEST_F(Keeps, APromisedBackupOpensWhole) {
    host.file = {"all.json",
                 (std::ostringstream()
                  << std::ifstream(RATRUN_SOURCE "/tests/promises/backup-3.json").rdbuf())
                     .str()};
    follow("things");
    for (const char* id : {"import", "as-1", "as-new"}) use(id);
    EXPECT_EQ(host.stored_results().campaign_stars(), 3);
    for (const char* folder :
         {folders::levels, folders::books, folders::pictures, folders::drawings})
        EXPECT_EQ(app.records().list(folder).size(), 1) << folder;
    follow("print");
    EXPECT_EQ(app.find("title")->text, "Rainy day");
    follow("players");
    use("player-2");
    EXPECT_EQ(app.player().name, "Mia");
    use("play");
    EXPECT_GT(game.state().turn, 0);
}

TEST_F(Keeps, FullStorageAsksWhatMayGoAndHoldsUpQuitting) {
    app.files().offer(host.picture_of(generate({20, 20, 1}).grid));
    wait(3);
    follow("level:1");
    wait(3);
    host.device->storage.capacity = host.device->storage.used() - 500;
    win();
    EXPECT_THAT(shown(), HasSubstr("not saved"));
    use("cancel");
    app.guarded([&] { app.quit(); });
    EXPECT_FALSE(host.has_quit);
    use("make-room");
    use("pictures");
    use("delete-0");
    EXPECT_EQ(host.stored_results().campaign_stars(), 3);
}

TEST_F(Keeps, ABrowserThatMayForgetOffersABackupOnceThereIsSomethingToLose) {
    EXPECT_FALSE(host.is_protected);
    follow("level:1");
    win();
    EXPECT_TRUE(host.is_protected);
    host.can.may_forget = true;
    follow("");
    use("keep-safe");
    use("later");
    EXPECT_EQ(app.find("keep-safe"), nullptr);
}

}  // namespace
