#include "views/theme.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "game/level.hpp"
#include "game/rooms.hpp"
#include "maze/words.hpp"
#include "text/language.hpp"
#include "text/letters.hpp"

namespace ratrun {
namespace {

constexpr std::array<const char*, effect_count> effect_names{
    "step", "bump", "cheese", "caught", "clear", "dash", "pounce", "mimic", "push", "gate", "hole"};

bool is_theme(const ThemeStore& store, const std::string& folder) {
    return std::ranges::count(store.list(folder), "theme.json") > 0;
}

std::string folder_of(const ThemeStore& store, const std::string& id) {
    if (id.find('/') != std::string::npos) return std::string(trim_end(id, "/"));
    for (const std::string& root : store.roots()) {
        if (!id.empty() && is_theme(store, root + id)) return root + id;
    }
    if (id == Theme::usual)
        fail("Ratrun's themes are missing from {}; install it again", store.roots().back());
    fail("unknown theme '{}'; choose from {}", excerpt(id), listed(Theme::ids(store)));
}

/// Matches in either letter case; an empty stem matches any.
std::vector<std::string> files_in(const ThemeStore& store, const std::string& folder,
                                  std::string_view stem, std::string_view extensions) {
    std::vector<std::string> paths;
    for (const std::string& name : store.list(folder)) {
        const std::string plain = lower_case(name);
        const std::size_t dot = plain.rfind('.');
        if (dot == std::string::npos || dot == 0 || (!stem.empty() && plain.substr(0, dot) != stem))
            continue;
        if (std::ranges::count(split(extensions, " "), plain.substr(dot + 1)) > 0)
            paths.push_back(std::string(folder).append("/").append(name));
    }
    return paths;
}

void add_sounds(Theme& theme, const ThemeStore& store, const std::string& folder) {
    constexpr std::string_view audio = "ogg wav mp3 flac";
    if (auto tunes = files_in(store, folder + "/music", "", audio); !tunes.empty())
        theme.music_files = std::move(tunes);
    for (int i = 0; i < effect_count; ++i) {
        if (const auto files = files_in(store, folder + "/sounds", effect_names[i], audio);
            !files.empty())
            theme.effect_files[i] = files[0];
    }
}

void add_folder(Theme& theme, const ThemeStore& store, const Graphics& graphics,
                const std::string& folder) {
    const std::string sheet = folder + "/theme.json";
    naming(sheet, [&] { theme.read(store.read_text(sheet), graphics); });
    std::vector<Sprite> names{sprites::hero,        sprites::hero_step, sprites::hero_cheer,
                              sprites::hero_caught, sprites::goal,      sprites::wall,
                              sprites::floor,       sprites::backdrop,  sprites::open_gate,
                              patrol_piece.sprite};
    for (const Piece& piece : pieces) names.emplace_back(piece.sprite);
    for (const Room& room : rooms) names.insert(names.end(), {room.wall, room.hat});
    bool has_hero = false;
    for (const Sprite name : names) {
        Art& art = theme.pictures[name];
        const auto files = files_in(store, folder, name, "svg png jpg jpeg");
        // A theme's own hero must not turn into the mouse when it walks.
        if (has_hero && name.starts_with(sprites::hero)) art = theme.art(sprites::hero);
        if (files.empty()) continue;
        has_hero |= name == sprites::hero;
        naming(files[0], [&] {
            art = {files[0], std::make_shared<const std::string>(store.read(files[0])),
                   lower_case(files[0]).ends_with(".svg")};
            if (!graphics.can_decode(art)) fail("the picture cannot be read");
        });
    }
    add_sounds(theme, store, folder);
}

}  // namespace

void ThemeSheet::read(std::string_view json, const Graphics& graphics) {
    nlohmann::json sheet;
    try {
        sheet = nlohmann::json::parse(json);
    } catch (const nlohmann::json::parse_error& error) {
        fail("this is no JSON object: see byte {}", error.byte);
    } catch (const nlohmann::json::exception&) {
        sheet = nullptr;
    }
    if (!sheet.is_object()) fail("this is no JSON object: see byte {}", 1);
    for (const auto& [key, text] : {std::pair{"name", &name}, {"goal", &goal}}) {
        if (sheet[key].is_string())
            *text = to_utf8(letters_of(sheet[key].get<std::string>()).substr(0, 40));
    }
    const std::map<std::string, Colour*> colours{
        {"backdrop", &backdrop}, {"floor", &floor},         {"floor_alt", &floor_alt},
        {"wall_top", &wall_top}, {"wall_side", &wall_side}, {"wall_line", &wall_line},
        {"route", &route},       {"panel", &panel},         {"ink", &ink},
        {"accent", &accent}};
    const nlohmann::json& given = sheet[sheet["colours"].is_object() ? "colours" : "colors"];
    if (!given.is_object()) return;
    for (const auto& [key, value] : given.items()) {
        const auto colour =
            value.is_string() ? graphics.colour_named(value.get<std::string>()) : std::nullopt;
        if (!colours.contains(key) || !colour)
            fail("'{}' is not a theme colour with a value such as #ffc42e", excerpt(key));
        *colours.at(key) = *colour;
    }
}

std::vector<std::pair<const char*, Colour>> ThemeSheet::style_colours() const {
    return {{"panel-dark", panel.lit(1 / 1.12)},
            {"panel", panel},
            {"ink", ink},
            {"accent-light", accent.lit(1.18)},
            {"accent", accent},
            {"route", route},
            {"night", backdrop.lit(1 / 1.65)},
            {"shade", backdrop.lit(0.5).faded(0.6)},
            {"backdrop", backdrop}};
}

void Theme::draw(Canvas& canvas, Sprite sprite, const Rect& area, bool mirrored) const {
    canvas.sprite(art(sprite), area, mirrored);
    if (sprite.starts_with(sprites::hero) && sprite != sprites::hero_caught &&
        pictures.contains(hat))
        canvas.sprite(
            art(hat),
            Rect::around({area.centre().x, area.y + 0.07 * area.height}, area.size() * 0.52),
            mirrored);
}

std::vector<std::string> Theme::ids(const ThemeStore& store) {
    std::vector<std::string> found{usual};
    for (const std::string& root : store.roots()) {
        for (const std::string& id : store.list(root)) {
            if (std::ranges::count(found, id) == 0 && is_theme(store, root + id))
                found.push_back(id);
        }
    }
    return found;
}

Theme Theme::load(const ThemeStore& store, const Graphics& graphics, const std::string& id) {
    const std::string base = store.roots().back() + usual;
    const std::string own = folder_of(store, id);
    Theme theme;
    add_folder(theme, store, graphics, base);
    if (own == base) return theme;
    theme.name = own.substr(own.rfind('/') + 1);
    add_folder(theme, store, graphics, own);
    return theme;
}

}  // namespace ratrun
