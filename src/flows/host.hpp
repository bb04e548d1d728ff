#pragma once

#include "draw/graphics.hpp"
#include "flows/element.hpp"
#include "flows/settings.hpp"
#include "flows/tasks.hpp"
#include "game/daily.hpp"
#include "store/storage.hpp"
#include "views/theme.hpp"

namespace ratrun {

struct Abilities {
    bool draws = true;  ///< Canvases, a pointer, sound, files and a clipboard; a terminal has none.
    bool has_keys = true;
    bool names_files = true;  ///< `choose_destination` works.
    bool prints = true;
    bool quits = true;
    bool animates = true;
    bool has_camera = false;
    bool may_forget = false;  ///< `protect_storage` was refused, so the storage may be cleared.
    bool installs = false;
};

/// Slow work goes on while its ticket is kept.
using Ticket = std::shared_ptr<void>;

/// Hears of slow work on the flows' own thread: never within the call that started it, and never
/// once the ticket is gone.
struct Listener {
    std::function<void(std::any)> done;
    std::function<void(const std::string& reason)> failed;
    std::function<void(double)> progress;
};

struct FileKind {
    std::string format;
    std::string extension;
    std::string label;
};

struct Output {
    using Content = std::variant<std::string, Document>;

    std::string path;
    std::string format;
    Content content;
};

/// All that differs between a window, a terminal, a browser and a test. What a platform lacks by
/// its Abilities is never asked of it.
class Host {
public:
    virtual ~Host() = default;

    [[nodiscard]] virtual Abilities abilities() const = 0;
    [[nodiscard]] virtual Time now() const { return Time::clock::now(); }
    [[nodiscard]] virtual int today() const { return ratrun::today(); }
    /// The App's model, pictures or next tick may have changed.
    virtual void refresh() {}
    virtual void quit() {}
    virtual void toggle_full_screen() {}
    [[nodiscard]] virtual Ticket start(Task task, Listener listener) = 0;

    [[nodiscard]] virtual const Graphics& graphics() const = 0;
    [[nodiscard]] virtual const ThemeStore& themes() const = 0;
    /// Best first.
    [[nodiscard]] virtual std::vector<std::string> preferred_languages() const = 0;
    [[nodiscard]] virtual std::string usual_paper() const = 0;
    [[nodiscard]] virtual std::vector<std::string> picture_formats() const {
        return {"png", "svg", "pdf"};
    }
    /// The address that links begin with; empty where there is none.
    [[nodiscard]] virtual std::string site() const { return {}; }
    [[nodiscard]] virtual KeyLabels key_labels() const { return {}; }

    [[nodiscard]] virtual Settings::Entries load_settings() = 0;
    /// Adds them to what is stored. Returns false if they could not be kept.
    virtual bool save_settings(const Settings::Entries& entries) = 0;
    [[nodiscard]] virtual Storage& storage() = 0;
    /// There is now something stored that a person would miss.
    virtual void protect_storage() {}
    virtual void install() {}
    /// The id of who plays here, for a platform that can start again in the same place, as a
    /// reloaded tab does.
    [[nodiscard]] virtual std::string remembered_player() const { return {}; }
    virtual void remember_player(const std::string& /*id*/) {}

    /// A code or, where there are files, a file's name.
    [[nodiscard]] virtual MazeSource source_named(const std::string& name) const {
        return MazeSource::of_code(name);
    }
    virtual void choose_file(const std::string& /*title*/,
                             const std::function<void(MazeSource)>& /*chosen*/) {}
    /// Undoes `MazeSource::data_url`.
    virtual void read_data_url(const std::string& /*name*/, const std::string& /*url*/,
                               const std::function<void(MazeSource)>& /*read*/) {}
    virtual void take_photo(const std::function<void(MazeSource)>& /*taken*/) {}
    virtual void choose_destination(
        const std::string& /*title*/, const std::string& /*stem*/,
        const std::vector<FileKind>& /*kinds*/,
        const std::function<void(const std::string& path, std::size_t kind)>& /*chosen*/) {}
    /// Leaves no file if it fails or is stopped.
    [[nodiscard]] virtual Ticket write(Output output, Listener listener) = 0;
    virtual void print(const Document& /*document*/) {}
    virtual void copy(const std::string& /*text*/) {}
    /// Offers it through the system's sheet. Returns false where there is none.
    virtual bool share(const std::string& /*text*/) { return false; }
    virtual void paste(const std::function<void(MazeSource)>& /*pasted*/) {}

    /// What should be sounding; volumes are in percent.
    virtual void set_sound(const Theme& /*theme*/, const std::string& /*music*/,
                           int /*music_volume*/, int /*effects_volume*/) {}
    virtual void play(Effect /*effect*/) {}
};

}  // namespace ratrun
