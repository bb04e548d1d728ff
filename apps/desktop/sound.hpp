#pragma once

#include <memory>
#include <mutex>

#include "views/theme.hpp"

namespace ratrun::desktop {

/// SDL's parts must not be started or ended on two threads at once.
std::mutex& sdl_set_up();

/// Music and effects. Every call returns at once, because the device is opened and driven on a
/// thread of its own; with no device, or a frozen one, the game is simply silent.
class Sound {
public:
    Sound();
    ~Sound();
    Sound(const Sound&) = delete;
    Sound& operator=(const Sound&) = delete;

    /// The music is looped; volumes are in percent.
    void set(const std::array<std::string, effect_count>& effect_files, const std::string& music,
             int music_volume, int effects_volume);
    void play(Effect effect);

private:
    class Channel;
    std::shared_ptr<Channel> channel_;
};

}  // namespace ratrun::desktop
