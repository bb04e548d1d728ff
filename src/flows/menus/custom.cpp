#include "flows/app.hpp"
#include "flows/recipe_fields.hpp"
#include "formats/codes/code.hpp"
#include "formats/codes/packed.hpp"
#include "game/campaign.hpp"
#include "generate/generators.hpp"
#include "maze/limits.hpp"
#include "maze/random.hpp"
#include "maze/words.hpp"
#include "views/scene.hpp"

namespace ratrun {
namespace {

using namespace ui;

constexpr int most_pasted_letters = 4'000'000;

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
        Elements fields = recipe_fields(recipe_, limits::cells_a_side, compose);
        if (!draws) fields[0].traits |= Element::hidden;  // a terminal has only the square grid
        const Act typed = [this] { read_code(); };
        fields.push_back(text("code", most_pasted_letters, code_, typed, play)
                             .named(draws ? phrase("Code or maze") : phrase("Code or file")));
        const Act open = [this] { app_.files().choose_and_open(); };
        Element panel = card(column(
            {form(std::move(fields)), primary_button("play", "play", phrase("Play"), play),
             even_row({button("shuffle", phrase("Shuffle"), shuffle).with_icon("shuffle"),
                       button("copy", phrase("Copy"), copy).shown_if(draws),
                       button("paste", phrase("Paste"), [this] { paste(); }).shown_if(draws)}),
             button("open", phrase("Open a file…"), open).with_icon("open").shown_if(draws)}));
        const auto preview = [this](Canvas& onto, Vec size) {
            draw_level(onto, *level_, Rect::at({}, size), app_.theme());
        };
        Element remark = paragraph(remark_, "light").called("remark").with(Element::centred);
        const Elements parts{column({gap(), std::move(panel).wide(370, 370), gap()}).as("side"),
                             canvas("preview", preview).shown_if(level_.has_value()),
                             std::move(remark).grown().shown_if(draws && !level_)};
        model.body = column({header(phrase("Custom")), row(parts, 20).as("split").grown()});
    }

    [[nodiscard]] std::string text_to_copy() const override { return code_; }

    void link(LinkOptions& options) override {
        options.keep("code", code_, most_code_letters);
        if (options.reads()) read_code();
    }

private:
    void write_code() {
        code_ = to_code(recipe_);
        read_code();
    }

    void read_code() {
        constexpr int most_previewed = 60;
        // Several lines are a maze, which was pasted over the code or beside it.
        if (trim(code_).find_first_of("\r\n") != std::string::npos) {
            const std::string pasted = std::exchange(code_, last_code_);
            return app_.files().offer(
                MazeSource::pasted(looks_like_code(code_) ? replaced(pasted, code_, "") : pasted));
        }
        last_code_ = code_;
        level_.reset();
        try {
            if (const int number = campaign_number(code_)) {
                level_ = campaign()[number - 1].level;
                return;
            }
            if (is_packed(code_, "maze") || is_level_code(code_)) {
                level_ = open_source(MazeSource::of_code(code_)).level();
                return;
            }
            recipe_ = parse_code(code_);
            remark_ = phrase("Too large for a preview, but not to play.");
            if (std::max(recipe_.width, recipe_.height) <= most_previewed)
                level_ = Level{generate_any(recipe_)};
        } catch (const Error& error) {
            remark_ = explain(error);
        }
    }

    /// A code goes into its field; anything else is opened.
    void paste() {
        app_.host().paste([&app = app_](MazeSource source) {
            const auto* code = std::get_if<MazeSource::Code>(&source.content);
            if (code != nullptr && !source.load && !Link::is_address(code->text) &&
                app.page() == "custom")
                return app.act("code", {.text = std::string(trim(code->text))});
            app.guarded([&] { app.files().offer(std::move(source)); });
        });
    }

    GenerateOptions recipe_{.width = 12, .height = 8, .seed = fresh_seed()};
    std::string code_;
    std::string last_code_;
    std::optional<Level> level_;
    std::string remark_;
};

}  // namespace

std::unique_ptr<Flow> make_custom(App& app) {
    return std::make_unique<Custom>(app);
}

}  // namespace ratrun
