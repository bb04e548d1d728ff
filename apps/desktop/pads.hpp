#pragma once

#include <QTimer>

#include "flows/gamepad.hpp"

struct _SDL_GameController;  // NOLINT(bugprone-reserved-identifier): SDL's name

namespace ratrun::desktop {

/// Reads every gamepad as one, while the window is active. With none it looks once a second.
class Pads {
public:
    explicit Pads(App& app);
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

private:
    void poll();

    Gamepad gamepad_;
    QTimer timer_;
    bool has_begun_ = false;
    std::vector<_SDL_GameController*> open_;
};

}  // namespace ratrun::desktop
