#include "desktop/keyboard.hpp"

#include <QGuiApplication>
#include <array>
#include <memory>
#include <string_view>

#include <xkbcommon/xkbcommon-x11.h>

namespace ratrun::desktop {
namespace {

/// The US characters in the order of XKB's key codes, which X11 and Wayland share.
constexpr std::string_view places =
    "          1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

/// Wayland tells Qt its layout but not us, so there the symbols are learnt as keys are pressed.
KeyLabels seen{};

}  // namespace

Key key_of(const QKeyEvent& event) {
    Key key{.symbol = event.key() == Qt::Key_Enter ? keys::enter : event.key(),
            .shift = event.modifiers().testFlag(Qt::ShiftModifier),
            .control = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier),
            .repeats = event.isAutoRepeat()};
    const quint32 code = event.nativeScanCode();
    if (code < places.size() && places[code] != ' ') {
        key.place = static_cast<unsigned char>(places[code]);
        if (event.modifiers() == Qt::NoModifier) seen[key.place] = key.symbol;
    } else if (code == 0 && key.symbol > ' ' && key.symbol < 128) {
        key.place = key.symbol;  // from a keyboard on the screen
    }
    return key;
}

bool is_modifier(const QKeyEvent& event) {
    const int key = event.key();
    return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
           key == Qt::Key_Super_L || key == Qt::Key_Super_R || key == Qt::Key_Mode_switch ||
           ((key == Qt::Key_unknown || key == 0) && key_of(event).place == 0);
}

KeyLabels key_labels() {
    auto* const x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || x11->connection() == nullptr) return seen;
    static xkb_context* const context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
    const int device = xkb_x11_get_core_keyboard_device_id(x11->connection());
    const std::unique_ptr<xkb_keymap, void (*)(xkb_keymap*)> keymap(
        xkb_x11_keymap_new_from_device(context, x11->connection(), device,
                                       XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    if (!keymap) return seen;
    const std::unique_ptr<xkb_state, void (*)(xkb_state*)> state(
        xkb_x11_state_new_from_device(keymap.get(), x11->connection(), device), xkb_state_unref);
    KeyLabels labels{};
    for (xkb_keycode_t code = 0; state && code < places.size(); ++code) {
        const xkb_keysym_t* symbols = nullptr;
        const xkb_layout_index_t layout = xkb_state_key_get_layout(state.get(), code);
        if (xkb_keymap_key_get_syms_by_level(keymap.get(), code, layout, 0, &symbols) > 0)
            labels[places[code]] =
                static_cast<int>(QChar::toUpper(xkb_keysym_to_utf32(symbols[0])));
    }
    return labels;
}

}  // namespace ratrun::desktop
