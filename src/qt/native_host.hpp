#pragma once

#include "qt/save_file.hpp"
#include "qt/workers.hpp"

namespace ratrun {

Settings::Entries stored_settings();

/// What the window and the terminal share: files, threads and the environment.
class NativeHost : public Host {
public:
    /// `wake` is called from any thread, when `workers()` has something to deliver.
    explicit NativeHost(Act wake) : workers_(std::move(wake)) {}

    Workers& workers() { return workers_; }
    SaveFile& save_file() { return *save_file_; }

    [[nodiscard]] Ticket start(Task task, Listener listener) override;
    [[nodiscard]] Ticket write(Output output, Listener listener) override;
    [[nodiscard]] const Graphics& graphics() const override;
    [[nodiscard]] const ThemeStore& themes() const override;
    [[nodiscard]] std::vector<std::string> preferred_languages() const override;
    [[nodiscard]] std::string usual_paper() const override;
    [[nodiscard]] std::vector<std::string> picture_formats() const override;
    [[nodiscard]] Settings::Entries load_settings() override { return stored_settings(); }
    bool save_settings(const Settings::Entries& entries) override;
    [[nodiscard]] Progress load_progress(int player) override;
    void keep_progress(const Progress& progress, bool urgent) override {
        save_file_->keep(progress, urgent);
    }
    [[nodiscard]] MazeSource source_named(const std::string& name) const override;

private:
    std::optional<SaveFile> save_file_;
    Workers workers_;
};

}  // namespace ratrun
