#include "flows/app.hpp"
#include "flows/grid_choice.hpp"
#include "flows/screens.hpp"
#include "formats/code.hpp"
#include "game/campaign.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/random.hpp"
#include "maze/words.hpp"
#include "views/cell_board.hpp"
#include "views/scene.hpp"

namespace ratrun {
namespace {

using namespace ui;

/// The code is what gets played; the other fields are a way to write it.
class Custom : public Flow {
public:
    explicit Custom(App& app) : Flow(app) {
        write_code();
        app.focus(app.host().abilities().draws ? "play" : "code");
    }

    void describe(Model& model) override {
        const bool draws = app_.host().abilities().draws;
        const Act compose = [this] { write_code(); };
        const Act play = [this] {
            app_.files().open(app_.host().source_named(std::string(trim(code_))));
        };
        const auto shuffle = [this] {
            recipe_.seed = fresh_seed();
            write_code();
        };
        const auto copy = [this] {
            app_.host().copy(code_);
            app_.tell(phrase("Copied."));
        };
        const Texts generators = generators_for(grid_of(recipe_).kind);
        Element panel = card(column(
            {form({grid_choice(recipe_.grid, compose).shown_if(draws),
                   choice("algorithm", generators, generators, recipe_.algorithm, compose)
                       .named(phrase("Algorithm")),
                   cell_size_fields(recipe_, limits::cells_a_side, compose).named(phrase("Size")),
                   number("loops", 0, 100, loops_, compose).hinted("%").named(phrase("Loops")),
                   text(
                       "code", 200, code_, [this] { read_code(); }, play)
                       .named(draws ? phrase("Code") : phrase("Code or file"))}),
             row({button("shuffle", phrase("Shuffle"), shuffle),
                  button("copy", phrase("Copy"), copy).shown_if(draws),
                  button("paste", phrase("Paste"), [this] { paste(); }).shown_if(draws)})
                 .as("even"),
             button("play", phrase("Play"), play, "large"),
             button("open", phrase("Open a file…"), [this] {
                 app_.files().choose_and_open();
             }).shown_if(draws)}));
        const auto preview = [this](Canvas& onto, Vec size) {
            level_ ? draw_level(onto, *level_, Rect::at({}, size), app_.theme())
                   : draw_cell_level(onto, *cells_, Rect::at({}, size), app_.theme());
        };
        model.body =
            column({header(phrase("Custom")),
                    row({column({gap(), std::move(panel).wide(370, 370), gap()}).as("side"),
                         canvas("preview", preview).shown_if(level_ || cells_),
                         paragraph(remark_, "light")
                             .called("remark")
                             .with(Element::centred)
                             .grown()
                             .shown_if(draws && !level_ && !cells_)},
                        20)
                        .as("split")
                        .grown()});
    }

    [[nodiscard]] std::string text_to_copy() const override { return code_; }

    void link(LinkOptions& options) override {
        options.keep("code", code_, 200);
        if (options.reads()) read_code();
    }

private:
    void write_code() {
        suit_to_grid(recipe_);
        recipe_.loops = loops_;
        code_ = to_code(recipe_);
        read_code();
    }

    void read_code() {
        constexpr int most_previewed = 60;
        level_.reset();
        cells_.reset();
        try {
            if (const int number = campaign_number(code_)) {
                level_ = campaign()[number - 1].level;
                return;
            }
            recipe_ = parse_code(code_);
            loops_ = static_cast<int>(std::lround(recipe_.loops));
            remark_ = phrase("Too large for a preview, but not to play.");
            if (std::max(recipe_.width, recipe_.height) > most_previewed) return;
            if (is_square(recipe_)) {
                level_ = Level{generate(recipe_)};
            } else {
                cells_ = generate_cells(recipe_);
            }
        } catch (const Error& error) {
            remark_ = explain(error);
        }
    }

    /// A code goes into its field; anything else is opened.
    void paste() {
        app_.host().paste([&app = app_](MazeSource source) {
            const auto* code = std::get_if<MazeSource::Code>(&source.content);
            if (code != nullptr && !source.load && !Link::is_address(code->text) &&
                code->text.size() <= 200 && app.page() == Page::custom)
                return app.act("code", {.text = std::string(trim(code->text))});
            app.guarded([&] { app.files().offer(std::move(source)); });
        });
    }

    GenerateOptions recipe_{.width = 12, .height = 8, .seed = fresh_seed()};
    int loops_ = 0;
    std::string code_;
    std::optional<Level> level_;
    std::optional<CellMaze> cells_;
    std::string remark_;
};

}  // namespace

std::unique_ptr<Flow> make_custom(App& app) {
    return std::make_unique<Custom>(app);
}

}  // namespace ratrun
