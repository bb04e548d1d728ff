#pragma once

#include "flows/fake_host.hpp"
#include "flows/links.hpp"
#include "game/prover.hpp"

/// A tab or a window: the App, driven as a front end would.
class Tab {
public:
    explicit Tab(std::shared_ptr<FakeDevice> device = std::make_shared<FakeDevice>(),
                 const std::string& player = {})
        : host(std::move(device), player) {}

    void follow(const std::string& address) {
        app.guarded([&] { follow_link(app, Link::parse(address)); });
        wait();
    }

    /// What comes back after a reload. This one must not be used again.
    std::unique_ptr<Tab> reloaded() {
        const std::string address = link_to_screen(app).text();
        app.suspend();
        auto next = std::make_unique<Tab>(host.device, host.player);
        next->host.day = host.day;
        next->follow(address);
        return next;
    }

    /// The best moves from here.
    void win() {
        using namespace keys;
        const std::vector<Move> best = best_moves(game.level(), game.state()).value();
        for (const Move move : best)
            press({std::array<int, 5>{right, down, left, up, ' '}.at(static_cast<int>(move))});
        wait(3);
    }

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
            text += element.text +
                    (element.kind == Element::Kind::button && !element.hint.empty()
                         ? ": " + element.hint
                         : "") +
                    '\n' + (element.kind == Element::Kind::list ? joined(element.items, "\n") : "");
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

class InApp : public testing::Test, public Tab {
protected:
    ~InApp() override { set_language({"en"}); }
};
