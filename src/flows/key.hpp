#pragma once

#include <array>
#include <optional>

namespace ratrun {

/// A key that prints something goes by that character in upper case. Settings files hold these
/// numbers, which are also Qt's.
namespace keys {
inline constexpr int escape = 0x01000000;
inline constexpr int tab = 0x01000001;
inline constexpr int backspace = 0x01000003;
inline constexpr int enter = 0x01000004;
inline constexpr int insert = 0x01000006;
inline constexpr int del = 0x01000007;
inline constexpr int home = 0x01000010;
inline constexpr int end = 0x01000011;
inline constexpr int left = 0x01000012;
inline constexpr int up = 0x01000013;
inline constexpr int right = 0x01000014;
inline constexpr int down = 0x01000015;
inline constexpr int page_up = 0x01000016;
inline constexpr int page_down = 0x01000017;
inline constexpr int f1 = 0x01000030;
inline constexpr int f11 = 0x0100003A;

/// Added to a character, it means the key that has it on a US keyboard, whatever the layout.
inline constexpr int in_place_of = 0x40000000;
/// An arrow key's place in `directions`.
inline std::optional<int> direction_of(int key) {
    return key >= left && key <= down ? std::optional((key - left + 2) % 4) : std::nullopt;
}

}  // namespace keys

/// By a key's place, its symbol; 0 where that is not known.
using KeyLabels = std::array<int, 128>;

struct Key {
    int symbol = 0;  ///< What the layout makes of it.
    int place = 0;   ///< Its character on a US keyboard; 0 for a key that prints none.
    bool shift = false;
    bool control = false;
    bool repeats = false;  ///< It is held down, and the system is repeating it.

    /// For shortcuts that are named after a letter or digit: the symbol if the layout has one of
    /// those or a sign there, and otherwise the place.
    [[nodiscard]] int meaning() const {
        const bool is_plain =
            (symbol >= 'A' && symbol <= 'Z') || symbol == '+' || symbol == '-' || symbol == '=';
        return is_plain || place == 0 ? symbol : place;
    }
    /// What a binding to it holds.
    [[nodiscard]] int binding() const { return place != 0 ? place | keys::in_place_of : symbol; }
};

}  // namespace ratrun
