#include "desktop/pads.hpp"

#include <QApplication>
#include <QMainWindow>

#include <SDL.h>

#include "desktop/sound.hpp"

namespace ratrun::desktop {
namespace {

using namespace std::chrono_literals;

unsigned buttons_of(SDL_GameController* pad) {
    // In the order of PadButton.
    constexpr std::array<SDL_GameControllerButton, pad_buttons> buttons{
        SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_B,
        SDL_CONTROLLER_BUTTON_X,
        SDL_CONTROLLER_BUTTON_Y,
        SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
        SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
        SDL_CONTROLLER_BUTTON_BACK,
        SDL_CONTROLLER_BUTTON_START,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        SDL_CONTROLLER_BUTTON_DPAD_UP};
    unsigned held = 0;
    for (int bit = 0; bit < pad_buttons; ++bit)
        held |= unsigned{SDL_GameControllerGetButton(pad, buttons.at(bit))} << bit;
    const auto axis = [&](SDL_GameControllerAxis which) {
        return SDL_GameControllerGetAxis(pad, which) / 32768.0;
    };
    return held | stick_buttons(axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY));
}

}  // namespace

Pads::Pads(App& app) : gamepad_(app) {
    // SDL has no window of its own to have the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    timer_.callOnTimeout([this] { poll(); });
    timer_.start(1s);
}

Pads::~Pads() {
    for (SDL_GameController* pad : open_) SDL_GameControllerClose(pad);
}

void Pads::poll() {
    if (!has_begun_) {
        const std::unique_lock lock(sdl_set_up(), std::try_to_lock);
        has_begun_ = lock && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        if (!has_begun_) return;
        SDL_JoystickEventState(SDL_IGNORE);
        SDL_GameControllerEventState(SDL_IGNORE);
    }
    SDL_GameControllerUpdate();
    std::erase_if(open_, [](SDL_GameController* pad) {
        const bool is_gone = SDL_GameControllerGetAttached(pad) == SDL_FALSE;
        if (is_gone) SDL_GameControllerClose(pad);
        return is_gone;
    });
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const bool is_new =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)) == nullptr;
        if (SDL_GameController* pad = is_new ? SDL_GameControllerOpen(index) : nullptr)
            open_.push_back(pad);
    }
    unsigned held = 0;
    for (SDL_GameController* pad : open_) held |= buttons_of(pad);
    gamepad_.hold(qobject_cast<QMainWindow*>(QApplication::activeWindow()) != nullptr ? held : 0);
    if (const auto interval = open_.empty() ? 1000ms : 12ms;
        timer_.intervalAsDuration() != interval)
        timer_.setInterval(interval);
}

}  // namespace ratrun::desktop
