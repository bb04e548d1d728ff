#include "desktop/lab/lab_screen.hpp"

#include <QtWidgets>
#include <algorithm>
#include <map>

#include "desktop/lab/lab_files.hpp"
#include "desktop/ui/keyboard.hpp"
#include "files/save_maze.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "lab/commentary.hpp"
#include "lab/script.hpp"
#include "maze/limits.hpp"
#include "paint/lab/palette.hpp"

namespace ratrun::desktop {

LabScreen::LabScreen(Shell& host)
    : Screen(host),
      code_(new QLineEdit),
      form_(new ExperimentForm([this] { restart(); }, [this] { refresh(); },
                               [this] {
                                   shell().open(
                                       [code = qt(to_code(form_->recipe()))](
                                           const ReadOptions& options, const Control& control) {
                                           return open_maze(code, options, control);
                                       });
                               })),
      editor_(new Editor(host.sketch(), [this] { restart(); })),
      routes_(new RoutesPanel([this](const Route& route) {
          route_ = route;
          refresh();
      })),
      transport_(new Transport([this](int step) {
          for (Timeline& timeline : timelines_) timeline.seek(step);
          refresh();
      })),
      recording_(
          this,
          [this](std::vector<Timeline> made) {
              timelines_ = std::move(made);
              transport_->reset(static_cast<int>(
                  std::max(timelines_.front().length(), timelines_.back().length())));
              refresh();
          },
          [this](const QString& reason) { sentence_->setText(reason); }) {
    setFocusPolicy(Qt::StrongFocus);
    sentence_->setAlignment(Qt::AlignCenter);
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* stage = column({{row({{views_[0], 1}, {views_[1], 1}}, 8), 1}, sentence_}, 6);
    arrange(column({top_row(), {row({{stage, 1}, side_panel()}), 1}, transport_}, 8), this);
    for (QComboBox* box : findChildren<QComboBox*>()) box->view()->installEventFilter(this);
    for (QSpinBox* box : findChildren<QSpinBox*>()) box->installEventFilter(this);
    code_->installEventFilter(this);
    for (QAbstractButton* each : findChildren<QAbstractButton*>()) {
        if (each->focusPolicy() != Qt::NoFocus) each->setFocusPolicy(Qt::TabFocus);
    }
    form_->follow(host.sketch().name());
    set_dark(host.settings().dark_lab);
    show_tab(host.sketch().is_unsaved() ? LabTab::edit : LabTab::search);
}

/// A field gives the keys back as soon as it has been filled in.
bool LabScreen::eventFilter(QObject* field, QEvent* event) {
    if (event->type() == QEvent::Hide && qobject_cast<QAbstractItemView*>(field) != nullptr)
        QTimer::singleShot(0, this, [this] { setFocus(); });
    if (event->type() != QEvent::KeyPress) return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    if (field == code_)
        return press->keyCombination() == (Qt::CTRL | Qt::Key_E) && handle_command(Qt::Key_E);
    const bool done = qobject_cast<QSpinBox*>(field) != nullptr &&
                      (press->key() == Qt::Key_Space || press->key() == Qt::Key_Return ||
                       press->key() == Qt::Key_Enter);
    if (done) setFocus();
    return done;
}

QBoxLayout* LabScreen::top_row() {
    std::vector<Part> parts{tool_button(phrase("‹ Back (Esc)"), [this] { shell().go_back(); }), {}};
    for (const QString& name : {phrase("Search"), phrase("Compare"), phrase("Every route"),
                                phrase("Generate"), phrase("Count"), phrase("Draw")}) {
        const auto tab = static_cast<LabTab>(tab_buttons_.size());
        tab_buttons_.push_back(tool_button(QString("%1 %2").arg(tab_buttons_.size() + 1).arg(name),
                                           [this, tab] { show_tab(tab); }));
        tab_buttons_.back()->setCheckable(true);
        parts.emplace_back(tab_buttons_.back());
    }
    parts.insert(parts.end(),
                 {{},
                  tool_button(phrase("Dark (D)"), [this] { handle_view_key(Qt::Key_D, false); }),
                  tool_button(phrase("Play it (P)"), [this] { play_maze(); })});
    return row(parts, 4);
}

QWidget* LabScreen::side_panel() {
    code_->setMaxLength(200);
    code_->setPlaceholderText(phrase("A code, such as prim:9x6:1"));
    connect(code_, &QLineEdit::returnPressed, this, [this] {
        shell().open([code = code_->text()](const ReadOptions& options, const Control& control) {
            if (const auto tiles = tiles_ahead(code.toStdString())) check_fits_lab(*tiles);
            return open_maze(code == "-" ? "" : code, options, control);
        });
    });
    const auto command = [this](const QString& text, int key) {
        return button(text, [this, key] { handle_command(key); }, "compact");
    };
    QBoxLayout* files =
        row({button(
                 phrase("Open…"), [this] { shell().open_dialog(); }, "compact"),
             command(phrase("Save…"), Qt::Key_S), command(phrase("Export…"), Qt::Key_E)},
            4);
    QBoxLayout* parts = column({form_, explainer_, editor_, {routes_, 100}, {}}, 8);
    QFrame* panel = card(column({{scrolling(parts), 1}, code_, files}, 6), 12);
    panel->setFixedWidth(310);
    return panel;
}

void LabScreen::show_tab(LabTab tab) {
    tab_ = tab;
    const bool watching = tab <= LabTab::generate;
    for (std::size_t i = 0; i < tab_buttons_.size(); ++i)
        tab_buttons_[i]->setChecked(static_cast<LabTab>(i) == tab);
    form_->show_tab(tab);
    explainer_->setVisible(watching);
    transport_->setVisible(watching);
    routes_->setVisible(!watching);
    editor_->setVisible(tab == LabTab::edit);
    views_[1]->setVisible(tab == LabTab::compare);
    views_[0]->on_drag = nullptr;
    if (tab == LabTab::edit)
        views_[0]->on_drag = [this](Point tile, bool begins) { editor_->drag(tile, begins); };
    setFocus();
    restart();
}

void LabScreen::sketch_replaced() {
    form_->follow(shell().sketch().name());
    show_tab(tab_ == LabTab::generate ? LabTab::search : tab_);
}

/// The maze or a choice has changed, so everything that was worked out from it is stale.
void LabScreen::restart() {
    const Maze& maze = shell().sketch().maze();
    timelines_.clear();
    transport_->reset(0);
    editor_->refresh();
    code_->setText(
        qt(tab_ == LabTab::generate ? to_code(form_->recipe()) : shell().sketch().name()));
    recording_.cancel();
    routes_->cancel();
    if (const std::vector<Experiment> experiments = form_->experiments(tab_, maze);
        !experiments.empty()) {
        recording_.start([experiments](const Control& control) {
            std::vector<Timeline> made;
            made.reserve(experiments.size());
            for (const Experiment& experiment : experiments)
                made.emplace_back(record(experiment, limits::lab_events, control), control);
            return made;
        });
    } else {
        route_ = solve(maze).value_or(Route{});
        routes_->study(maze);
    }
    refresh();
}

void LabScreen::refresh() {
    const Maze& maze =
        timelines_.empty() ? shell().sketch().maze() : timelines_[0].recording().before;
    const Point size{maze.grid.width(), maze.grid.height()};
    if (!recording_.pending() && std::exchange(framed_size_, size) != size) outlook_ = {};
    const bool dark = shell().settings().dark_lab;
    if (!timelines_.empty()) {
        show_timelines();
    } else if (tab_ <= LabTab::generate) {
        for (MazeView* view : views_)
            view->show_scene({.maze = tab_ == LabTab::generate ? nullptr : &maze, .dark = dark},
                             {});
        sentence_->setText(phrase("Recording…"));
    } else {
        views_[0]->show_scene({.maze = &maze, .route = &route_, .dark = dark},
                              route_.points.empty() ? phrase("The goal cannot be reached")
                                                    : phrase("Steps: {}", route_.steps()));
        views_[1]->show_scene({}, {});
        sentence_->setText(
            tab_ == LabTab::edit
                ? phrase(
                      "Drag to draw or erase walls, or to move the start or the goal. Keys: arrows, Space, S, G.")
                : phrase("Click a route in the list, or use the up and down arrows."));
    }
    views_[0]->set_cursor(tab_ == LabTab::edit ? editor_->cursor_tile() : std::nullopt);
}

void LabScreen::show_timelines() {
    QStringList sentences;
    for (std::size_t i = 0; i < timelines_.size(); ++i) {
        const Timeline& timeline = timelines_[i];
        const Recording& recording = timeline.recording();
        const QString name = qt(translated(title_of(recording.algorithm)));
        QString caption = phrase("Every route, by depth-first search");
        if (recording.subject == Subject::generator) caption = name;
        if (recording.subject == Subject::solver)
            caption = name + "  ·  " + qt(translated(verdict(timeline)));
        if (recording.capped)
            caption += "  ·  " + phrase("only the first {} steps are recorded", timeline.length());
        views_[i]->show_scene({&recording.before, &timeline, nullptr, form_->shows_graph(),
                               shell().settings().dark_lab},
                              caption);
        sentences << (timelines_.size() > 1 ? name + ": " : "") +
                         qt(translated(sentence(timeline)));
    }
    sentence_->setText(sentences.join('\n'));
    explainer_->show_step(timelines_[0]);
    form_->show_saving(tab_ == LabTab::all_routes ? &timelines_[0].recording() : nullptr);
}

QString LabScreen::text_to_copy() const {
    return tab_ == LabTab::generate
               ? qt(to_code(form_->recipe()))
               : code_or_text(shell().sketch().name(), shell().sketch().maze());
}

void LabScreen::play_maze() {
    if (tab_ == LabTab::generate) {
        shell().play([recipe = form_->recipe()](const Control& control) {
            return generated_stage(recipe, control);
        });
        return;
    }
    const Sketch& sketch = shell().sketch();
    if (const Game& game = shell().game(); game.has_stage() && game.state().status != Status::won) {
        Maze played = game.level().maze;
        played.unit = Unit::tile;
        if (played == sketch.maze()) return shell().go_to(Page::play);
    }
    shell().play([maze = sketch.maze(), name = sketch.name().empty()
                                                   ? translated(say("Your maze"))
                                                   : sketch.name()](const Control&) {
        // A level's name stands for its cats too, which the Lab does not keep.
        return campaign_number(name) > 0 ? campaign_stage(campaign_number(name))
                                         : custom_stage({maze}, name);
    });
}

void LabScreen::export_view() {
    const QRect area =
        views_[0]->geometry() | (views_[1]->isVisible() ? views_[1]->geometry() : QRect());
    export_picture(this, shell(), area.size(), [this, area](QPainter& painter) {
        painter.fillRect(QRect({}, area.size()), LabPalette::of(shell().settings().dark_lab).paper);
        for (const MazeView* view : views_) {
            if (view->isVisible()) view->paint(painter);
            painter.translate(area.width() - view->width(), 0);
        }
    });
}

void LabScreen::set_dark(bool dark) {
    setProperty("dark", dark);
    // Qt matches style sheet rules again only when a sheet changes.
    setStyleSheet(dark ? "/**/" : "");
    refresh();
}

bool LabScreen::handle_command(int key) {
    if (key == Qt::Key_S) {
        save_sketch(this, shell());
    } else if (key == Qt::Key_E) {
        export_view();
    } else if (key == Qt::Key_Z || key == Qt::Key_Y) {
        if (key == Qt::Key_Z ? shell().sketch().undo() : shell().sketch().redo()) restart();
    } else {
        return false;
    }
    return true;
}

bool LabScreen::handle_view_key(int key, bool shifted) {
    const std::map<int, QPointF> pans{{Qt::Key_Right, {-1, 0}},
                                      {Qt::Key_Down, {0, -1}},
                                      {Qt::Key_Left, {1, 0}},
                                      {Qt::Key_Up, {0, 1}}};
    if (shifted && pans.contains(key)) {
        views_[0]->pan(pans.at(key) * 80);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus ||
               key == Qt::Key_0) {
        views_[0]->zoom(key == Qt::Key_0 ? 0 : key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_6) {
        show_tab(static_cast<LabTab>(key - Qt::Key_1));
    } else if (key == Qt::Key_P) {
        play_maze();
    } else if (key == Qt::Key_D) {
        set_dark(shell().settings().dark_lab = !shell().settings().dark_lab);
        shell().settings_changed();
    } else if (tab_ == LabTab::count && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        routes_->pick_next(key == Qt::Key_Up ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

void LabScreen::keyPressEvent(QKeyEvent* event) {
    const int key = key_of(*event).meaning();
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        event->setAccepted(handle_command(key == Qt::Key_Z && shifted ? Qt::Key_Y : key));
    } else if (tab_ == LabTab::edit && (!shifted || key < Qt::Key_Left) &&
               editor_->handle_key(key)) {
        refresh();
    } else if (!handle_view_key(key, shifted) &&
               (tab_ > LabTab::generate || !transport_->handle_key(key))) {
        Screen::keyPressEvent(event);
    }
}

}  // namespace ratrun::desktop
