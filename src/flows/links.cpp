#include "flows/links.hpp"

#include "flows/app.hpp"
#include "flows/play/launch.hpp"
#include "formats/codes/code.hpp"
#include "formats/codes/packed.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// `name` if that is a code, or else a code that holds the maze; empty if it is too large.
std::string code_for_link(const std::string& name, const AnyMaze& maze) {
    return name_is_code(name) ? name : maze.cells ? "" : pack_maze(maze);
}

/// The place is a code where one can hold the game's maze, and otherwise "play".
Link link_to_game(App& app) {
    const Stage& stage = app.game().stage();
    if (stage.mode == Mode::daily) return {"daily"};
    Link link;
    if (!stage.replay.empty()) {
        LevelFile file = file_of(stage);
        file.replay = stage.replay;
        if (app.game().follows_replay()) link.place = pack_level(file);
    } else {
        link.place = stage.mode != Mode::campaign && !stage.level->is_plain()
                         ? pack_level(file_of(stage))
                         : code_for_link(stage.name, stage.level->maze);
    }
    if (link.place.empty()) return {"play", {{"kept", app.shelf().id_in_hand()}}};
    if (stage.mode == Mode::classic) link.options["classic"] = spell(stage.number);
    if (stage.mode == Mode::puzzle) link.options["grade"] = spell(stage.number);
    return link;
}

/// Undoes what `link_to_game` says of the mode.
void read_mode(Stage& stage, Link link) {
    if (!stage.replay.empty()) return;
    LinkOptions options(link, true);
    options.keep("classic", stage.number, 1, 1'000'000);
    options.keep("grade", stage.number, 1, static_cast<int>(grade_names.size()));
    if (link.options.contains("classic")) stage.mode = Mode::classic;
    if (!link.options.contains("grade")) return;
    stage.mode = Mode::puzzle;
    stage.name = grade_names.at(stage.number - 1);
}

/// With no id, the last one played.
void follow_link_to_kept_game(App& app, const Link& link) {
    for (const Record& game : app.shelf().games()) {
        const bool is_meant = !link.options.contains("kept") || link.options.at("kept") == game.id;
        if (is_meant && !link.options.contains("left-out")) return play_kept(app, game);
    }
    fail("this link is to a maze that did not fit into it; open its file instead");
}

bool is_to_kept_thing(App& app, const Link& link) {
    return link.options.contains("kept") &&
           std::ranges::any_of(folders::of_the_device, [&](const char* folder) {
               return app.records().find(folder, link.options.at("kept")).has_value();
           });
}

/// Without what holds only for this device and this day.
Link link_for_others(App& app) {
    Link link = link_to_screen(app);
    for (const char* name : {"kept", "classic", "grade"}) link.options.erase(name);
    if (link.place == "daily") link.options["date"] = app.game().stage().name;
    if (link.place == "play") link.options["left-out"] = "maze";
    return link;
}

}  // namespace

std::string_view page_name(Page page) {
    return page == "title" ? "" : page->name;
}

void link_maze(LinkOptions& options, const Specimen& specimen) {
    if (options.reads()) return;
    const auto& [maze, name, terrain] = specimen;
    std::string code = code_for_link(name, maze);
    std::string costs = terrain.is_flat() ? "" : pack_terrain(terrain);
    constexpr std::size_t other_options = 1000;
    if (code.empty() ||
        (!costs.empty() && code.size() + costs.size() + other_options > most_code_letters))
        code = costs = "";
    std::string left_out = code.empty() ? "maze" : "";
    options.keep("terrain", costs, most_code_letters);
    options.keep("maze", code, most_code_letters);
    options.keep("left-out", left_out, most_code_letters);
}

Link link_to_screen(App& app) {
    Link link = app.page() == "play" ? link_to_game(app) : Link{std::string(page_name(app.page()))};
    LinkOptions options(link, false);
    app.flow().link(options);
    return link;
}

void read_link(App& app, Link link) {
    LinkOptions options(link, true);
    app.flow().link(options);
}

void follow_link(App& app, const Link& link) {
    const auto& options = link.options;
    if (lower_case(link.place) == "daily") {
        const int day =
            options.contains("date") ? day_named(options.at("date")) : app.host().today();
        return play_daily(app, day, [&app, link] { read_link(app, link); });
    }
    const Screen* named = find_named(screens, link.place.empty() ? "title" : link.place);
    if (named == nullptr) {
        if (!looks_like_code(link.place)) fail("this link is damaged at '{}'", excerpt(link.place));
        if (const int number = campaign_number(link.place)) return app.play(campaign_stage(number));
        const auto play = [&app, link](Stage stage) {
            read_mode(stage, link);
            app.play(stage);
        };
        return app.files().open(OpenTask{MazeSource::of_code(link.place)}, play);
    }
    const Page page(*named);
    if (page == "play") return follow_link_to_kept_game(app, link);
    const bool is_kept = is_to_kept_thing(app, link);
    if (options.contains("left-out") && !is_kept)
        app.tell(phrase("This link lacks its maze or picture, which does not fit into a link."));
    const Act show = [&app, page, link] {
        app.go_to(page);
        read_link(app, link);
    };
    if (page == "lab" && is_kept) return show();
    const auto show_maze = [&app, link, show](const Stage& stage) {
        Specimen specimen = Specimen::of(stage);
        if (link.options.contains("terrain")) {
            specimen.terrain = unpack_terrain(link.options.at("terrain"), specimen.maze.grid);
            specimen.name = phrase("Shared maze");  // it is no longer what its code names
        }
        app.replace_sketch(specimen);
        show();
    };
    if (options.contains("maze"))
        return app.files().open(OpenTask{MazeSource::of_code(options.at("maze")), {}, false},
                                show_maze);
    if (page == "lab" && options.contains("lesson"))
        open_lesson(app, lesson_named(options.at("lesson")));
    show();
}

void open_lesson(App& app, const Lesson& lesson) {
    const auto [maze, terrain] = lesson.ground();
    app.replace_sketch({maze, translated(lesson.title), terrain});
}

Element page_button(App& app, std::string id, std::string text, Page page, const char* role) {
    return ui::button(std::move(id), std::move(text), [&app, page] { app.go_to(page); }, role);
}

Element things_button(App& app, const char* folder, std::string text) {
    const Act show = [&app, folder] { follow_link(app, {"things", {{"tab", folder}}}); };
    return ui::small_button("my-things", std::move(text), show).with_icon("things");
}

Element open_button(App& app) {
    return ui::small_button("open", phrase("Open…"), [&app] { app.files().choose_and_open(); })
        .with_icon("open");
}

Element share_button(App& app, const char* role) {
    const auto share = [&app] {
        const Link link = link_for_others(app);
        app.share(app.host().site() + '#' + link.text());
        if (link.options.contains("left-out"))
            app.tell(
                phrase("This link lacks its maze or picture, which does not fit into a link."));
    };
    return ui::button("share", phrase("Share"), share, role)
        .with_icon("share")
        .shown_if(!app.host().site().empty());
}

}  // namespace ratrun
