#include "terminal/menu_view.hpp"

namespace ratrun::terminal {
namespace {

using Kind = Element::Kind;
using Parts = std::vector<const Element*>;

/// The labels and controls, in reading order. Those with shortcuts need no line.
void collect(const Element& element, Parts& parts) {
    if (element.is(Element::hidden) || element.is(Element::tool) || element.role == "figures")
        return;
    if (element.act || (element.kind == Kind::label && element.text != "×"))
        parts.push_back(&element);
    for (const Element& child : element.children) collect(child, parts);
}

Parts parts_of(const Element& root) {
    Parts parts;
    collect(root, parts);
    return parts;
}

std::string text_of(const Element& part) {
    switch (part.kind) {
    case Kind::check:
        return (part.value != 0 ? "[x] " : "[ ] ") + part.text;
    case Kind::slider:
    case Kind::number:
        return phrase("{}: {}", part.name, "‹ " + spell(part.value) + part.hint + " ›");
    case Kind::choice:
        return phrase("{}: {}", part.name, "‹ " + part.items.at(part.value) + " ›");
    case Kind::text:
        return phrase("{}: {}", part.name, part.text);
    default:
        return part.hint.empty() ? part.text : phrase("{}: {}", part.text, part.hint);
    }
}

}  // namespace

const Element* MenuView::chosen_among(const Parts& parts) {
    if (const Model& model = app_.model();
        std::exchange(focus_number_, model.focus_number) != model.focus_number) {
        chosen_ = model.focus;
        untouched_ = true;
    }
    const auto found = std::ranges::find_if(
        parts, [this](const Element* part) { return part->act && part->id == chosen_; });
    return found != parts.end() ? *found : nullptr;
}

void MenuView::draw(Display& display, const Element& root) {
    const Parts parts = parts_of(root);
    const Element* chosen = chosen_among(parts);
    const int room = std::max(display.lines() - 4, 1);
    const int count = static_cast<int>(parts.size());
    const bool has_list = std::ranges::count(parts, Kind::list, &Element::kind) > 0;
    const int left = std::max(display.columns() / 2 - (has_list ? 22 : 14), 0);
    const auto put = [&](int line, const std::string& text, bool is_chosen) {
        const std::u32string letters = letters_of(text);
        const std::size_t hidden =
            letters.size() -
            std::min<std::size_t>(letters.size(), std::max(display.columns() - left - 4, 1));
        display.put(line, left, (is_chosen ? "> " : "  ") + to_utf8(letters.substr(hidden)) + "  ",
                    is_chosen ? Ink::chosen : Ink::plain);
    };
    int line = has_list ? 0 : std::max(room - count, 0) / 2;
    for (const Element* part : parts) {
        if (part->kind == Kind::label) {
            display.put_centred(line++, part->text,
                                part->role == "heading" ? Ink::heading : Ink::plain);
            line += part->role == "light" ? 1 : 0;
        } else if (part->kind != Kind::list) {
            put(line++, text_of(*part) + (part == chosen && part->kind == Kind::text ? "_" : ""),
                part == chosen);
        } else {
            const int items = static_cast<int>(part->items.size());
            const int shown = std::clamp(room - count, 1, items);
            const int first = std::clamp(part->value - shown / 2, 0, items - shown);
            for (int i = first; i < first + shown; ++i)
                put(line++, part->items[i], i == part->value);
        }
    }
    display.put_centred(display.lines() - 1, app_.page() == "title"
                                                 ? phrase("↑ ↓ choose   Enter select   Esc quit")
                                                 : phrase("↑ ↓ choose   Enter select   Esc back"));
}

std::string MenuView::as_line(const Element& root) {
    const Parts parts = parts_of(root);
    const Element* chosen = chosen_among(parts);
    std::vector<std::string> texts;
    for (const Element* part : parts)
        texts.push_back(part == chosen ? "[" + text_of(*part) + "]" : text_of(*part));
    return joined(texts, "  ");
}

bool MenuView::edit(const Element& control, const Typed& key) {
    const std::string id = control.id;
    if (control.kind == Kind::text && (key.text != 0 || key.code == keys::backspace)) {
        std::u32string letters =
            std::exchange(untouched_, false) && key.text != 0 ? U"" : letters_of(control.text);
        key.text != 0 ? letters.push_back(key.text)
                      : letters.resize(std::max<std::size_t>(letters.size(), 1) - 1);
        app_.act(id, {.text = to_utf8(letters)});
    } else if (control.kind == Kind::number && key.text >= '0' && key.text <= '9') {
        app_.act(id, {(std::exchange(untouched_, false) ? 0 : 10 * control.value) +
                      static_cast<int>(key.text - '0')});
    } else if (control.kind >= Kind::slider && control.kind <= Kind::choice &&
               (key.code == keys::left || key.code == keys::right)) {
        const int value = control.value + (key.code == keys::right ? 1 : -1);
        const int items = static_cast<int>(control.items.size());
        app_.act(id, {items > 0 ? (value + items) % items : value});
    } else if (key.code == keys::enter || key.code == ' ') {
        control.kind <= Kind::check ? app_.act(id, {1 - control.value}) : app_.submit(id);
    } else {
        return false;
    }
    return true;
}

bool MenuView::press(const Element& root, const Typed& key) {
    Parts controls = parts_of(root);
    std::erase_if(controls, [](const Element* part) { return !part->act; });
    const Element* chosen = chosen_among(controls);
    if (chosen == nullptr) return false;
    if (edit(*chosen, key)) return true;
    const int meant = key.key().meaning();
    const int way = meant == keys::down || meant == keys::right || meant == 'S' || meant == '\t' ? 1
                    : meant == keys::up || meant == keys::left || meant == 'W' ? -1
                                                                               : 0;
    if (way == 0) return false;
    if (chosen->kind == Kind::list) {
        app_.act(std::string(chosen->id),
                 {(chosen->value + way + chosen->most + 1) % (chosen->most + 1)});
    } else {
        chosen_ = controls[(std::ranges::find(controls, chosen) - controls.begin() + way +
                            std::ssize(controls)) %
                           controls.size()]
                      ->id;
        untouched_ = true;
    }
    return true;
}

}  // namespace ratrun::terminal
