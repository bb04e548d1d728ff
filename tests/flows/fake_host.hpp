#pragma once

#include <filesystem>
#include <fstream>
#include <list>

#include "draw/recording_canvas.hpp"
#include "flows/app.hpp"
#include "support/mazes.hpp"

using namespace ratrun;

/// Every letter is half as wide as it is high, and every picture decodes.
class FakeGraphics : public Graphics {
public:
    [[nodiscard]] Grid qr_code(const std::string& /*text*/) const override { return {21, 21}; }
    [[nodiscard]] double measure(std::string_view words, double size) const override {
        return static_cast<double>(letters_of(words).size()) * size / 2;
    }
    [[nodiscard]] bool has_letter(char32_t letter) const override { return letter < 0x10000; }
    [[nodiscard]] std::optional<Colour> colour_named(std::string_view name) const override {
        return rgb(std::stoul(std::string(name.substr(1)), nullptr, 16));
    }
    [[nodiscard]] bool can_decode(const Art& /*art*/) const override { return true; }
    [[nodiscard]] Bitmap rasterise(int width, int height,
                                   const Canvas::Drawing& /*drawing*/) const override {
        Bitmap blank = Bitmap::of_size(width, height);
        std::ranges::fill(blank.pixels(), 0);
        return blank;
    }
    [[nodiscard]] std::string data_url(const Bitmap& /*bitmap*/) const override { return "data:,"; }
    [[nodiscard]] std::string data_url(const Art& /*art*/) const override { return "data:,"; }
};

class ShippedThemes : public ThemeStore {
public:
    [[nodiscard]] std::vector<std::string> roots() const override {
        return {RATRUN_SOURCE "/assets/themes/"};
    }
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        std::vector<std::string> names;
        std::error_code missing;
        for (const auto& entry : std::filesystem::directory_iterator(folder, missing))
            names.push_back(entry.path().filename());
        std::ranges::sort(names);
        return names;
    }
    [[nodiscard]] std::string read(const std::string& path) const override {
        return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
    }
};

class MemoryStorage : public Storage {
public:
    std::optional<std::string> read(const std::string& name) override {
        return texts.contains(name) ? std::optional(texts.at(name)) : std::nullopt;
    }
    void write(const std::string& name, const std::string& text) override {
        if (used() - size(name) + text.size() > capacity) fail("no space");
        texts[name] = text;
    }
    void remove(const std::string& name) override { texts.erase(name); }
    std::vector<std::string> list(const std::string& folder) override {
        std::vector<std::string> names;
        for (const auto& entry : texts) {
            if (entry.first.starts_with(folder + '/'))
                names.push_back(entry.first.substr(folder.size() + 1));
        }
        return names;
    }
    std::size_t size(const std::string& name) override { return read(name).value_or("").size(); }
    [[nodiscard]] std::size_t used() const {
        std::size_t bytes = 0;
        for (const auto& entry : texts) bytes += entry.second.size();
        return bytes;
    }

    std::map<std::string, std::string> texts;
    std::size_t capacity = SIZE_MAX;
};

/// What two tabs or windows share.
struct FakeDevice {
    MemoryStorage storage;
    Settings::Entries settings;
    std::map<std::string, Bitmap> picture_files;  // by their data URLs
};

/// Its clock and its slow work move only when a test says so.
class FakeHost : public Host {
public:
    explicit FakeHost(std::shared_ptr<FakeDevice> shared = std::make_shared<FakeDevice>(),
                      std::string remembered = {})
        : device(std::move(shared)), player(std::move(remembered)) {}

    /// Of the first player, as the device has them.
    [[nodiscard]] Progress stored_results() const { return Results(device->storage).load("1"); }

    [[nodiscard]] Abilities abilities() const override { return can; }
    [[nodiscard]] Time now() const override { return time; }
    void quit() override { has_quit = true; }
    [[nodiscard]] Ticket start(Task task, Listener listener) override {
        return queue([task = std::move(task)] { return perform(task, {}); }, std::move(listener));
    }
    [[nodiscard]] Ticket write(Output output, Listener listener) override {
        const auto work = [this, output = std::move(output)] {
            if (disk_is_full) fail("no space");
            written.push_back(output);
            return std::any();
        };
        return queue(work, std::move(listener));
    }
    [[nodiscard]] const Graphics& graphics() const override { return graphics_; }
    [[nodiscard]] const ThemeStore& themes() const override { return themes_; }
    [[nodiscard]] std::vector<std::string> preferred_languages() const override { return {"en"}; }
    [[nodiscard]] std::string usual_paper() const override { return "A4"; }
    [[nodiscard]] Settings::Entries load_settings() override { return settings; }
    bool save_settings(const Settings::Entries& entries) override {
        for (const auto& [name, value] : entries) settings[name] = value;
        return !disk_is_full;
    }
    [[nodiscard]] Storage& storage() override { return device->storage; }
    void protect_storage() override { is_protected = true; }
    [[nodiscard]] std::string remembered_player() const override { return player; }
    void remember_player(const std::string& id) override { player = id; }
    [[nodiscard]] int today() const override { return day; }
    void choose_file(const std::string& /*title*/,
                     const std::function<void(MazeSource)>& chosen) override {
        chosen(file);
    }
    void choose_destination(
        const std::string& /*title*/, const std::string& /*stem*/,
        const std::vector<FileKind>& /*kinds*/,
        const std::function<void(const std::string&, std::size_t)>& chosen) override {
        chosen(destination, 0);
    }
    void read_data_url(const std::string& name, const std::string& url,
                       const std::function<void(MazeSource)>& read) override {
        read({name, device->picture_files.at(url)});
    }
    /// A maze of blocks, 10 pixels each.
    [[nodiscard]] MazeSource picture_of(const Grid& grid) const {
        const Bitmap image = Bitmap::of_size(10 * grid.width(), 10 * grid.height());
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x)
                image.at(x, y) = grid.is_wall({x / 10, y / 10}) ? 0xFF000000 : 0xFFFFFFFF;
        }
        const std::string url = "data:," + text_of({grid});
        device->picture_files[url] = image;
        return {
            .name = "photo.png", .content = image, .data_url = [url] { return std::string(url); }};
    }
    void copy(const std::string& text) override { clipboard = text; }
    void paste(const std::function<void(MazeSource)>& pasted) override {
        pasted(MazeSource::pasted(clipboard));
    }
    void play(Effect effect) override { effects.push_back(effect); }

    void finish_work() {
        for (; !waiting_.empty(); waiting_.pop_front()) {
            const Waiting& next = waiting_.front();
            if (next.ticket.expired()) continue;
            try {
                next.listener.done(next.work());
            } catch (const Error& error) {
                next.listener.failed(explain(error));
            }
        }
    }

    Abilities can;
    Time time = Time() + std::chrono::hours(1);
    std::shared_ptr<FakeDevice> device;
    Settings::Entries& settings = device->settings;
    std::string player;
    bool is_protected = false;
    int day = day_named("2027-01-04");
    MazeSource file;
    std::string destination;
    std::string clipboard;
    std::vector<Output> written;
    std::vector<Effect> effects;
    bool disk_is_full = false;
    bool has_quit = false;

private:
    struct Waiting {
        std::weak_ptr<void> ticket;
        std::function<std::any()> work;
        Listener listener;
    };

    Ticket queue(std::function<std::any()> work, Listener listener) {
        Ticket ticket = std::make_shared<int>();
        waiting_.push_back({ticket, std::move(work), std::move(listener)});
        return ticket;
    }

    FakeGraphics graphics_;
    ShippedThemes themes_;
    std::list<Waiting> waiting_;
};
