#include "flows/element.hpp"

#include <algorithm>

#include "text/language.hpp"

namespace ratrun {

Element::Element() = default;
Element::Element(Kind of_kind) : kind(of_kind) {}
Element::Element(const Element& other) = default;
Element::Element(Element&& other) noexcept = default;
Element& Element::operator=(const Element& other) = default;
Element& Element::operator=(Element&& other) noexcept = default;
Element::~Element() = default;

Element&& Element::with(int more_traits) && {
    traits |= more_traits;
    return std::move(*this);
}

Element&& Element::shown_if(bool condition) && {
    return std::move(*this).with(condition ? 0 : hidden);
}

Element&& Element::enabled_if(bool condition) && {
    return std::move(*this).with(condition ? 0 : disabled);
}

Element&& Element::called(std::string new_id) && {
    id = std::move(new_id);
    return std::move(*this);
}

Element&& Element::named(std::string new_name) && {
    name = std::move(new_name);
    return std::move(*this);
}

Element&& Element::hinted(std::string new_hint) && {
    hint = std::move(new_hint);
    return std::move(*this);
}

Element&& Element::with_icon(const char* new_icon) && {
    icon = new_icon;
    return std::move(*this);
}

Element&& Element::pictured(std::function<void(Canvas&, Vec)> picture) && {
    draw = std::move(picture);
    return std::move(*this);
}

Element&& Element::as(const char* new_role) && {
    role = new_role;
    return std::move(*this);
}

Element&& Element::grown(int share) && {
    stretch = share;
    return std::move(*this);
}

Element&& Element::wide(int least_width, int most_width) && {
    least_size.x = least_width;
    most_size.x = most_width;
    return std::move(*this);
}

Element&& Element::high(int least_height, int most_height) && {
    least_size.y = least_height;
    most_size.y = most_height;
    return std::move(*this);
}

const Element* Element::find(std::string_view wanted) const {
    if (is(hidden)) return nullptr;
    if (id == wanted) return this;
    for (const Element& child : children) {
        if (const Element* found = child.find(wanted)) return found;
    }
    return nullptr;
}

namespace ui {
namespace {

using Kind = Element::Kind;

Element group(Kind kind, Elements children, int spacing) {
    Element made(kind);
    made.children = std::move(children);
    made.spacing = spacing;
    return made;
}

Element control(Kind kind, std::string id, std::string text,
                std::function<void(const Value&)> act) {
    Element made(kind);
    made.id = std::move(id);
    made.text = std::move(text);
    made.act = std::move(act);
    return made;
}

/// A control that does `set` with what it is given, and then calls `changed`.
Element bound_field(Kind kind, std::string id, int value, const auto& set, Act changed) {
    const auto act = [set, changed = std::move(changed)](const Value& given) {
        set(given);
        if (changed) changed();
    };
    Element made = control(kind, std::move(id), {}, act);
    made.value = value;
    return made;
}

Element ranged(Kind kind, std::string id, int least, int most, int& value, Act changed) {
    const auto set = [least, most, &value](const Value& given) {
        value = std::max(least, std::min(given.number, most));
    };
    Element made = bound_field(kind, std::move(id), value, set, std::move(changed));
    made.least = least;
    made.most = most;
    return made;
}

}  // namespace

Element row(Elements children, int spacing) {
    return group(Kind::row, std::move(children), spacing);
}

Element even_row(Elements children, int spacing) {
    return row(std::move(children), spacing).as("even");
}

Element column(Elements children, int spacing) {
    return group(Kind::column, std::move(children), spacing);
}

Element form(Elements fields, int spacing) {
    return group(Kind::form, std::move(fields), spacing);
}

Element card(Element content, int padding) {
    return group(Kind::card, {std::move(content)}, padding).as("card");
}

Element scroll(Element content) {
    return group(Kind::scroll, {std::move(content)}, 0).grown();
}

Element gap() {
    return Element().grown();
}

Element split_view(Element main, Element side) {
    return row({std::move(main).as("main").grown(), std::move(side)}).as("split").grown();
}

Element side_sheet(std::string title, bool& is_open, Element content, int width) {
    Element handle = toggle("sheet", std::move(title), is_open, [&is_open] { is_open = !is_open; });
    return card(column({std::move(handle).as("handle").with_icon("more").with(Element::when_narrow),
                        std::move(content).grown()},
                       6),
                12)
        .called("side")
        .wide(width, width);
}

Element segments(Elements toggles) {
    return row(std::move(toggles), 2).as("segments");
}

Element centred_cards(Elements cards, int spacing) {
    cards.insert(cards.begin(), gap());
    cards.push_back(gap());
    return scroll(column({gap(), row(std::move(cards), spacing).as("cards"), gap()}));
}

Element label(std::string text, const char* role) {
    return control(Kind::label, {}, std::move(text), {}).as(role);
}

Element centred_label(std::string text, const char* role) {
    return label(std::move(text), role).with(Element::centred);
}

Element paragraph(std::string text, const char* role) {
    return label(std::move(text), role).with(Element::wraps);
}

Element tip_line(std::string id, std::string text) {
    return paragraph(std::move(text), "tip")
        .called(std::move(id))
        .with(Element::centred | Element::yields);
}

Element button(std::string id, std::string text, Act act, const char* role) {
    return control(Kind::button, std::move(id), std::move(text),
                   [act = std::move(act)](const Value&) { act(); })
        .as(role);
}

Element small_button(std::string id, std::string text, Act act) {
    return button(std::move(id), std::move(text), std::move(act), "compact");
}

Element large_button(std::string id, std::string text, Act act) {
    return button(std::move(id), std::move(text), std::move(act), "large");
}

Element toggle(std::string id, std::string text, bool is_down, Act act) {
    Element made =
        small_button(std::move(id), std::move(text), std::move(act)).with(Element::toggles);
    made.value = is_down ? 1 : 0;
    return made;
}

Element tool_button(std::string id, std::string text, Act act, const char* role) {
    return button(std::move(id), std::move(text), std::move(act), role).with(Element::tool);
}

Element round_button(std::string id, const char* icon, std::string name, Act act) {
    return button(std::move(id), std::move(name), std::move(act), "round").with_icon(icon);
}

Element stacked_button(std::string id, const char* icon, std::string text, Act act) {
    return button(std::move(id), std::move(text), std::move(act), "stacked").with_icon(icon);
}

Element primary_button(std::string id, const char* icon, std::string text, Act act) {
    return button(std::move(id), std::move(text), std::move(act), "primary").with_icon(icon);
}

Element canvas(std::string id, std::function<void(Canvas&, Vec)> draw,
               std::function<void(const Pointer&)> point) {
    Element made = control(Kind::canvas, std::move(id), {}, {}).grown();
    made.draw = std::move(draw);
    made.point = std::move(point);
    return made;
}

Element check(std::string id, std::string text, bool& value, Act changed) {
    const auto set = [&value](const Value& given) { value = given.number != 0; };
    Element made = bound_field(Kind::check, std::move(id), value ? 1 : 0, set, std::move(changed));
    made.text = std::move(text);
    return made;
}

Element slider(std::string id, int least, int most, int& value, Act changed) {
    return ranged(Kind::slider, std::move(id), least, most, value, std::move(changed));
}

Element number(std::string id, int least, int most, int& value, Act changed) {
    return ranged(Kind::number, std::move(id), least, most, value, std::move(changed));
}

Element choice(std::string id, Texts items, int& chosen, Act changed) {
    Element made = ranged(Kind::choice, std::move(id), 0, static_cast<int>(items.size()) - 1,
                          chosen, std::move(changed));
    made.items = std::move(items);
    return made;
}

Element picker(std::string id, Texts items, int chosen, std::function<void(int)> choose) {
    const auto set = [choose = std::move(choose)](const Value& given) { choose(given.number); };
    Element made = bound_field(Kind::choice, std::move(id), chosen, set, {});
    made.items = std::move(items);
    return made;
}

Element choice(std::string id, Texts keys, Texts titles, std::string& value, Act changed) {
    const auto chosen = (std::ranges::find(keys, value) - keys.begin()) % std::ssize(keys);
    const auto choose = [keys = std::move(keys), &value, changed = std::move(changed)](int item) {
        value = keys.at(item);
        if (changed) changed();
    };
    return picker(std::move(id), std::move(titles), static_cast<int>(chosen), choose);
}

Element list(std::string id, Texts items, int& chosen, Act changed, Act submit) {
    Element made = choice(std::move(id), std::move(items), chosen, std::move(changed));
    made.kind = Kind::list;
    made.submit = std::move(submit);
    return made;
}

Element text(std::string id, int most_letters, std::string& value, Act changed, Act submit) {
    const auto set = [&value](const Value& given) { value = given.text; };
    Element made = bound_field(Kind::text, std::move(id), 0, set, std::move(changed));
    made.text = value;
    made.most = most_letters;
    made.submit = std::move(submit);
    return made;
}

Element size_fields(const std::string& prefix, int most, int& width, int& height,
                    const Act& changed) {
    return row(
        {number(prefix + "width", 1, most, width, changed).named(phrase("Width")).grown(),
         label("×"),
         number(prefix + "height", 1, most, height, changed).named(phrase("Height")).grown()},
        6);
}

}  // namespace ui
}  // namespace ratrun
