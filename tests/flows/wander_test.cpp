// Two tabs wander at random, and nothing that a person made may disappear.

#include "flows/tab.hpp"
#include "game/campaign.hpp"
#include "game/save_format.hpp"
#include "maze/random.hpp"

namespace {

using namespace ratrun::keys;

class Wander : public testing::TestWithParam<int> {
protected:
    Wander() {
        for (auto& each : tabs) each = std::make_unique<Tab>(device);
    }

    Tab& tab() { return *tabs.at(current); }
    template <class Item>
    Item any_of(const std::vector<Item>& items) {
        return items[random.below(items.size())];
    }

    void navigate() {
        std::vector<std::string>& history = histories.at(current);
        const std::string here = link_to_screen(tab().app).text();
        LevelFile replay{campaign()[0].level};
        replay.replay = best_moves(replay.level, first_state(replay.level)).value();
        switch (random.below(8)) {
        case 0:
            if (history.empty()) return;
            tab().follow(history.back());
            return history.pop_back();
        case 1:
            tabs.at(current) = tab().reloaded();
            return;
        case 2:
            tab().press({escape});
            break;
        case 3:
            tab().app.guarded([&] {
                tab().app.files().offer(
                    tab().host.picture_of(generate({6, 5, random.below(3)}).grid));
            });
            break;
        case 4:
            // Whatever the screen has of these.
            for (const char* id : {"classic", "add", "player-1", "clear", "start-page", "blank",
                                   "play", "open-1", "copy-0"}) {
                if (random.below(2) == 0) tab().app.act(id);
            }
            break;
        default:
            tab().follow(any_of<std::string>({"", "level:1", "level:2", "prim:3x2:1",
                                              pack_level(replay), "editor", "editor", "print",
                                              "print?count=1&title=Theirs", "lab?tab=draw",
                                              "lab?maze=prim:3x3:1&tab=draw", "picture", "players",
                                              "things?tab=levels", "things?tab=books", "things"}));
        }
        tab().wait();
        history.push_back(here);
    }

    /// The thing in hand, as a part of its record; empty on a screen that makes nothing.
    std::string thing_in_hand() {
        App& app = tab().app;
        if (app.page() == "editor") return pack_level(app.workbench().draft());
        if (app.page() == "lab") return terrain_text(app.sketch().maze(), app.sketch().terrain());
        if (app.page() == "print") return "title = " + app.find("title")->text + '\n';
        return app.page() == "picture" ? app.kept(folders::pictures).record().field("corrections")
                                       : "";
    }

    void make() {
        const std::string before = thing_in_hand();
        const Page page = tab().app.page();
        if (page == "editor" || page == "lab")
            tab().press({any_of<int>({right, down, left, up}), ' '});
        if (page == "print") tab().use("title", {.text = spell(random.below(1'000'000))});
        if (page == "picture" && tab().app.find("verdict") != nullptr) {
            tab().drawn("picture", {130, 110});
            tab().drag("picture", {{15.0 + random.below(100), 15.0 + random.below(80)}});
        }
        if (thing_in_hand() == before) return;
        things.erase(before);
        // A board that is blank again is nothing to lose.
        if (page != "editor" || !tab().app.workbench().is_blank()) things.insert(thing_in_hand());
        ++made[page];
    }

    void play() {
        Game& game = tab().game;
        if (!game.stage().replay.empty()) return tab().wait(2);
        if (game.state().status != Status::playing) return;
        const std::pair key{tab().app.player().id, game.stage().id()};
        tab().app.catch_up();
        if (games.contains(key)) {
            ASSERT_EQ(game.state().turn, games.at(key));
        }
        const auto best = best_moves(game.level(), game.state());
        if (!best) return;
        tab().app.guarded([&] { game.step(best->front()); });
        games[key] = game.state().turn;
        ++made["play"];
        if (game.state().status != Status::won) return;
        games.erase(key);
        results.emplace(key.first, game.stage().score_key());
    }

    void expect_all_stored() {
        tab().app.suspend();
        Records records(device->storage);
        std::string all;
        for (const char* folder : folders::of_the_device) {
            for (const Record& record : records.list(folder)) {
                all += records.attachment(record);
                for (const auto& field : record.fields) all += field.second;
            }
        }
        for (const std::string& thing : things)
            ASSERT_NE(all.find(thing), std::string::npos) << thing;
        for (const auto& [key, turn] : games)
            ASSERT_EQ(
                Shelf::steps_of(records.find(folders::games_of(key.first), key.second).value()),
                turn);
        for (const auto& [player, key] : results)
            ASSERT_TRUE(Results(device->storage).load(player).best.contains(key));
    }

    Random random{static_cast<std::uint64_t>(GetParam())};
    std::shared_ptr<FakeDevice> device = std::make_shared<FakeDevice>();
    std::array<std::unique_ptr<Tab>, 2> tabs;
    std::array<std::vector<std::string>, 2> histories;
    std::size_t current = 0;
    std::set<std::string> things;
    std::map<std::pair<std::string, std::string>, int> games;
    std::set<std::pair<std::string, std::string>> results;
    std::map<Page, int> made;
};

TEST_P(Wander, NothingDisappears) {
    for (int step = 0; step < 500 && !HasFailure(); ++step) {
        SCOPED_TRACE(spell(step) + ' ' + link_to_screen(tab().app).text());
        const auto choice = random.below(10);
        if (choice == 0) {
            expect_all_stored();
            current = 1 - current;
            // A window hears of another's changes only when it gets the focus.
            if (random.below(2) == 0) tab().app.catch_up();
        } else if (choice < 5) {
            navigate();
        } else {
            tab().app.page() == "play" ? play() : make();
        }
    }
    expect_all_stored();
    EXPECT_GE(made.size(), 4);
}

INSTANTIATE_TEST_SUITE_P(Seeded, Wander, testing::Range(0, 6));

}  // namespace
