#pragma once

#include "flows/host.hpp"
#include "media.hpp"
#include "storage.hpp"

namespace ratrun::web {

/// From an Incoming of site/files.ts. Throws Error if that could not be read.
MazeSource source_of(const val& incoming);

/// A browser, through the Platform of site/platform.ts. Whatever it answers later comes with the
/// number of the request.
class WebHost : public Host {
public:
    explicit WebHost(val platform)
        : platform_(std::move(platform)),
          media_(platform_["media"]),
          storage_(platform_["store"]) {}

    [[nodiscard]] Abilities abilities() const override;
    void refresh() override { platform_.call<void>("refresh"); }
    [[nodiscard]] Ticket start(Task task, Listener listener) override;
    [[nodiscard]] const Graphics& graphics() const override { return media_; }
    [[nodiscard]] const ThemeStore& themes() const override { return media_; }
    [[nodiscard]] std::vector<std::string> preferred_languages() const override;
    [[nodiscard]] std::string usual_paper() const override {
        return platform_["paper"].as<std::string>();
    }
    [[nodiscard]] std::string site() const override { return platform_["site"].as<std::string>(); }
    [[nodiscard]] KeyLabels key_labels() const override { return labels; }
    [[nodiscard]] Settings::Entries load_settings() override { return storage_.load_settings(); }
    bool save_settings(const Settings::Entries& entries) override {
        return storage_.save_settings(entries);
    }
    [[nodiscard]] WebStorage& storage() override { return storage_; }
    void protect_storage() override { platform_["persistence"].call<void>("protect"); }
    void install() override { platform_["persistence"].call<void>("install"); }
    [[nodiscard]] std::string remembered_player() const override {
        return platform_["store"]["player"].as<std::string>();
    }
    void remember_player(const std::string& id) override { platform_["store"].set("player", id); }
    void choose_file(const std::string& title,
                     const std::function<void(MazeSource)>& chosen) override;
    [[nodiscard]] Ticket write(Output output, Listener listener) override;
    void copy(const std::string& text) override { platform_.call<void>("copy", text); }
    void read_data_url(const std::string& name, const std::string& url,
                       const std::function<void(MazeSource)>& read) override;
    void take_photo(const std::function<void(MazeSource)>& taken) override;
    bool share(const std::string& text) override { return platform_.call<bool>("share", text); }
    void paste(const std::function<void(MazeSource)>& pasted) override;
    void set_sound(const Theme& theme, const std::string& music, int music_volume,
                   int effects_volume) override;
    void play(Effect effect) override {
        platform_["sound"].call<void>("play", static_cast<int>(effect));
    }

    // The answers to requests.
    void finish(int request, std::string bytes);
    void fail(int request, const std::string& reason);
    void report(int request, double progress);
    void draw_page(int request, int page, const val& painter);
    /// Returns a Sheet of site/sheet.ts.
    val paint_page(int request, int page);
    /// What the user chose or pasted when asked to.
    void receive(MazeSource source);

    KeyLabels labels{};

private:
    struct Request {
        Listener listener;
        std::any (*unpack_result)(std::string) = nullptr;
        std::optional<Document> document{};
    };

    Ticket file(Request request);

    val platform_;
    WebMedia media_;
    WebStorage storage_;
    std::map<int, Request> requests_;
    int last_request_ = 0;
    std::function<void(MazeSource)> receiver_;
};

}  // namespace ratrun::web
