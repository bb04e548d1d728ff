#include "flows/gamepad.hpp"

#include "flows/app.hpp"

namespace ratrun {
namespace {

using Kind = Element::Kind;

Key key_from(int binding) {
    return (binding & keys::in_place_of) != 0 ? Key{0, binding & 127} : Key{binding};
}

void collect_controls(const Element& element, std::vector<const Element*>& controls) {
    if (element.is(Element::hidden) || element.is(Element::disabled) || element.is(Element::unseen))
        return;
    if (element.act && element.kind != Kind::text) controls.push_back(&element);
    for (const Element& child : element.children) collect_controls(child, controls);
}

}  // namespace

void Gamepad::hold(unsigned buttons) {
    const unsigned before = std::exchange(held_, buttons);
    for (int bit = 0; bit < pad_buttons; ++bit) {
        const auto button = static_cast<PadButton>(bit);
        if (((buttons & ~before) >> bit & 1) != 0) app_.guarded([&] { press(button); });
        if (((before & ~buttons) >> bit & 1) != 0) app_.release(key_from(key_for(button)));
    }
}

int Gamepad::key_for(PadButton button) const {
    constexpr std::array<Action, pad_buttons> actions{
        Action::wait,   Action::undo, Action::hint,      Action::restart,
        Action::rewind, Action::redo, Action::auto_walk, Action::pause,
        Action::right,  Action::down, Action::left,      Action::up};
    constexpr std::array<int, pad_buttons> symbols{
        ' ', keys::escape, '-',         '+',        keys::page_up, keys::page_down,
        0,   keys::enter,  keys::right, keys::down, keys::left,    keys::up};
    if (app_.page() != "play") return symbols.at(static_cast<int>(button));
    const auto [first, second] =
        app_.settings().keys.at(static_cast<int>(actions.at(static_cast<int>(button))));
    return first != 0 ? first : second;
}

void Gamepad::press(PadButton button) {
    const Model& model = app_.model();
    const bool in_game = model.page == "play";
    const bool has_own_keys = model.keeps_keys && !model.card;
    if (button == PadButton::select && has_own_keys && !in_game && !model.focus.empty())
        return app_.focus();
    const bool is_for_controls = button == PadButton::south || button >= PadButton::right;
    if ((is_for_controls && (!has_own_keys || !model.focus.empty())) ||
        (button == PadButton::select && !in_game))
        return work_controls(button);
    app_.press(key_from(key_for(button)));
}

void Gamepad::work_controls(PadButton button) {
    const Model& model = app_.model();
    std::vector<const Element*> controls;
    collect_controls(model.card ? *model.card : model.body, controls);
    const auto found = std::ranges::find(controls, model.focus, &Element::id);
    if (found == controls.end()) return app_.focus(controls.at(0)->id);
    const Element control = **found;
    const int way = button == PadButton::right || button == PadButton::down ? 1 : -1;
    const int items = static_cast<int>(control.items.size());
    const bool is_sideways = button == PadButton::left || button == PadButton::right;
    if (button == PadButton::south) {
        if (control.kind <= Kind::check) app_.act(control.id, {1 - control.value});
    } else if (control.kind > Kind::check && is_sideways) {
        const int stride = control.kind == Kind::slider ? std::max(1, control.most / 20) : 1;
        const int value = control.value + way * stride;
        app_.act(control.id, {items > 0 ? (value + items) % items : value});
    } else {
        const auto next = found - controls.begin() + way + std::ssize(controls);
        app_.focus(controls[next % controls.size()]->id);
    }
}

}  // namespace ratrun
