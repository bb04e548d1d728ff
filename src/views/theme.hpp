#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "draw/graphics.hpp"

namespace ratrun {

/// The name of a picture in a theme's folder. Each piece has its own in its row.
using Sprite = std::string_view;

namespace sprites {
inline constexpr Sprite hero = "hero";
inline constexpr Sprite hero_step = "hero-step";
inline constexpr Sprite hero_cheer = "hero-cheer";
inline constexpr Sprite hero_caught = "hero-caught";
inline constexpr Sprite goal = "goal";
inline constexpr Sprite wall = "wall";
inline constexpr Sprite floor = "floor";
inline constexpr Sprite backdrop = "backdrop";
inline constexpr Sprite open_gate = "gate-open";
}  // namespace sprites

enum class Effect : std::uint8_t {
    step,
    bump,
    cheese,
    caught,
    clear,
    dash,
    pounce,
    mimic,
    push,
    gate,
    hole
};
inline constexpr int effect_count = 11;

/// What a theme.json says.
struct ThemeSheet {
    std::string name;
    std::string goal = "cheese";  ///< What the tips call the goal.
    Colour backdrop, floor, floor_alt, wall_top, wall_side, wall_line, route, panel, ink, accent;

    /// Takes over what `json` gives. Throws Error for anything that it cannot use.
    void read(std::string_view json, const Graphics& graphics);
    /// What the front ends' style sheets refer to. No name comes after one that begins it.
    [[nodiscard]] std::vector<std::pair<const char*, Colour>> style_colours() const;
};

/// Where a platform keeps themes.
class ThemeStore {
public:
    virtual ~ThemeStore() = default;

    /// The folders that hold theme folders: the user's first, and the shipped last.
    [[nodiscard]] virtual std::vector<std::string> roots() const = 0;
    /// The names in a folder, sorted; none if there is no such folder.
    [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder) const = 0;
    [[nodiscard]] virtual std::string read(const std::string& path) const = 0;
    /// As UTF-8.
    [[nodiscard]] virtual std::string read_text(const std::string& path) const {
        return read(path);
    }
};

/// A folder of pictures, colours and sounds; docs/themes.md describes it. What it lacks comes from
/// Pantry.
struct Theme : ThemeSheet {
    static constexpr const char* usual = "pantry";

    /// The shipped themes and the user's, by folder name.
    static std::vector<std::string> ids(const ThemeStore& store);
    /// Takes one of `ids` or a folder's path. Throws Error if that is missing or damaged.
    static Theme load(const ThemeStore& store, const Graphics& graphics,
                      const std::string& id = usual);

    [[nodiscard]] const Art& art(Sprite sprite) const { return pictures.at(sprite); }
    void draw(Canvas& canvas, Sprite sprite, const Rect& area, bool mirrored = false) const;

    std::map<Sprite, Art> pictures;
    std::string hat;  ///< The picture of what the hero wears, if anything.
    std::vector<std::string> music_files;
    std::array<std::string, effect_count> effect_files;  ///< Empty where there is none.
};

}  // namespace ratrun
