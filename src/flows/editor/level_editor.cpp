#include "flows/editor/drafts.hpp"
#include "flows/links.hpp"
#include "flows/picture/picture_view.hpp"
#include "flows/play/launch.hpp"
#include "maze/geometry.hpp"
#include "maze/limits.hpp"
#include "views/card_pictures.hpp"
#include "views/scene.hpp"

namespace ratrun {
namespace {

using namespace ui;

/// Wall, floor and the ends, and then the pieces.
const std::vector<Piece>& editor_tools() {
    static const std::vector<Piece> tools = [] {
        std::vector<Piece> all{
            {.symbol = '#', .name = "wall", .sprite = "wall", .title = say("Wall")},
            {.symbol = '.', .name = "floor", .sprite = "floor", .title = say("Rub out")},
            {.symbol = 'S', .name = "start", .sprite = "hero", .title = say("Start")},
            {.symbol = 'G', .name = "goal", .sprite = "goal", .title = say("Goal")},
            pieces[0],
            patrol_piece};
        all.insert(all.end(), pieces.begin() + 1, pieces.end());
        return all;
    }();
    return tools;
}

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
        const std::string verdict = proving_.pending() ? phrase("Thinking…") : verdict_;
        const char symbol = bench_.draft().level.symbol_at(cursor_);
        model.keeps_keys = true;
        model.spoken =
            spell(cursor_) + " " +
            (symbol == '.' ? phrase("Floor") : tool_names().at(tool_symbols().find(symbol))) +
            ". " + verdict;
        const auto board = [this](Canvas& onto, Vec size) { draw(onto, size); };
        const auto paint = [this](const Pointer& pointer) { point(pointer); };
        Element main =
            column({canvas("draft", board, paint).named(phrase("Editor")),
                    tip_line("verdict", (tool_symbols()[tool_] == Workbench::patrol
                                             ? phrase("Draw the patrol's way, tile by tile")
                                             : tool_names().at(tool_)) +
                                            " · " + verdict),
                    palette()},
                   6);
        Elements top{back_button(),
                     gap(),
                     command("undo", phrase("Undo"), &Workbench::undo)
                         .as("round")
                         .with_icon("undo")
                         .with(Element::tool),
                     command("redo", phrase("Redo"), &Workbench::redo)
                         .as("round")
                         .with_icon("redo")
                         .with(Element::tool),
                     round_button("share", "share", phrase("Share"), [this] { share(); }),
                     primary_button("play", "play", app_.keyed(phrase("Play"), "Enter"), [this] {
                         play();
                     }).with(Element::tool)};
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

    Element palette() {
        Elements swatches{gap()};
        for (const Piece& tool : editor_tools()) {
            const int number = static_cast<int>(swatches.size()) - 1;
            const auto picture = [this, &tool](Canvas& onto, Vec size) {
                draw_piece_picture(onto, size, tool, app_.theme());
            };
            swatches.push_back(toggle(spell("tool-") + tool.name, translated(tool.title),
                                      number == tool_, [this, number] { tool_ = number; })
                                   .as("swatch")
                                   .pictured(picture)
                                   .with(Element::tool));
        }
        swatches.push_back(gap());
        return row(std::move(swatches), 2).called("palette");
    }

    Element side_panel() {
        const LevelFile& draft = bench_.draft();
        size_ = {draft.level.maze.grid.width(), draft.level.maze.grid.height()};
        title_ = draft.title;
        tip_ = draft.tip;
        const Act resize = [this] { edit([this] { bench_.resize(size_); }); };
        const Act describe = [this] { edit([this] { bench_.describe(title_, tip_); }); };
        Element fields = form(
            {size_fields("", limits::editor_side, size_.x, size_.y, resize).named(phrase("Size")),
             text("title", most_title_bytes / 4, title_, describe).named(phrase("Title")),
             text("tip", most_tip_bytes / 4, tip_, describe).named(phrase("Tip"))});
        const std::string on_patrols = phrase(
            "Draw a patrol's way tile by tile. It walks there and back, or round and round if the way ends where it began.");
        const std::string on_keys =
            phrase("Keys: arrows and Space to paint, and Page Up and Down for the piece.");
        Elements choices{std::move(fields), paragraph(on_patrols, "small"),
                         paragraph(on_keys, "small").shown_if(app_.host().abilities().has_keys),
                         gap()};
        const Elements levels{
            command("clear", phrase("New level"), &Workbench::clear).with_icon("add"),
            things_button(app_, folders::levels, phrase("My levels"))};
        const Elements files{open_button(app_), small_button("save", phrase("Save…"), [this] {
                                                    save();
                                                }).with_icon("save")};
        choices.insert(choices.begin() + 1, {even_row(levels, 4), even_row(files, 4)});
        return side_sheet(phrase("Size, title and my levels"), is_sheet_open_,
                          scroll(column(std::move(choices), 8)));
    }

    void draw(Canvas& onto, Vec size) {
        const Level& level = bench_.draft().level;
        const Rect whole = bounds(level.maze).grown(scene_margin);
        const CanvasScope scope(onto, view_.placing(whole, size));
        draw_level(onto, level, whole, app_.theme());
        if (shows_cursor_)
            onto.stroke(Path::box(square(cursor_).adjusted(0.03, -0.03, -0.03, -0.08), 0.15),
                        {app_.theme().route, 0.08});
    }

    void point(const Pointer& pointer) {
        using Phase = Pointer::Phase;
        const Point tile = tile_under(view_.pixel_under(pointer.at));
        const char symbol =
            pointer.held == Pointer::Held::other_button ? '.' : tool_symbols()[tool_];
        if (pointer.phase == Phase::zoom)
            return view_.zoom(pointer.at, pointer.factor, pointer.shift);
        if (pointer.phase == Phase::press) stroke_ = 0;
        if (pointer.held == Pointer::Held::finger) {
            if (pointer.phase == Phase::press) touched_ = tile;
            // The second finger came late, and the first had begun to paint.
            if (pointer.phase == Phase::leave && std::exchange(stroke_, 0) != 0 &&
                bench_.draft().level != before_stroke_)
                edit([this] { bench_.undo(); });
            if (pointer.phase == Phase::leave) touched_.reset();
            if (pointer.phase != Phase::release && touched_ == tile) return;
            if (touched_) paint_to(*std::exchange(touched_, std::nullopt), symbol);
        }
        if (pointer.held != Pointer::Held::nothing && pointer.phase != Phase::leave)
            paint_to(tile, symbol);
        if (pointer.phase == Phase::release) stroke_ = 0;
    }

    void paint_to(Point tile, char symbol) {
        const Level& level = bench_.draft().level;
        if (!level.maze.grid.contains(tile) || (stroke_ != 0 && tile == cursor_)) return;
        if (stroke_ == 0) {
            bench_.begin_stroke();
            before_stroke_ = level;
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

    void share() {
        const Act send = [this] { share_level(app_, bench_.draft()); };
        if (par_ || proving_.pending()) return send();
        app_.ask(verdict_, {{"share-anyway", phrase("Share it anyway"), send, "share"}});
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
    Level before_stroke_;
    Point cursor_;
    bool shows_cursor_ = false;
    PictureView view_;
    std::optional<Point> touched_;  // by a finger that may yet be the first of a pinch
    bool is_sheet_open_ = false;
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
