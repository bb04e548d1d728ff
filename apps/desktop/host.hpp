#pragma once

#include "desktop/sound.hpp"
#include "qt/native_host.hpp"

class QMimeData;

namespace ratrun::desktop {

class Window;

/// What is pasted or dropped.
MazeSource source_of(const QMimeData& data);

/// The dialogs, the clipboard and the sound of a desktop.
class DesktopHost : public NativeHost {
public:
    explicit DesktopHost(Window& window);

    [[nodiscard]] Abilities abilities() const override { return {}; }
    void refresh() override;
    void quit() override;
    void toggle_full_screen() override;
    [[nodiscard]] KeyLabels key_labels() const override;
    void choose_file(const std::string& title,
                     const std::function<void(MazeSource)>& chosen) override;
    void choose_destination(
        const std::string& title, const std::string& stem, const std::vector<FileKind>& kinds,
        const std::function<void(const std::string&, std::size_t)>& chosen) override;
    void print(const Document& document) override;
    void copy(const std::string& text) override;
    void paste(const std::function<void(MazeSource)>& pasted) override;
    void set_sound(const Theme& theme, const std::string& music, int music_volume,
                   int effects_volume) override {
        sound_.set(theme.effect_files, music, music_volume, effects_volume);
    }
    void play(Effect effect) override { sound_.play(effect); }

private:
    Window& window_;
    Sound sound_;
};

}  // namespace ratrun::desktop
