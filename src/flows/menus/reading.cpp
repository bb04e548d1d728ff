#include <set>

#include "flows/app.hpp"
#include "flows/links.hpp"
#include "views/lab/panel.hpp"

namespace ratrun {
namespace {

using namespace ui;

/// Shows a file as it was read, with a button for each other way to read it.
class FileReading : public Flow {
public:
    FileReading(App& app, Files::Offered offered) : Flow(app), source_(std::move(offered.source)) {
        show(std::move(offered.result));
    }

    void describe(Model& model) override {
        const std::string caption = tapping_ == "start"  ? phrase("Tap where the mouse starts.")
                                    : tapping_ == "goal" ? phrase("Tap where the goal is.")
                                                         : "";
        model.spoken = caption;
        const auto draw = [this, caption](Canvas& onto, Vec size) {
            panel_.caption = caption;
            panel_.cursor = options_.from && result_.doubt ? std::optional(tile_of(*options_.from))
                                                           : std::nullopt;
            panel_.draw(onto, size);
            panel_.draw_pointers(onto);
        };
        Element picture =
            canvas("as-read", draw, [this](const Pointer& pointer) { point(pointer); })
                .named(phrase("The maze as it was read"))
                .shown_if(has_maze());
        model.body =
            column({header(printable(excerpt(source_.name.substr(source_.name.rfind('/') + 1)))),
                    split_view(std::move(picture), side_panel())});
    }

private:
    [[nodiscard]] bool has_maze() const { return result_.stage.level != nullptr; }
    [[nodiscard]] const AnyMaze& maze() const { return result_.stage.level->maze; }
    [[nodiscard]] Point tile_of(Point place) const {
        return maze().unit == Unit::cell ? tile_of_cell(place) : place;
    }
    [[nodiscard]] std::vector<Message> notes() const {
        return result_.doubt ? std::vector{*result_.doubt} : result_.notes;
    }

    Element side_panel() {
        Texts remarks;
        for (const Message& note : notes()) remarks.push_back(printable(translated(note)));
        const bool is_ready = has_maze() && !result_.doubt && !maze().goals.empty();
        const auto in_lab = [this](const char* tab, const char* step) {
            return [=, this] {
                app_.replace_sketch(Specimen::of(result_.stage, result_.terrain));
                follow_link(app_, {"lab", {{"tab", tab}, {"step", step}}});
            };
        };
        // Neither the game nor counting knows of costs.
        const bool is_flat = result_.terrain.is_flat();
        const Act play = [this] { app_.files().play({source_, options_}); };
        Element wall = text("wall", 8, options_.wall, {}, [this] { read_again(); });
        const Elements taps{tap_button("start", phrase("Tap the start")),
                            tap_button("goal", phrase("Tap the goal"))};
        Elements parts{
            paragraph(joined(remarks, "\n")).called("remarks").shown_if(!remarks.empty()),
            even_row(wall_choices(), 4),
            form({std::move(wall).named(phrase("The wall's symbol"))}).shown_if(asks_for_wall_),
            even_row(taps, 4).shown_if(has_maze()),
            large_button("play-it", phrase("Play it"), play).enabled_if(is_ready).shown_if(is_flat),
            button("solve-it", phrase("Solve it"),
                   is_flat ? in_lab("count", "0") : in_lab("search", "999999999"))
                .enabled_if(is_ready),
            button("study-it", phrase("Take it to the Lab"), in_lab("search", "0"))
                .enabled_if(has_maze()),
            gap()};
        return card(scroll(column(std::move(parts), 8)), 12).called("side").wide(310, 310);
    }

    void show(OpenTask::Result result) {
        result_ = std::move(result);
        panel_.scene = {.maze = has_maze() ? &maze() : nullptr, .terrain = &result_.terrain};
        tapping_.clear();
        for (const Message& note : notes()) {
            for (const Choice& choice : note.choices) offer(choice);
        }
        app_.focus(result_.doubt ? "" : "play-it");
    }

    /// What was once on offer stays so, since the first answer may be the wrong one.
    void offer(const Choice& choice) {
        const bool is_end =
            choice.option == "start" || choice.option == "goal" || choice.option == "ends";
        if (is_end)
            tapping_ = choice.option == "goal" || (choice.option == "ends" && options_.from)
                           ? "goal"
                           : "start";
        may_have_costs_ |= choice.option == "costs";
        if (choice.option != "wall") return;
        asks_for_wall_ |= choice.value.empty();
        if (!choice.value.empty()) walls_.insert(choice.value);
        if (choice.value == "0" || choice.value == "1") walls_.insert({"0", "1"});
    }

    void read_again() {
        app_.files().read({source_, options_, true, true},
                          [this](OpenTask::Result result) { show(std::move(result)); });
    }

    Elements wall_choices() {
        const auto choose = [this](const std::string& id, std::string text, const std::string& wall,
                                   bool has_costs) {
            return toggle(id, std::move(text),
                          options_.wall == wall && source_.has_costs == has_costs, [=, this] {
                              options_ = {.wall = wall};
                              source_.has_costs = has_costs;
                              read_again();
                          });
        };
        Elements buttons;
        for (const std::string& wall : walls_)
            buttons.push_back(choose("wall-" + wall, phrase("{} is wall", wall), wall, false));
        if (may_have_costs_)
            buttons.push_back(choose("costs", phrase("The numbers are costs"), "", true));
        return buttons;
    }

    Element tap_button(const char* end, std::string text) {
        return toggle(std::string("tap-") + end, std::move(text), tapping_ == end,
                      [this, end] { tapping_ = end; });
    }

    void point(const Pointer& pointer) {
        if (pointer.phase == Pointer::Phase::zoom) {
            panel_.zoom(pointer.factor, pointer.at);
            panel_.pan(pointer.shift);
        }
        if (pointer.phase != Pointer::Phase::release || tapping_.empty()) return;
        Point tile = panel_.camera().place_at(pointer.at);
        if (maze().unit == Unit::cell && maze().grid.contains(tile))
            tile = nearest_cell(maze().grid, tile);
        if (maze().grid.is_wall(tile)) return app_.host().play(Effect::bump);
        (tapping_ == "start" ? options_.from : options_.to) = shown(maze().unit, tile);
        read_again();
    }

    MazeSource source_;
    ReadOptions options_;
    OpenTask::Result result_;
    std::set<std::string> walls_;
    bool asks_for_wall_ = false;
    bool may_have_costs_ = false;
    std::string tapping_;  // the end that a tap moves
    Zoom zoom_;
    LabPanel panel_{zoom_};
};

}  // namespace

std::unique_ptr<Flow> make_reading(App& app) {
    return std::make_unique<FileReading>(app, app.files().offered().value());
}

}  // namespace ratrun
