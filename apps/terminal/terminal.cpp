#include "terminal/terminal.hpp"

#include "files/actions.hpp"
#include "files/captions.hpp"
#include "files/language.hpp"
#include "files/open_maze.hpp"
#include "files/save_file.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "maze/random.hpp"
#include "terminal/maze_view.hpp"
#include "terminal/menus.hpp"

namespace ratrun::terminal {
namespace {

using namespace std::chrono_literals;

QString stars(int earned) {
    return QString(earned, u'★') + QString(3 - earned, u'☆');
}

class TerminalGame {
public:
    TerminalGame() {
        set_language(settings_.language);
        display_.on_suspend = [this] {
            if (!game_.has_stage()) return;
            paused_ = game_.state().status == Status::playing;
            game_.pause();
            save_file_.flush();
        };
    }
    ~TerminalGame() {
        if (game_.has_stage()) game_.pause();
    }

    void run(const std::optional<OpenedMaze>& first) {
        if (first) {
            game_.start_or_resume(first->stage());
            show_notes(first->notes);
            play();
        }
        while (main_menu()) {
        }
    }

private:
    bool main_menu() {
        collect_problems();
        const QStringList items{game_.progress().in_hand ? phrase("Continue") : phrase("Play"),
                                phrase("Campaign"),
                                phrase("Classic"),
                                phrase("Custom"),
                                "Language / 语言",
                                phrase("Quit")};
        switch (
            choose(display_, "R A T R U N", items, 0, std::exchange(problem_, {})).value_or(5)) {
        case 0:
            if (!game_.resume())
                game_.start(campaign_stage(game_.progress().first_uncleared(Mode::campaign)));
            play();
            return true;
        case 1:
            choose_level();
            return true;
        case 2:
            game_.start_classic();
            play();
            return true;
        case 3:
            choose_maze();
            return true;
        case 4:
            next_language();
            return true;
        default:
            return false;
        }
    }

    void choose_level() {
        const Progress& progress = game_.progress();
        QStringList items;
        for (int number = 1; number <= std::ssize(campaign()); ++number) {
            const Score* best = progress.best_of(Mode::campaign, number);
            items << (progress.is_unlocked(number) ? stars(best != nullptr ? best->stars() : 0)
                                                   : "---") +
                         "  " + stage_title(campaign_stage(number));
        }
        QString remark;
        std::optional<int> index = progress.first_uncleared(Mode::campaign) - 1;
        while ((index = choose(display_, phrase("Campaign"), items, *index, remark))) {
            if (progress.is_unlocked(*index + 1)) {
                game_.start_or_resume(campaign_stage(*index + 1));
                play();
                return;
            }
            remark = phrase("Clear level {} first", *index);
        }
    }

    void choose_maze() {
        std::optional<QString> name = qt(to_code({.width = 15, .height = 8, .seed = fresh_seed()}));
        QString remark = qt(listed(generator_names()));
        while ((name = ask(display_,
                           phrase("Type a file's name, or a code: algorithm, size and seed."),
                           *name, remark))) {
            try {
                if (*name == "-") fail("no such file");
                const OpenedMaze opened = open_maze(*name);
                game_.start(opened.stage());
                show_notes(opened.notes);
                play();
                return;
            } catch (const Error& error) {
                remark = qt(explain(error));
            }
        }
    }

    void next_language() {
        const QStringList all = languages();
        const qsizetype now =
            std::max<qsizetype>(all.indexOf(settings_.language), phrase("Quit") == "Quit" ? 0 : 1);
        settings_.language = all[(now + 1) % all.size()];
        set_language(settings_.language);
        save_settings();
    }

    void save_settings() {
        if (!settings_.save()) problem_ = phrase("The settings could not be saved.");
    }

    void show_notes(const std::vector<Message>& notes) {
        for (const Message& note : notes)
            problem_ += (problem_.isEmpty() ? "" : "; ") + qt(translated(note));
    }

    void collect_problems() {
        for (const Message& message : save_file_.take_problems())
            problem_ = qt(translated(message));
    }

    [[nodiscard]] QString status() const {
        const Score score = game_.score();
        if (!problem_.isEmpty()) return problem_;
        if (paused_)
            return phrase("Paused") + "  " +
                   phrase("{} ({})", translated(say("Continue")),
                          settings_.key_name(Action::pause));
        if (game_.state().status == Status::caught) {
            return phrase("Caught!") + "  " + keyed_label(Action::undo, settings_) + "  " +
                   keyed_label(Action::restart, settings_);
        }
        if (game_.state().status == Status::playing)
            return guidance(game_, settings_, phrase("cheese"), false);
        return result_heading(game_) + "  " + stars(score.stars()) + "  " + help_text(score.help) +
               "  " +
               phrase("{} ({})",
                      (has_stage_after(game_.stage()) ? next_stage_label(game_.stage())
                                                      : phrase("Done"))
                          .toStdString(),
                      "Enter");
    }

    void draw() {
        const int lines = display_.lines();
        QString figures = steps_text(game_) + "   " + clock_text(game_.score().time);
        if (game_.level().gather_all && game_.level().maze.goals.size() > 1)
            figures += "   " + goals_text(game_);
        QString keys;
        for (const Action action :
             {Action::wait, Action::undo, Action::restart, Action::hint, Action::auto_walk}) {
            keys += keyed_label(action, settings_) + "  ";
        }
        display_.wipe();
        display_.put_centred(0, stage_title(game_.stage()) + "   " + figures, Ink::heading);
        draw_maze(display_, game_, settings_.trail, 1, lines - 4);
        display_.put_centred(lines - 4, legend(game_.level()));
        display_.put_centred(lines - 3, status(), Ink::heading, 2);
        display_.put_centred(lines - 1, keys + phrase("Menu (Esc)"));
    }

    void play() {
        paused_ = false;
        while (true) {
            game_.poll();
            collect_problems();
            draw();
            const Typed key = display_.wait_for_key(game_.advice() == Advice::thinking ? 15ms
                                                    : game_.auto_walking() ? settings_.walk_pace()
                                                                           : 500ms);
            if (key.code == 0) {
                game_.auto_step();
            } else if (!handle(key)) {
                game_.pause();
                return;
            }
        }
    }

    /// Returns false to leave for the menu.
    bool handle(Typed key) {
        problem_.clear();
        const std::optional<Action> action = settings_.action_for(key.key());
        if (paused_) {
            paused_ = action != Action::pause && key.code != Qt::Key_Return;
            return key.code != Qt::Key_Escape;
        }
        paused_ = action == Action::pause && game_.state().status == Status::playing;
        if (!action && (key.text == '+' || key.text == '=' || key.text == '-')) {
            settings_.change_walk_speed(key.text != '-');
            save_settings();
        } else if (game_.auto_walking()) {
            game_.stop_auto_walk();
        } else if (action) {
            perform(*action, key.shift);
        } else if (key.code == Qt::Key_Return && game_.state().status == Status::won) {
            std::optional<Stage> next = stage_after(game_.stage());
            if (!next) return false;
            game_.start(std::move(*next));
        } else if (key.code == Qt::Key_Escape || key.code == Qt::Key_Q) {
            return false;
        }
        if (paused_) game_.pause();
        return true;
    }

    void perform(Action action, bool shift) {
        if (action <= Action::up && shift) {
            game_.run(static_cast<Move>(action));
        } else if (action == Action::trail) {
            settings_.trail = !settings_.trail;
            save_settings();
        } else {
            apply(action, game_);
        }
    }

    Settings settings_ = Settings::load();
    SaveFile save_file_;
    Game game_ = save_file_.load_game();
    Display display_;
    QString problem_;
    bool paused_ = false;
};

}  // namespace

void play(const std::optional<OpenedMaze>& first) {
    try {
        TerminalGame().run(first);
    } catch (const Quit&) {
        return;  // by now the game is saved and the terminal restored
    }
}

}  // namespace ratrun::terminal
