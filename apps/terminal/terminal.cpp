#include "terminal/terminal.hpp"

#include "qt/native_host.hpp"
#include "terminal/maze_view.hpp"
#include "terminal/menu_view.hpp"

namespace ratrun::terminal {
namespace {

using namespace std::chrono_literals;

class TerminalHost : public NativeHost {
public:
    TerminalHost() : NativeHost([] {}) {}

    [[nodiscard]] Abilities abilities() const override { return {.draws = false}; }
    void quit() override { has_quit = true; }

    bool has_quit = false;
};

/// Shows the App in a terminal.
class TerminalGame {
public:
    TerminalGame() {
        display_.on_suspend = [this] { app_.suspend(); };
    }

    void run(const std::optional<Stage>& first, const std::vector<Message>& notes) {
        if (first) {
            app_.play(*first);
            app_.tell(notes);
        }
        while (!host_.has_quit) {
            host_.workers().deliver();
            app_.tick();
            draw();
            const Time now = host_.now();
            const Time due =
                *earlier(app_.next_tick(), now + (host_.workers().is_busy() ? 15ms : 1000ms));
            const Typed key = display_.wait_for_key(
                std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(due - now)));
            if (key.code != 0) press(key);
            // A terminal does not tell when it gets the focus back.
            if (key.code == 0 && due - now >= 1000ms) app_.catch_up();
        }
    }

private:
    void press(const Typed& typed) {
        const Key key = typed.key();
        app_.guarded([this] { app_.clear_notices(); });
        const bool playing = app_.page() == "play";
        const bool is_action = playing && app_.settings().action_for(key) > Action::up;
        if (const Model& now = app_.model();
            !is_action && menu_.press(now.card ? *now.card : now.body, typed))
            return;
        const bool leaves = key.symbol == keys::escape ||
                            (key.meaning() == 'Q' && !app_.settings().action_for(key));
        if (leaves && !app_.files().is_opening()) {
            app_.guarded([this] { app_.page() == "title" ? app_.quit() : app_.go_to("title"); });
        } else {
            // A terminal tells of no releases.
            app_.press(key);
            app_.release(key);
        }
    }

    [[nodiscard]] std::string text_of(std::initializer_list<const char*> ids,
                                      const char* separator) {
        std::vector<std::string> texts;
        for (const char* id : ids) {
            if (const Element* element = app_.find(id)) texts.push_back(element->text);
        }
        return joined(texts, separator);
    }

    void draw() {
        const Model& model = app_.model();
        const int lines = display_.lines();
        std::string status = model.activity ? model.activity->children[0].children[0].text
                                            : replaced(model.notice, "\n", "; ");
        display_.wipe();
        if (model.page == "play") {
            display_.put_centred(0, text_of({"stage", "steps", "clock", "goals"}, "   "),
                                 Ink::heading);
            draw_maze(display_, app_.game(), app_.settings().trail, 1, lines - 5);
            display_.put_centred(lines - 5, legend(app_.game().level()), Ink::plain, 2);
            display_.put_centred(
                lines - 1, text_of({"wait", "undo", "redo", "rewind", "restart", "hint"}, "  ") +
                               "  " + phrase("Menu (Esc)"));
            if (status.empty())
                status = model.card ? menu_.as_line(*model.card) : text_of({"guidance"}, "");
        } else {
            menu_.draw(display_, model.card ? *model.card : model.body);
        }
        display_.put_centred(lines - 3, status, Ink::heading, 2);
    }

    TerminalHost host_;
    App app_{host_};
    Display display_;
    MenuView menu_{app_};
};

}  // namespace

void play(const std::optional<Stage>& first, const std::vector<Message>& notes) {
    try {
        TerminalGame().run(first, notes);
    } catch (const Quit&) {
        return;  // by now the game is saved and the terminal restored
    }
}

}  // namespace ratrun::terminal
