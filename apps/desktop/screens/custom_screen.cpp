#include <QtWidgets>

#include "desktop/screens/screens.hpp"
#include "desktop/ui/widgets.hpp"
#include "files/open_maze.hpp"
#include "game/campaign.hpp"
#include "maze/limits.hpp"
#include "maze/random.hpp"
#include "paint/scene.hpp"

namespace ratrun::desktop {
namespace {

/// The code is what gets played; the other fields are a way to write it.
class CustomScreen : public Screen {
public:
    explicit CustomScreen(Shell& host) : Screen(host) {
        const Act compose = [this] { write_code(); };
        algorithm_ = choice(qt_list(generator_names()), 0, compose);
        width_ = number_box(1, limits::cells_a_side, 12, compose);
        height_ = number_box(1, limits::cells_a_side, 8, compose);
        loops_ = number_box(0, 100, 0, compose);
        loops_->setSuffix("%");
        code_->setMaxLength(200);
        connect(code_, &QLineEdit::textEdited, this, [this] { read_code(); });
        connect(code_, &QLineEdit::returnPressed, this, [this] { play(); });

        const auto shuffle = [this] {
            seed_ = fresh_seed();
            write_code();
        };
        const auto copy = [this] {
            QApplication::clipboard()->setText(code_->text());
            shell().tell(phrase("Copied."));
        };
        const auto paste = [this] {
            code_->setText(QApplication::clipboard()->text().trimmed());
            read_code();
        };
        QPushButton* start = button(phrase("Play"), [this] { play(); }, "large");
        QFrame* panel = card(
            column({form({{phrase("Algorithm"), algorithm_},
                          {phrase("Size"), row({{width_, 1}, label("×"), {height_, 1}})},
                          {phrase("Loops"), loops_},
                          {phrase("Code"), code_}}),
                    row({button(phrase("Shuffle"), shuffle), button(phrase("Copy"), copy),
                         button(phrase("Paste"), paste)}),
                    start, button(phrase("Open a file…"), [this] { shell().open_dialog(); })}));
        panel->setFixedWidth(370);
        preview_ =
            canvas([this](QPainter& painter, const QRectF& area) { paint_preview(painter, area); });
        arrange(column({header(phrase("Custom")),
                        {row({column({{}, panel, {}}), {preview_, 1}}, 20), 1}}),
                start);
        write_code();
    }

    [[nodiscard]] QString text_to_copy() const override { return code_->text(); }

private:
    void write_code() {
        if (reading_) return;
        const int down = std::max(height_->value(), width_->value() == 1 ? 2 : 1);
        code_->setText(
            qt(to_code({width_->value(), down, seed_, algorithm_->currentText().toStdString(),
                        1.0 * loops_->value()})));
        read_code();
    }

    void read_code() {
        constexpr int most_previewed = 60;
        const QScopedValueRollback guard(reading_, true);
        level_.reset();
        try {
            const std::string code = code_->text().toStdString();
            if (const int number = campaign_number(code)) {
                level_ = campaign()[number - 1].level;
            } else {
                const GenerateOptions recipe = parse_code(code);
                seed_ = recipe.seed;
                algorithm_->setCurrentText(qt(recipe.algorithm));
                width_->setValue(recipe.width);
                height_->setValue(recipe.height);
                loops_->setValue(qRound(recipe.loops));
                remark_ = phrase("Too large for a preview, but not to play.");
                if (std::max(recipe.width, recipe.height) <= most_previewed)
                    level_ = Level{generate(recipe)};
            }
        } catch (const Error& error) {
            remark_ = qt(explain(error));
        }
        preview_->update();
    }

    void play() {
        shell().open([code = code_->text()](const ReadOptions& options, const Control& control) {
            return open_maze(code == "-" ? "" : code, options, control);
        });
    }

    void paint_preview(QPainter& painter, const QRectF& area) const {
        if (level_) {
            paint_level(painter, *level_, area, shell().theme());
        } else {
            painter.setPen(Qt::white);
            painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, remark_);
        }
    }

    QComboBox* algorithm_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* loops_;
    QLineEdit* code_ = new QLineEdit;
    QWidget* preview_;
    std::uint64_t seed_ = fresh_seed();
    bool reading_ = false;
    std::optional<Level> level_;
    QString remark_;
};

}  // namespace

Screen* make_custom_screen(Shell& shell) {
    return new CustomScreen(shell);
}

}  // namespace ratrun::desktop
