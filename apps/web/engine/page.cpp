#include <emscripten/bind.h>

#include "flows/gamepad.hpp"
#include "flows/links.hpp"
#include "flows/menus/menu_bar.hpp"
#include "host.hpp"
#include "keys.hpp"
#include "maze/limits.hpp"
#include "model_json.hpp"
#include "open/file_kind.hpp"
#include "work.hpp"

namespace ratrun::web {
namespace {

/// The App in the terms of JavaScript: the Ratrun of site/engine.d.ts.
class WebPage {
public:
    explicit WebPage(val platform) : host_(std::move(platform)) {}

    std::string model() { return model_json(app_); }

    void act(const std::string& id, int number, const std::string& text) {
        app_.act(id, {number, text});
    }
    void submit(const std::string& id) { app_.submit(id); }

    void point(const std::string& id, int phase, int held, double x, double y, double factor,
               double across, double down) {
        app_.point(id, {static_cast<Pointer::Phase>(phase),
                        {x, y},
                        static_cast<Pointer::Held>(held),
                        factor,
                        {across, down}});
    }

    void draw(const std::string& id, const val& painter, double width, double height,
              double scale) {
        WebCanvas canvas(painter, scale);
        app_.draw(id, canvas, {width, height});
    }

    bool lets_through(double x, double y) { return app_.lets_through({x, y}); }
    bool takes_first(const val& event) { return app_.takes_first(key(event)); }
    void release(const val& event) { app_.release(key(event)); }
    void release_keys() { app_.release_keys(); }

    bool press(const val& event) {
        const Key pressed = key(event);
        if (pressed.symbol == 0 && pressed.place == 0) return false;
        // The other shortcuts of the window's menus are the browser's own.
        for (const Command& command :
             pressed.control ? menu_bar(app_)[0].commands : std::vector<Command>()) {
            if (command.key != pressed.meaning() || (command.key != 'O' && command.key != 'P'))
                continue;
            app_.guarded(command.act);
            return true;
        }
        return app_.press(pressed);
    }

    void hold_pad(unsigned buttons, double across, double down) {
        gamepad_.hold(buttons | stick_buttons(across, down));
    }

    void label_key(const std::string& name, const std::string& code) {
        const Key labelled = key_of(name, code);
        app_.settings().key_labels[labelled.place] = host_.labels[labelled.place] = labelled.symbol;
    }

    /// In milliseconds; negative while nothing is due.
    double until_tick() {
        const std::optional<Time> due = app_.next_tick();
        return due ? std::max(0.0,
                              std::chrono::duration<double, std::milli>(*due - host_.now()).count())
                   : -1;
    }

    void tick() { app_.tick(); }
    void suspend() { app_.suspend(); }
    void catch_up() { app_.catch_up(); }
    void fetched() { host_.storage().fetched(); }

    bool flush() {
        app_.guarded([this] { app_.keeping().flush(); });
        return app_.keeping().trouble().empty();
    }

    /// Undefined while a maze is being opened, since the address may be what asked for it.
    val link() {
        return app_.files().is_opening() || host_.storage().is_fetching()
                   ? val::undefined()
                   : val(link_to_screen(app_).text());
    }

    void follow(const std::string& address) {
        app_.guarded([&] { follow_link(app_, Link::parse(address)); });
    }

    std::string text_to_copy() { return app_.flow().text_to_copy(); }

    void open(const val& incoming) {
        app_.guarded([&] { app_.files().offer(source_of(incoming)); });
    }

    void receive(const val& incoming) {
        app_.guarded([&] { host_.receive(source_of(incoming)); });
    }

    void refuse_clipboard() {
        app_.guarded([this] {
            app_.clear_notices();
            app_.tell(phrase("The browser did not allow the use of the clipboard."));
        });
    }

    void ask_for_tap() {
        app_.guarded([this] { app_.tell(phrase("Tap once to turn on the sound.")); });
    }

    void finish(int request, std::string bytes) { host_.finish(request, std::move(bytes)); }
    void fail(int request, const std::string& reason) { host_.fail(request, reason); }
    void report(int request, double progress) { host_.report(request, progress); }
    void draw_page(int request, int page, const val& painter) {
        host_.draw_page(request, page, painter);
    }
    val paint_page(int request, int page) { return host_.paint_page(request, page); }

private:
    static Key key(const val& event) {
        Key made = key_of(event["key"].as<std::string>(), event["code"].as<std::string>());
        made.shift = event["shift"].as<bool>();
        made.control = event["control"].as<bool>();
        made.repeats = event["repeats"].as<bool>();
        return made;
    }

    WebHost host_;
    App app_{host_};
    Gamepad gamepad_{app_};
};

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
    emscripten::constant("mostFileBytes", static_cast<double>(limits::file_bytes));
    emscripten::constant("tellingBytes", static_cast<double>(telling_bytes));
    emscripten::function("work", &work<false>);
    emscripten::function("svgEnlargement", svg_enlargement);
    emscripten::function(
        "encodingOf", +[](const std::string& head) -> std::string {
            try {
                return std::array{"text", "bytes", "picture", "svg"}.at(
                    static_cast<int>(encoding_of(head)));
            } catch (const Error&) {
                return "refused";
            }
        });
    emscripten::constant("mostPixels", static_cast<double>(limits::picture_pixels));
    emscripten::class_<WebPage>("Ratrun")
        .constructor<val>()
        .function("model", &WebPage::model)
        .function("act", &WebPage::act)
        .function("submit", &WebPage::submit)
        .function("point", &WebPage::point)
        .function("draw", &WebPage::draw)
        .function("letsThrough", &WebPage::lets_through)
        .function("takesFirst", &WebPage::takes_first)
        .function("press", &WebPage::press)
        .function("release", &WebPage::release)
        .function("releaseKeys", &WebPage::release_keys)
        .function("holdPad", &WebPage::hold_pad)
        .function("labelKey", &WebPage::label_key)
        .function("untilTick", &WebPage::until_tick)
        .function("tick", &WebPage::tick)
        .function("suspend", &WebPage::suspend)
        .function("flush", &WebPage::flush)
        .function("catchUp", &WebPage::catch_up)
        .function("fetched", &WebPage::fetched)
        .function("link", &WebPage::link)
        .function("follow", &WebPage::follow)
        .function("textToCopy", &WebPage::text_to_copy)
        .function("open", &WebPage::open)
        .function("receive", &WebPage::receive)
        .function("refuseClipboard", &WebPage::refuse_clipboard)
        .function("askForTap", &WebPage::ask_for_tap)
        .function("finish", &WebPage::finish)
        .function("fail", &WebPage::fail)
        .function("report", &WebPage::report)
        .function("drawPage", &WebPage::draw_page)
        .function("paintPage", &WebPage::paint_page);
}

}  // namespace ratrun::web
