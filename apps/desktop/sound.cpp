#include "desktop/sound.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include <SDL.h>
#include <SDL_mixer.h>
#include <alsa/asoundlib.h>

namespace ratrun::desktop {
namespace {

void say_nothing(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                 const char* /*format*/, ...) {}

}  // namespace

/// What should be sounding. A state rather than a queue, so nothing piles up behind a slow device.
struct Wishes {
    std::string music;
    std::array<std::string, effect_count> effect_files;
    int music_volume = 0;
    int effects_volume = 0;
    unsigned effects_due = 0;  // a bit for each
    bool quit = false;

    friend bool operator==(const Wishes&, const Wishes&) = default;
};

class Mixer {
public:
    Mixer() {
        const std::scoped_lock lock(sdl_set_up());
        open_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024) == 0;
        if (open_) Mix_AllocateChannels(effect_count);
    }
    ~Mixer() {
        const std::scoped_lock lock(sdl_set_up());
        music_.reset();
        for (Mix_Chunk* chunk : chunks_) Mix_FreeChunk(chunk);
        if (open_) Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    void grant(const Wishes& wishes, const Wishes& before) {
        if (!open_) return;
        Mix_VolumeMusic(wishes.music_volume * MIX_MAX_VOLUME / 100);
        Mix_Volume(-1, wishes.effects_volume * MIX_MAX_VOLUME / 100);
        if (wishes.music != before.music) {
            Mix_HaltMusic();
            music_.reset(Mix_LoadMUS(wishes.music.c_str()));
            if (music_) Mix_FadeInMusic(music_.get(), -1, 300);
        }
        // Silent music would still be decoded, which an idle game should not pay for.
        wishes.music_volume > 0 ? Mix_ResumeMusic() : Mix_PauseMusic();
        for (std::size_t i = 0; i < chunks_.size(); ++i) {
            if (wishes.effect_files[i] != before.effect_files[i]) {
                Mix_FreeChunk(
                    std::exchange(chunks_[i], Mix_LoadWAV(wishes.effect_files[i].c_str())));
            }
            // A channel for each effect: quick steps cut each other short, and never the fanfare.
            if ((wishes.effects_due >> i & 1) != 0 && chunks_[i] != nullptr)
                Mix_PlayChannel(static_cast<int>(i), chunks_[i], 0);
        }
    }

private:
    bool open_;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music_{nullptr, Mix_FreeMusic};
    std::array<Mix_Chunk*, effect_count> chunks_{};
};

/// Carries wishes from the UI thread to the sound thread, which may outlive the Sound.
class Sound::Channel {
public:
    void wish(const auto& change) {
        const std::scoped_lock lock(mutex_);
        change(wishes_);
        changed_.notify_all();
    }

    void serve() {
        serve_until_quit();
        wish([this](Wishes& /*wishes*/) { finished_ = true; });
    }

    void quit() {
        wish([](Wishes& wishes) { wishes.quit = true; });
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, std::chrono::milliseconds(300), [this] { return finished_; });
    }

private:
    void serve_until_quit() {
        Mixer mixer;
        wish([](Wishes& wishes) { wishes.effects_due = 0; });  // too late for those
        for (Wishes granted; !granted.quit; granted.effects_due = 0) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return wishes_ != granted; });
            const Wishes before = std::exchange(granted, wishes_);
            wishes_.effects_due = 0;
            lock.unlock();
            mixer.grant(granted, before);
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    Wishes wishes_;
    bool finished_ = false;
};

std::mutex& sdl_set_up() {
    static std::mutex mutex;
    return mutex;
}

Sound::Sound() : channel_(std::make_shared<Channel>()) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Having no sound card is no fault, but ALSA would list each place where it looked for one.
    snd_lib_error_set_handler(say_nothing);
    // Detached, because a frozen sound server never lets the thread end.
    std::thread([channel = channel_] { channel->serve(); }).detach();
}

Sound::~Sound() {
    channel_->quit();
}

void Sound::set(const std::array<std::string, effect_count>& effect_files, const std::string& music,
                int music_volume, int effects_volume) {
    channel_->wish([&](Wishes& wishes) {
        wishes.effect_files = effect_files;
        wishes.music = music;
        wishes.music_volume = music_volume;
        wishes.effects_volume = effects_volume;
    });
}

void Sound::play(Effect effect) {
    channel_->wish([&](Wishes& wishes) { wishes.effects_due |= 1U << static_cast<int>(effect); });
}

}  // namespace ratrun::desktop
