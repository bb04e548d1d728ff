#pragma once

#include "desktop/ui/screen.hpp"

namespace ratrun::desktop {

Screen* make_title_screen(Shell& shell);
Screen* make_level_map_screen(Shell& shell);
Screen* make_custom_screen(Shell& shell);
Screen* make_print_screen(Shell& shell);
Screen* make_settings_screen(Shell& shell);

}  // namespace ratrun::desktop
