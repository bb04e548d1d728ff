#pragma once

#include <chrono>
#include <cstdio>
#include <functional>
#include <string>

#include "flows/key.hpp"

struct screen;

namespace ratrun::terminal {

enum class Ink : std::uint8_t {
    plain,
    heading,
    chosen,
    floor,
    wall,
    hero,
    goal,
    sleeper,
    patrol,
    hunter,
    danger,
    route
};

struct Typed {
    int code = 0;  ///< As in `keys`; 0 if the wait ran out.
    bool shift = false;
    char32_t text = 0;

    [[nodiscard]] Key key() const;
};

/// The player pressed Ctrl-C, or the terminal went away.
struct Quit {};

/// The terminal under ncurses, which is put back as it was when this ends.
class Display {
public:
    /// Throws Error if there is no usable terminal.
    Display();
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    [[nodiscard]] int columns() const;
    [[nodiscard]] int lines() const;
    void wipe();
    /// Cut off at the right edge.
    void put(int line, int column, const std::string& text, Ink ink = Ink::plain);
    /// Centred, and wrapped onto at most `most` lines.
    void put_centred(int line, const std::string& text, Ink ink = Ink::plain, int most = 1);

    /// Shows what was put, and waits for a key. Throws Quit.
    Typed wait_for_key(std::chrono::milliseconds patience = std::chrono::seconds(1));

    /// Called on Ctrl-Z, before the process stops.
    std::function<void()> on_suspend;

private:
    std::FILE* keyboard_;
    screen* screen_ = nullptr;
};

}  // namespace ratrun::terminal
