#include "flows/tab.hpp"

namespace {

using namespace ratrun::keys;
using MenuFlow = InApp;
using testing::HasSubstr;

TEST_F(MenuFlow, TheMapStartsOnlyLevelsThatAreUnlocked) {
    use("campaign");
    press({right, right, right, enter});
    EXPECT_THAT(app.find("caption")->text, HasSubstr("Clear level 3 first"));
    const RecordingCanvas map = drawn("map");
    drag("map", {std::ranges::find(map.texts(), "1", &RecordingCanvas::Written::words)->at});
    EXPECT_EQ(app.page(), Page("play"));
    EXPECT_EQ(game.stage().number, 1);
}

TEST_F(MenuFlow, CustomKeepsItsFieldsAndItsCodeInStep) {
    use("custom");
    host.clipboard = " wilson:7x5:3:loops=10\n";
    use("paste");
    EXPECT_EQ(app.find("height")->value, 5);
    use("width", {9});
    use("copy");
    EXPECT_EQ(host.clipboard, "wilson:9x5:3:loops=10");
    use("code", {.text = "wilsom:9x5:3"});
    EXPECT_THAT(app.find("remark")->text, HasSubstr("wilsom"));
    use("code", {.text = "prim:70x2:3"});
    use("play");
    EXPECT_EQ(game.level().maze, generate({70, 2, 3}));
}

TEST_F(MenuFlow, SettingsTakeEffectAndAreStored) {
    use("settings");
    use("key-2");
    EXPECT_TRUE(app.takes_first({enter}));
    press({'J'});
    use("theme", {1});
    use("language", {2});
    EXPECT_THAT(shown(), HasSubstr("设置"));
    EXPECT_EQ(app.theme().name, "Castle");
    const Settings stored = Settings::from(host.settings);
    EXPECT_EQ(stored.action_for({'J', 'J'}), Action::down);
    EXPECT_EQ(stored.language, "zh_CN");
    use("language", {1});
    host.disk_is_full = true;
    use("mute", {1});
    EXPECT_THAT(shown(), HasSubstr("could not be saved"));
}

TEST(StoredSettings, KeysOfTheFirstReleaseKeepTheirMeaning) {
    const Settings settings = Settings::from(
        {{"keys/up_2", "87"}, {"keys/undo_1", "85"}, {"trail", "false"}, {"music_volume", "900"}});
    EXPECT_EQ(settings.action_for({'Z', 'W'}), Action::up) << "an unchanged key goes by its place";
    EXPECT_EQ(settings.action_for({'U', 'F'}), Action::undo) << "a chosen one by its symbol";
    EXPECT_FALSE(settings.trail);
    EXPECT_EQ(settings.music_volume, 100);
}

}  // namespace
