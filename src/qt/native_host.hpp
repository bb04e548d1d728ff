#pragma once

#include "formats/file_format.hpp"
#include "qt/folder_storage.hpp"
#include "qt/folders.hpp"
#include "qt/graphics.hpp"
#include "qt/sources.hpp"
#include "qt/workers.hpp"
#include "text/locale.hpp"

namespace ratrun {

Settings::Entries stored_settings();

/// What the window and the terminal share: files, threads and the environment.
class NativeHost : public Host {
public:
    /// `wake` is called from any thread, when `workers()` has something to deliver.
    explicit NativeHost(Act wake) : workers_(std::move(wake)) {}

    Workers& workers() { return workers_; }

    [[nodiscard]] Ticket start(Task task, Listener listener) override;
    [[nodiscard]] Ticket write(Output output, Listener listener) override;
    [[nodiscard]] const Graphics& graphics() const override { return qt_graphics(); }
    [[nodiscard]] const ThemeStore& themes() const override { return theme_folders(); }
    [[nodiscard]] std::vector<std::string> preferred_languages() const override {
        return ratrun::preferred_languages();
    }
    [[nodiscard]] std::string usual_paper() const override { return ratrun::usual_paper(); }
    [[nodiscard]] std::vector<std::string> picture_formats() const override {
        return picture_format_names();
    }
    [[nodiscard]] Settings::Entries load_settings() override { return stored_settings(); }
    bool save_settings(const Settings::Entries& entries) override;
    [[nodiscard]] Storage& storage() override { return storage_; }
    [[nodiscard]] MazeSource source_named(const std::string& name) const override;
    void read_data_url(const std::string& name, const std::string& url,
                       const std::function<void(MazeSource)>& read) override {
        read(source_of_data_url(name, url));
    }

private:
    FolderStorage storage_{user_folder()};
    Workers workers_;
};

}  // namespace ratrun
