#include <SDL.h>

#include "support/window.hpp"

using namespace ratrun;
using Pads = InWindow;

TEST_F(Pads, OneThatIsPluggedInStartsAndPlaysALevel) {
    ASSERT_TRUE(eventually([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }));
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(index);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    ASSERT_TRUE(shows("Level 1"));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    EXPECT_TRUE(eventually([&] { return game.state().hero == Point{0, 3}; }));
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
}
