#include "desktop/sound.hpp"

#include <QTest>

#include "qt/sources.hpp"
#include "support/app.hpp"

namespace ratrun {
namespace {

using desktop::Sound;
using Samples = std::vector<std::int16_t>;

constexpr std::size_t samples_a_second = 88200;

class Recorded : public InScratchFolder {
protected:
    /// What SDL's disk driver gets in the 1.5 seconds after `play`.
    static Samples record(const std::function<void(Sound&)>& play) {
        QFile::remove("out.raw");
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", "out.raw");
        const auto grows_by = [](double seconds) {
            const double wanted =
                static_cast<double>(QFileInfo("out.raw").size()) + seconds * 2 * samples_a_second;
            EXPECT_TRUE(QTest::qWaitFor(
                [&] { return static_cast<double>(QFileInfo("out.raw").size()) >= wanted; },
                60'000));
        };
        {
            Sound sound;
            grows_by(0.2);
            play(sound);
            grows_by(1.5);
        }
        qputenv("SDL_AUDIODRIVER", "dummy");
        const std::string bytes = get("out.raw");
        Samples samples(bytes.size() / 2);
        std::memcpy(samples.data(), bytes.data(), 2 * samples.size());
        return samples;
    }

    static int peak(const Samples& samples) { return *std::ranges::max_element(samples); }

    /// How alike two recordings are once both have begun and faded in, from 0 to 1.
    static double likeness(const Samples& a, const Samples& b) {
        const auto settled = [](const Samples& samples) {
            return std::ranges::find_if(samples, [](int sample) { return sample != 0; }) +
                   samples_a_second / 2;
        };
        double best = 0;
        // A fade hides the exact beginning, but that is always at the edge of a buffer.
        const auto aligned = [&](const Samples& samples) {
            return (settled(samples) - samples.begin()) / 1024 * 1024;
        };
        const auto first_a = aligned(a);
        const auto first_b = aligned(b);
        for (int shift = -8192; shift <= 8192; shift += 1024) {
            double both = 0;
            double only_a = 1;
            double only_b = 1;
            for (std::size_t i = 0; i < samples_a_second / 2; ++i) {
                const double x = a.at(first_a + i);
                const double y = b.at(first_b + shift + i);
                both += x * y;
                only_a += x * x;
                only_b += y * y;
            }
            best = std::max(best, both / std::sqrt(only_a * only_b));
        }
        return best;
    }

    static Samples music(int level, int volume = 100, const std::string& id = "pantry") {
        const std::vector<std::string> tunes = load_theme(id).music_files;
        return record([&](Sound& sound) { sound.set({}, tunes.at(level), volume, 0); });
    }
};

TEST_F(Recorded, MusicPlaysAndDiffersBetweenLevelsAndThemes) {
    const Samples first = music(1);
    EXPECT_GT(peak(first), 4000);
    EXPECT_GT(likeness(first, music(1)), 0.95);
    EXPECT_LT(likeness(first, music(2)), 0.6);
    EXPECT_LT(likeness(first, music(1, 100, "castle")), 0.6);
    EXPECT_GE(load_theme("castle").music_files.size(), 4);
}

TEST_F(Recorded, EveryEffectSounds) {
    for (int number = 0; number < effect_count; ++number) {
        const auto effect = static_cast<Effect>(number);
        const Samples samples = record([=](Sound& sound) {
            sound.set(load_theme().effect_files, "", 0, 100);
            sound.play(effect);
        });
        EXPECT_GT(peak(samples), 1000) << static_cast<int>(effect);
    }
}

TEST_F(Recorded, MuteIsSilent) {
    const Samples samples = record([](Sound& sound) {
        sound.set(load_theme().effect_files, load_theme().music_files[1], 0, 0);
        sound.play(Effect::clear);
    });
    EXPECT_EQ(peak(samples), 0);
}

}  // namespace
}  // namespace ratrun
