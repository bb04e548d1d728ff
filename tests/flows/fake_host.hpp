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

/// Its clock and its slow work move only when a test says so.
class FakeHost : public Host {
public:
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
    [[nodiscard]] Progress load_progress(int player) override {
        others[std::exchange(player_, player)] = progress;
        return progress = others[player];
    }
    [[nodiscard]] int today() const override { return day; }
    void keep_progress(const Progress& kept, bool /*urgent*/) override { progress = kept; }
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
    Settings::Entries settings;
    Progress progress;
    std::map<int, Progress> others;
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

    int player_ = 0;
    FakeGraphics graphics_;
    ShippedThemes themes_;
    std::list<Waiting> waiting_;
};

/// The App, driven as a front end would.
class InApp : public testing::Test {
protected:
    ~InApp() override { set_language({"en"}); }

    void press(std::initializer_list<int> symbols, Key like = {}) {
        for (const int symbol : symbols) {
            like.symbol = symbol;
            like.place = symbol > ' ' && symbol < 128 ? symbol : 0;
            app.press(like);
            app.release(like);
        }
    }

    /// Lets slow work end and time pass.
    void wait(double seconds = 0) {
        const Time end = host.time + std::chrono::milliseconds(std::lround(1000 * seconds));
        for (host.finish_work(); host.time < end; host.finish_work()) {
            host.time = std::max(host.time, *earlier(app.next_tick(), end));
            app.tick();
        }
    }

    void use(std::string_view id, const Value& value = {}) {
        ASSERT_NE(app.find(id), nullptr) << id;
        app.act(id, value);
        wait();
    }

    void open(const std::string& code) {
        app.guarded([&] { app.files().open(MazeSource::of_code(code)); });
        wait();
    }

    /// All the text that is showing, a line for each piece.
    std::string shown() {
        const Model& model = app.model();
        std::string text = model.notice + '\n';
        const std::function<void(const Element&)> add = [&](const Element& element) {
            if (element.is(Element::hidden)) return;
            text += element.text + '\n' +
                    (element.kind == Element::Kind::list ? joined(element.items, "\n") : "");
            std::ranges::for_each(element.children, add);
        };
        for (const Element& part :
             {model.body, model.card.value_or(Element()), model.activity.value_or(Element())})
            add(part);
        return text;
    }

    RecordingCanvas drawn(std::string_view id, Vec size = {900, 600}) {
        RecordingCanvas canvas(host.graphics(), 1);
        app.draw(id, canvas, size);
        return canvas;
    }

    static std::vector<std::string> words_on(const RecordingCanvas& canvas) {
        std::vector<std::string> words;
        for (const RecordingCanvas::Written& text : canvas.texts()) words.push_back(text.words);
        return words;
    }

    static Vec place_of(const RecordingCanvas& canvas, const std::string& sprite) {
        for (const RecordingCanvas::Placed& placed : canvas.sprites()) {
            if (placed.id.ends_with(sprite + ".svg")) return placed.area.centre();
        }
        ADD_FAILURE() << "no " << sprite;
        return {};
    }

    void drag(std::string_view id, std::initializer_list<Vec> places,
              Pointer::Held held = Pointer::Held::main_button) {
        for (const Vec& at : places)
            app.point(id, {&at == places.begin() ? Pointer::Phase::press : Pointer::Phase::move, at,
                           held});
        app.point(id, {Pointer::Phase::release, *std::rbegin(places), held});
    }

    FakeHost host;
    App app{host};
    Game& game = app.game();
};
