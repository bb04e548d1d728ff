#include "flows/links.hpp"

#include "flows/app.hpp"
#include "flows/play/launch.hpp"
#include "formats/code.hpp"
#include "formats/packed.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "maze/words.hpp"

namespace ratrun {
namespace {

/// In the order of Page. "play" stands for the game in hand, where no code can.
constexpr std::array<std::string_view, 12> page_names{"",       "campaign", "custom", "settings",
                                                      "play",   "lab",      "print",  "puzzles",
                                                      "editor", "players",  "ending", "picture"};

/// `name` if that is a code, or else a code that holds the maze; empty if it is too large.
std::string code_for_link(const std::string& name, const Maze& maze) {
    return name_is_code(name) ? name : pack_maze(maze);
}

void show_page(App& app, Page page, Link link) {
    if (page == Page::play && (link.options.contains("left-out") || !app.can_resume()))
        fail("this link is to a maze that did not fit into it; open its file instead");
    page == Page::play ? app.resume() : app.go_to(page);
    LinkOptions options(link, true);
    app.flow().link(options);
}

}  // namespace

std::string_view page_name(Page page) {
    return page_names.at(static_cast<int>(page));
}

void link_maze(LinkOptions& options, const Specimen& specimen) {
    if (options.reads()) return;
    const auto& [maze, name, terrain, cells] = specimen;
    std::string code = cells && !name_is_code(name) ? "" : code_for_link(name, maze);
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
    Link link{std::string(page_name(app.page()))};
    if (app.page() == Page::play && app.cell_game()) {
        if (const std::string& name = app.cell_game()->stage().name; name_is_code(name))
            link.place = name;
    } else if (app.page() == Page::play) {
        const Stage& stage = app.game().stage();
        if (stage.mode == Mode::daily) return {"daily", {{"date", stage.name}}};
        const bool has_pieces = stage.mode != Mode::campaign && !stage.level->is_plain();
        if (std::string code = has_pieces ? pack_level(file_of(stage))
                                          : code_for_link(stage.name, stage.level->maze);
            !code.empty())
            link.place = std::move(code);
    }
    LinkOptions options(link, false);
    app.flow().link(options);
    return link;
}

void follow_link(App& app, const Link& link) {
    if (lower_case(link.place) == "daily")
        return play_daily(app, link.options.contains("date") ? day_named(link.options.at("date"))
                                                             : app.host().today());
    const auto named = std::ranges::find(page_names, lower_case(link.place));
    if (named == page_names.end()) {
        if (!looks_like_code(link.place)) fail("this link is damaged at '{}'", excerpt(link.place));
        if (const int number = campaign_number(link.place))
            return app.play_or_resume(campaign_stage(number));
        return app.files().open(OpenTask{MazeSource::of_code(link.place)},
                                [&app, read = link](Stage stage) mutable {
                                    app.play_or_resume(std::move(stage));
                                    LinkOptions options(read, true);
                                    app.flow().link(options);
                                });
    }
    const auto page = static_cast<Page>(named - page_names.begin());
    if (link.options.contains("left-out"))
        app.tell(phrase("This link lacks its maze or picture, which does not fit into a link."));
    const Act show = [&app, page, link] { show_page(app, page, link); };
    if (link.options.contains("maze"))
        return app.files().open(
            OpenTask{MazeSource::of_code(link.options.at("maze")), {}, false},
            [&app, link, show](const Stage& stage) {
                const Maze& maze = stage.level->maze;
                const bool is_painted = !stage.cells && link.options.contains("terrain");
                // With terrain it is no longer what its code names.
                app.replace_sketch(
                    {maze, is_painted ? phrase("Shared maze") : stage.name,
                     is_painted ? unpack_terrain(link.options.at("terrain"), maze.grid) : Terrain{},
                     stage.cells},
                    show);
            });
    if (page != Page::lab || !link.options.contains("lesson")) return show();
    open_lesson(app, lesson_named(link.options.at("lesson")), show);
}

void open_lesson(App& app, const Lesson& lesson, const Act& then) {
    const auto [maze, terrain] = lesson.ground();
    app.replace_sketch({maze, translated(lesson.title), terrain}, then);
}

Element share_button(App& app, const char* role) {
    const auto share = [&app] {
        const Link link = link_to_screen(app);
        app.host().copy(app.host().site() + '#' + link.text());
        app.tell(
            link.place == "play" || link.options.contains("left-out")
                ? phrase("This link lacks its maze or picture, which does not fit into a link.")
                : phrase("The link is copied."));
    };
    return ui::button("share", phrase("Copy link"), share, role)
        .shown_if(!app.host().site().empty());
}

}  // namespace ratrun
