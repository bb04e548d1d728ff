#pragma once

#include <QStringList>
#include <cstdint>
#include <memory>

namespace ratrun {
class Theme;
}

namespace ratrun::desktop {

enum class Effect : std::uint8_t { step, bump, cheese, caught, clear };

/// Music and effects. Every call returns at once, because the device is opened and driven on a
/// thread of its own; with no device, or a frozen one, the game is simply silent.
class Sound {
public:
    Sound();
    ~Sound();
    Sound(const Sound&) = delete;
    Sound& operator=(const Sound&) = delete;

    void use(const Theme& theme);
    /// Loops one of the theme's tunes; numbers past the last start again from the first.
    void play_music(int number);
    void play(Effect effect);
    /// In percent.
    void set_volumes(int music, int effects);

private:
    class Channel;

    std::shared_ptr<Channel> channel_;
    QStringList tunes_;
    int tune_number_ = -1;
};

}  // namespace ratrun::desktop
