#pragma once

#include <optional>

#include "flows/element.hpp"
#include "flows/key.hpp"
#include "flows/link_options.hpp"
#include "flows/screens.hpp"
#include "game/score.hpp"

namespace ratrun {

struct MazeSource;

/// All that a front end shows.
struct Model {
    enum class Place : std::uint8_t {
        centre,  ///< With the rest shaded.
        top,     ///< Of the element "board".
        bottom,
    };

    Page page = "title";
    std::string title = "Ratrun";
    Element body;
    std::optional<Element> card;  ///< It keeps the focus while it is up.
    Place card_place = Place::centre;
    std::optional<Element> activity;  ///< Slow work, and a way to cancel it.
    std::string notice;
    std::string spoken;  ///< What the pictures show, for a screen reader.
    std::string status;  ///< In a game: "playing", "won" or "caught".
    bool dark = false;
    /// The screen has shortcuts of single keys, so controls give the keys back once they are used.
    bool keeps_keys = false;
    /// Whenever the number changes, the focus goes to this element or, with no id, to the screen.
    std::string focus;
    int focus_number = 0;
    /// Changes with the theme and the language.
    int look_number = 0;
};

/// What one screen does.
class Flow {
public:
    explicit Flow(App& app) : app_(app) {}
    virtual ~Flow() = default;
    Flow(const Flow&) = delete;
    Flow& operator=(const Flow&) = delete;

    /// Called again after anything has happened.
    virtual void describe(Model& model) = 0;

    /// For a key that the focused control left alone. Returns whether it meant something.
    virtual bool press(const Key& /*key*/) { return false; }
    /// Whether to get this key ahead of the focused control.
    [[nodiscard]] virtual bool takes_first(const Key& /*key*/) const { return false; }
    virtual void release(const Key& /*key*/) {}
    /// The focus has moved, so no releases will come.
    virtual void release_keys() {}
    /// The user has turned to something else.
    virtual void suspend() {}
    /// Another window may have changed what is stored.
    virtual void catch_up() {}

    /// Nothing while time changes nothing, so that an idle screen costs nothing.
    [[nodiscard]] virtual std::optional<Time> next_tick() const { return std::nullopt; }
    virtual void tick(Time /*now*/) {}

    /// The maze on show: its code if it has one, or else its text.
    [[nodiscard]] virtual std::string text_to_copy() const { return {}; }
    /// For a file that is opened, dropped or pasted here. Returns whether this screen has a use of
    /// its own for it.
    virtual bool take(const MazeSource& /*file*/) { return false; }
    virtual void sketch_replaced() {}
    /// Lists what a link to this screen holds.
    virtual void link(LinkOptions& /*options*/) {}

protected:
    /// A back button and a heading.
    [[nodiscard]] Element header(std::string title, ui::Elements more = {}) const;
    [[nodiscard]] Element back_button() const;

    App& app_;
};

inline constexpr std::chrono::milliseconds frame_time{16};

inline std::optional<Time> earlier(std::optional<Time> a, std::optional<Time> b) {
    return a && (!b || *a < *b) ? a : b;
}

}  // namespace ratrun
