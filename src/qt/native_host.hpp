#pragma once

#include "qt/folder_storage.hpp"
#include "qt/folders.hpp"
#include "qt/workers.hpp"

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
    [[nodiscard]] const Graphics& graphics() const override;
    [[nodiscard]] const ThemeStore& themes() const override;
    [[nodiscard]] std::vector<std::string> preferred_languages() const override;
    [[nodiscard]] std::string usual_paper() const override;
    [[nodiscard]] std::vector<std::string> picture_formats() const override;
    [[nodiscard]] Settings::Entries load_settings() override { return stored_settings(); }
    bool save_settings(const Settings::Entries& entries) override;
    [[nodiscard]] Storage& storage() override { return storage_; }
    [[nodiscard]] MazeSource source_named(const std::string& name) const override;
    void read_data_url(const std::string& name, const std::string& url,
                       const std::function<void(MazeSource)>& read) override;

private:
    FolderStorage storage_{user_folder()};
    Workers workers_;
};

}  // namespace ratrun
