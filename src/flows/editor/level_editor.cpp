#include "flows/editor/drafts.hpp"
#include "flows/links.hpp"
#include "flows/play/launch.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "views/palette.hpp"
#include "views/scene.hpp"

namespace ratrun {
namespace {

using namespace ui;

Texts tool_names() {
    Texts names;
    for (const Piece& tool : editor_tools()) names.push_back(translated(tool.title));
    return names;
}

std::string tool_symbols() {
    std::string symbols;
    for (const Piece& tool : editor_tools()) symbols += tool.symbol;
    return symbols;
}

/// Paints a level, and proves it after every change.
class LevelEditor : public Flow {
public:
    explicit LevelEditor(App& app) : Flow(app), bench_(app.workbench()), proving_(app) {
        app.guarded([&] { catch_up_draft(app); });
        cursor_ = bench_.draft().level.maze.start;
        changed();
    }

    void describe(Model& model) override {
        const auto palette = [this](Canvas& onto, Vec size) {
            palette_size_ = size;
            draw_palette(onto, size, tool_, app_.theme());
        };
        const auto pick = [this](const Pointer& pointer) {
            if (pointer.phase == Pointer::Phase::press) tool_ = tool_at(palette_size_, pointer.at);
        };
        const std::string verdict = proving_.pending() ? phrase("Thinking…") : verdict_;
        const char symbol = bench_.draft().level.symbol_at(cursor_);
        model.keeps_keys = true;
        model.spoken =
            spell(cursor_) + " " +
            (symbol == '.' ? phrase("Floor") : tool_names().at(tool_symbols().find(symbol))) +
            ". " + verdict;
        const auto board = [this](Canvas& onto, Vec size) { draw(onto, size); };
        const auto paint = [this](const Pointer& pointer) { point(pointer); };
        Element main = column({canvas("draft", board, paint).named(phrase("Editor")),
                               tip_line("verdict", tool_names().at(tool_) + "  ·  " + verdict),
                               canvas("palette", palette, pick).high(64, 64).grown(0)},
                              6);
        Elements top{
            back_button("compact"), gap(),
            command("undo", phrase("Undo"), &Workbench::undo).with(Element::tool),
            command("redo", phrase("Redo"), &Workbench::redo).with(Element::tool),
            tool_button("play", app_.keyed(phrase("Play it"), "Enter"), [this] { play(); })};
        model.body = column(
            {row(std::move(top), 4).as("header"), split_view(std::move(main), side_panel())}, 8);
    }

    bool press(const Key& key) override {
        const int meant = key.control || key.symbol >= 128 ? key.meaning() : key.symbol;
        const std::size_t named =
            meant < 128 ? tool_symbols().find(meant == 'Z' ? 'z' : static_cast<char>(meant))
                        : std::string_view::npos;
        const int tools = static_cast<int>(tool_symbols().size());
        if (key.control) {
            if (meant == 'S') save();
            if (meant == 'Z' || meant == 'Y')
                edit([&] { meant == 'Y' || key.shift ? bench_.redo() : bench_.undo(); });
            return meant == 'S' || meant == 'Z' || meant == 'Y';
        }
        if (const std::optional<int> way = keys::direction_of(meant)) {
            if (bench_.draft().level.maze.grid.contains(cursor_ + directions.at(*way)))
                cursor_ = cursor_ + directions.at(*way);
        } else if (meant == keys::page_up || meant == keys::page_down) {
            tool_ = (tool_ + (meant == keys::page_up ? tools - 1 : 1)) % tools;
        } else if (meant == keys::enter) {
            play();
        } else if (meant == ' ' || named != std::string_view::npos) {
            if (meant != ' ') tool_ = static_cast<int>(named);
            bench_.begin_stroke();
            edit([this] { bench_.paint(cursor_, tool_symbols()[tool_]); });
        } else {
            return false;
        }
        shows_cursor_ = true;
        return true;
    }

    void catch_up() override {
        if (catch_up_draft(app_)) changed();
    }

    void link(LinkOptions& options) override {
        if (app_.kept(folders::levels).link(options)) catch_up();
    }

    bool take(const MazeSource& file) override {
        app_.files().open(OpenTask{file, {}, false}, [&app = app_](const Stage& stage) {
            if (stage.level->maze.cells) fail("A level with pieces needs a square grid.");
            edit_level(app, file_of(stage));
        });
        return true;
    }

    [[nodiscard]] std::string text_to_copy() const override { return pack_level(bench_.draft()); }

private:
    Element command(const char* id, std::string text, void (Workbench::*change)()) {
        return small_button(id, std::move(text),
                            [this, change] { edit([&] { (bench_.*change)(); }); });
    }

    Element side_panel() {
        const LevelFile& draft = bench_.draft();
        size_ = {draft.level.maze.grid.width(), draft.level.maze.grid.height()};
        title_ = draft.title;
        tip_ = draft.tip;
        const Act resize = [this] { edit([this] { bench_.resize(size_); }); };
        const Act describe = [this] { edit([this] { bench_.describe(title_, tip_); }); };
        Element fields = form(
            {choice("tool", tool_names(), tool_, {}).named(phrase("Piece")),
             size_fields("", limits::editor_side, size_.x, size_.y, resize).named(phrase("Size")),
             text("title", most_title_bytes / 4, title_, describe).named(phrase("Title")),
             text("tip", most_tip_bytes / 4, tip_, describe).named(phrase("Tip"))});
        const std::string on_patrols = phrase(
            "Draw a patrol's way tile by tile. It walks there and back, or round and round if the way ends where it began.");
        const std::string on_keys =
            phrase("Keys: arrows and Space, Page Up and Down for the piece, or type one of {}",
                   tool_symbols());
        Elements choices{std::move(fields), paragraph(on_patrols, "small"),
                         paragraph(on_keys, "small").shown_if(app_.host().abilities().has_keys),
                         gap()};
        const Elements levels{command("clear", phrase("New level"), &Workbench::clear),
                              things_button(app_, folders::levels, phrase("My levels"))};
        const Elements files{
            open_button(app_), small_button("save", phrase("Save…"), [this] { save(); }),
            small_button("share",
                         app_.host().site().empty() ? phrase("Copy its code") : phrase("Copy link"),
                         [this] { copy_level(app_, bench_.draft()); })};
        return side_card(column(
            {scroll(column(std::move(choices), 8)), even_row(levels, 4), even_row(files, 4)}, 6));
    }

    void draw(Canvas& onto, Vec size) {
        const Level& level = bench_.draft().level;
        draw_level(onto, level, Rect::at({}, size), app_.theme());
        placing_ = level_placing(level.maze, Rect::at({}, size));
        const CanvasScope scope(onto, placing_);
        if (shows_cursor_)
            onto.stroke(Path::box(square(cursor_).adjusted(0.03, -0.03, -0.03, -0.08), 0.15),
                        {app_.theme().route, 0.08});
    }

    void point(const Pointer& pointer) {
        using enum Pointer::Phase;
        if (pointer.held == Pointer::Held::nothing ||
            (pointer.phase != Pointer::Phase::press && pointer.phase != move))
            return;
        const Point tile = tile_under((pointer.at - placing_.origin) / placing_.right.x);
        const char symbol =
            pointer.held == Pointer::Held::other_button ? '.' : tool_symbols()[tool_];
        const Level& level = bench_.draft().level;
        if (pointer.phase != move) stroke_ = 0;
        if (!level.maze.grid.contains(tile) || (stroke_ != 0 && tile == cursor_)) return;
        if (stroke_ == 0) {
            bench_.begin_stroke();
            // Painting a piece on itself takes it away.
            stroke_ = symbol != 'S' && level.symbol_at(tile) == symbol ? '.' : symbol;
            cursor_ = tile;
        }
        shows_cursor_ = false;
        edit([&] {
            do {
                if (cursor_ != tile) cursor_ = cursor_ + directions.at(direction_to(cursor_, tile));
                bench_.paint(cursor_, stroke_);
            } while (cursor_ != tile);
        });
    }

    /// What was done before a failure still counts.
    void edit(const Act& change) {
        app_.guarded(change);
        keep_draft(app_);
        changed();
    }

    void changed() {
        const LevelFile& draft = bench_.draft();
        if (!draft.level.maze.grid.contains(cursor_)) cursor_ = draft.level.maze.start;
        if (proved_ && *proved_ == draft.level) return;
        proved_ = std::make_shared<const Level>(draft.level);
        par_.reset();
        const auto judge = [this](const AdviceTask::Result& best) {
            if (best) par_ = static_cast<int>(best->size());
            verdict_ = best ? phrase("Par {}", best->size()) : phrase("It cannot be won");
        };
        proving_.start(AdviceTask{proved_, first_state(*proved_)}, judge,
                       [this](const std::string& reason) { verdict_ = reason; });
    }

    void play() {
        app_.files().open(OpenTask{MazeSource::of_code(pack_level(bench_.draft()))},
                          [this](Stage stage) {
                              if (bench_.draft().title.empty()) stage.name = phrase("Your level");
                              app_.play(stage);
                          });
    }

    void save() {
        LevelFile file = bench_.draft();
        file.stated_par = par_;
        app_.files().save_ready(phrase("Save the level"), "level",
                                {{"level", "txt", phrase("Level file")}}, level_text(file));
    }

    Workbench& bench_;
    int tool_ = 0;
    char stroke_ = 0;  // the symbol that is being painted
    Point cursor_;
    bool shows_cursor_ = false;
    Transform placing_;
    Vec palette_size_{700, 64};
    Point size_;
    std::string title_;
    std::string tip_;
    std::shared_ptr<const Level> proved_;
    std::optional<int> par_;
    std::string verdict_;
    Job proving_;
};

}  // namespace

std::unique_ptr<Flow> make_editor(App& app) {
    return std::make_unique<LevelEditor>(app);
}

}  // namespace ratrun
