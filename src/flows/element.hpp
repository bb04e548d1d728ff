#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "draw/geometry.hpp"

namespace ratrun {

class Canvas;

using Act = std::function<void()>;

/// What a control was set to: a number, an item's index, 0 or 1, or else a text.
struct Value {
    int number = 0;
    std::string text{};
};

/// What a mouse, a pen or fingers do on a canvas.
struct Pointer {
    enum class Phase : std::uint8_t {
        press,
        move,
        release,
        leave,  ///< Also when a second finger turns a drag into a pinch.
        zoom,
    };
    enum class Held : std::uint8_t { nothing, main_button, other_button, finger };

    Phase phase = Phase::move;
    Vec at;
    Held held = Held::nothing;  ///< For a release, what was let go.
    double factor = 1;          ///< Of a zoom.
    Vec shift{};                ///< How far a pinch has moved.
};

/// A screen, or a part of one, as data. Each front end shows it with controls of its own, and
/// reports what is done to them by their ids.
struct Element {
    enum class Kind : std::uint8_t {
        row,
        column,
        form,  ///< Each child on a line, after its `name`.
        card,
        scroll,
        gap,
        label,
        button,
        check,
        slider,
        number,
        choice,
        text,
        list,
        canvas,
    };
    enum Trait : std::uint16_t {
        hidden = 1 << 0,
        disabled = 1 << 1,
        wraps = 1 << 2,
        centred = 1 << 3,
        yields = 1 << 4,  ///< It is cut short rather than widen the screen.
        tool = 1 << 5,    ///< It has a shortcut, so it leaves the keys with the screen.
        repeats = 1 << 6,
        toggles = 1 << 7,  ///< A button that is down while its value is 1.
        unseen = 1 << 8,   ///< It stands in for a canvas, in a terminal and for a screen reader.
        when_narrow = 1 << 9,  ///< It shows only on a phone,
        when_wide = 1 << 10,   ///< or only elsewhere.
    };

    // Out of line, because a screen's description would otherwise hold hundreds of copies.
    Element();
    explicit Element(Kind of_kind);
    Element(const Element& other);
    Element(Element&& other) noexcept;
    Element& operator=(const Element& other);
    Element& operator=(Element&& other) noexcept;
    ~Element();

    Element&& with(int more_traits) &&;
    Element&& shown_if(bool condition) &&;
    Element&& enabled_if(bool condition) &&;
    Element&& called(std::string new_id) &&;
    Element&& named(std::string new_name) &&;
    Element&& hinted(std::string new_hint) &&;
    Element&& with_icon(const char* new_icon) &&;
    /// A button with a picture on it.
    Element&& pictured(std::function<void(Canvas&, Vec)> picture) &&;
    Element&& as(const char* new_role) &&;
    Element&& grown(int share = 1) &&;
    Element&& wide(int least_width, int most_width = 0) &&;
    Element&& high(int least_height, int most_height = 0) &&;

    [[nodiscard]] bool is(Trait trait) const { return (traits & trait) != 0; }
    /// Itself or a part that is not hidden; null if there is none.
    [[nodiscard]] const Element* find(std::string_view wanted) const;

    Kind kind = Kind::gap;
    int traits = 0;
    std::string id;
    std::string role;  ///< Picks a look from the front end's style sheet.
    std::string text;  ///< Always plain, since it may hold a user's words.
    std::string name;  ///< What it is for, where its text does not say.
    std::string hint;  ///< A text's placeholder, a number's unit, or a button's second line.
    std::string icon;  ///< An id in assets/ui/icons.svg.
    int value = 0;
    int least = 0;
    int most = 0;                    ///< Of a text, its letters.
    std::vector<std::string> items;  ///< Of a choice or a list; for a text, suggestions.
    int stretch = 0;                 ///< Its share of the room that is left over.
    int spacing = 0;                 ///< Between the children, or round a card's.
    Vec least_size;
    Vec most_size;  ///< 0 for no limit.
    std::vector<Element> children;

    std::function<void(const Value&)> act;
    Act submit;  ///< Enter, in a text or a list.
    std::function<void(Canvas&, Vec size)> draw;
    std::function<void(const Pointer&)> point;
};

/// Short ways to describe a screen.
namespace ui {

using Elements = std::vector<Element>;
using Texts = std::vector<std::string>;

Element row(Elements children, int spacing = 10);
/// Its parts share the width equally.
Element even_row(Elements children, int spacing = 10);
Element column(Elements children, int spacing = 10);
Element form(Elements fields, int spacing = 8);
Element card(Element content, int padding = 16);
/// Scrolls up and down when the screen is too low for it.
Element scroll(Element content);
Element gap();
/// A screen's picture, which takes the room that its side panel leaves.
Element split_view(Element main, Element side);
/// On a phone it is a sheet below the picture, which its title opens and shuts.
Element side_sheet(std::string title, bool& is_open, Element content, int width = 310);
/// Toggles that are joined, of which one is down.
Element segments(Elements toggles);
/// Side by side in the middle of the screen, which scrolls if it is too low for them.
Element centred_cards(Elements cards, int spacing = 10);

Element label(std::string text, const char* role = "");
Element centred_label(std::string text, const char* role);
Element paragraph(std::string text, const char* role = "");
/// The sentence under a picture.
Element tip_line(std::string id, std::string text);
Element button(std::string id, std::string text, Act act, const char* role = "");
Element small_button(std::string id, std::string text, Act act);
Element large_button(std::string id, std::string text, Act act);
/// One that stays down while `is_down`.
Element toggle(std::string id, std::string text, bool is_down, Act act);
Element tool_button(std::string id, std::string text, Act act, const char* role = "compact");
/// The icon alone is seen, and `name` is its tip.
Element round_button(std::string id, const char* icon, std::string name, Act act);
/// The icon over its name.
Element stacked_button(std::string id, const char* icon, std::string text, Act act);
/// What the screen is for.
Element primary_button(std::string id, const char* icon, std::string text, Act act);
Element canvas(std::string id, std::function<void(Canvas&, Vec)> draw,
               std::function<void(const Pointer&)> point = {});

// A field shows a variable, sets it, and then calls `changed`.
Element check(std::string id, std::string text, bool& value, Act changed);
Element slider(std::string id, int least, int most, int& value, Act changed);
Element number(std::string id, int least, int most, int& value, Act changed);
Element choice(std::string id, Texts items, int& chosen, Act changed);
/// `value` is one of `keys`, which are shown as `titles`.
Element choice(std::string id, Texts keys, Texts titles, std::string& value, Act changed);
Element list(std::string id, Texts items, int& chosen, Act changed, Act submit = {});
Element text(std::string id, int most_letters, std::string& value, Act changed, Act submit = {});
/// A choice that has no variable, and gives the index of the item that is chosen.
Element picker(std::string id, Texts items, int chosen, std::function<void(int)> choose);
/// Two numbers with × between, whose ids are "width" and "height" after a prefix.
Element size_fields(const std::string& prefix, int most, int& width, int& height,
                    const Act& changed);

}  // namespace ui
}  // namespace ratrun
