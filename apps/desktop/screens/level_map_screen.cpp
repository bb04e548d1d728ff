#include <QtWidgets>

#include "desktop/screens/screens.hpp"
#include "desktop/ui/emblems.hpp"
#include "desktop/ui/keyboard.hpp"
#include "desktop/ui/widgets.hpp"
#include "files/captions.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "maze/geometry.hpp"
#include "paint/pens.hpp"

namespace ratrun::desktop {
namespace {

constexpr int columns = 10;

/// The road winds to and fro.
Point place_of(int number) {
    const int line = (number - 1) / columns;
    const int along = (number - 1) % columns;
    return {line % 2 == 0 ? along : columns - 1 - along, line};
}

class LevelMapScreen : public Screen {
public:
    explicit LevelMapScreen(Shell& host)
        : Screen(host),
          progress_(host.game().progress()),
          count_(static_cast<int>(campaign().size())),
          map_(canvas([this](QPainter& painter, const QRectF& /*area*/) { paint_map(painter); })),
          caption_(label({}, "chip")) {
        QBoxLayout* top = header(phrase("Campaign"));
        top->addWidget(
            label(QString("★ %1/%2").arg(progress_.campaign_stars()).arg(3 * count_), "chip"));
        setFocusPolicy(Qt::StrongFocus);
        setMouseTracking(true);
        map_->setMouseTracking(true);
        arrange(column({top, {map_, 1}, row({{}, caption_, {}})}, 4), this);
        choose(progress_.first_uncleared(Mode::campaign));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        const std::optional<Action> action = default_action(key_of(*event));
        if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
            start();
        } else if (action && *action <= Action::up) {
            const Point wanted = place_of(chosen_) + directions[static_cast<int>(*action)];
            for (int number = 1; number <= count_; ++number) {
                if (place_of(number) == wanted) choose(number);
            }
        } else {
            Screen::keyPressEvent(event);
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override { point_at(event->position()); }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (point_at(event->position())) start();
    }

private:
    [[nodiscard]] std::optional<Action> default_action(const Key& key) const {
        const auto bound = shell().settings().action_for(key);
        return bound ? bound : Settings{}.action_for(key);
    }

    [[nodiscard]] QSizeF pitch() const {
        return {map_->width() / (columns + 0.9), map_->height() / (place_of(count_).y + 1.25)};
    }
    [[nodiscard]] double radius() const {
        return std::min(pitch().width() * 0.32, pitch().height() * 0.27);
    }

    [[nodiscard]] QPointF position(int number) const {
        const Point place = place_of(number);
        return {(place.x + 0.95) * pitch().width(),
                (place.y + 0.72 + 0.08 * std::sin(place.x * 1.15 + place.y)) * pitch().height()};
    }

    bool point_at(QPointF pointer) {
        for (int number = 1; number <= count_; ++number) {
            if (QLineF(pointer - map_->pos(), position(number)).length() > radius() * 1.3) continue;
            if (number != chosen_) choose(number);
            return true;
        }
        return false;
    }

    void choose(int number) {
        chosen_ = number;
        const Stage stage = campaign_stage(number);
        QString text = stage_title(stage) + "   ·   " + phrase("Par {}", stage.par);
        if (const Score* best = progress_.best_of(Mode::campaign, number)) {
            text += "   ·   " + phrase("Best {}", best->steps) + "   ·   " + help_text(best->help);
        } else if (!progress_.is_unlocked(number)) {
            text += "   ·   " + phrase("Clear level {} first", number - 1);
        }
        caption_->setText(text);
        map_->update();
    }

    void start() {
        if (!progress_.is_unlocked(chosen_)) return;
        shell().game().start_or_resume(campaign_stage(chosen_));
        shell().go_to(Page::play);
    }

    void paint_road(QPainter& painter) const {
        const Theme& theme = shell().theme();
        QPainterPath road(position(1));
        for (int number = 2; number <= count_; ++number) {
            const QPointF from = position(number - 1);
            const QPointF to = position(number);
            const QPointF along((place_of(number - 1).y % 2 == 0 ? 1 : -1) * pitch().width(), 0);
            const bool turns = place_of(number).y != place_of(number - 1).y;
            road.cubicTo(from + along * (turns ? 0.9 : 0.4), to + along * (turns ? 0.9 : -0.4), to);
        }
        painter.strokePath(road.translated(0, 4), round_pen(theme.wall_line, radius() * 0.8 + 6));
        painter.strokePath(road, round_pen(theme.wall_line, radius() * 0.8 + 6));
        painter.strokePath(road, round_pen(theme.wall_top, radius() * 0.8));
        QPen dots = round_pen(theme.floor, radius() * 0.14);
        dots.setDashPattern({0.6, 2.6});
        painter.strokePath(road, dots);
    }

    void paint_stop(QPainter& painter, int number) const {
        const Theme& theme = shell().theme();
        const QPointF at = position(number);
        const double size = radius() * (number == chosen_ ? 1.14 : 1);
        const bool open = progress_.is_unlocked(number);
        painter.setPen(round_pen(theme.ink, 3));
        painter.setBrush(theme.ink);
        painter.drawEllipse(at + QPointF(0, 4), size, size);
        painter.setBrush(number == chosen_ ? theme.accent
                         : open            ? theme.panel
                                           : theme.backdrop.lighter(135));
        painter.drawEllipse(at, size, size);
        painter.setPen(open || number == chosen_ ? theme.ink : faded(Qt::white, 0.85));
        painter.setFont(display_font(static_cast<int>(size * 0.9)));
        painter.drawText(QRectF(at.x() - size, at.y() - size, 2 * size, 2 * size), Qt::AlignCenter,
                         QString::number(number));
        if (!open)
            paint_padlock(painter, at + QPointF(size * 0.72, size * 0.7), size * 0.55, theme.panel);
        if (const Score* best = progress_.best_of(Mode::campaign, number)) {
            paint_stars(painter, at + QPointF(0, size * 1.08), radius() * 0.38, best->stars(),
                        theme);
        }
    }

    void paint_map(QPainter& painter) const {
        const auto figure = [&](Sprite sprite, int number, QPointF offset, double size,
                                bool mirrored) {
            const double side = radius() * size;
            const QPointF foot = position(number) + offset * radius();
            shell().theme().draw(painter, sprite,
                                 QRectF(foot.x() - side / 2, foot.y() - side * 0.92, side, side),
                                 mirrored);
        };
        paint_road(painter);
        // Each kind of cat stands by the level that brings it in.
        const auto introduce = [&](Sprite sprite, const auto& has_it) {
            const int number =
                static_cast<int>(std::ranges::find_if(campaign(), has_it, &CampaignLevel::level) -
                                 campaign().begin()) +
                1;
            figure(sprite, number, {pitch().width() / radius() / 2, -0.3}, 1.6, true);
        };
        introduce(Sprite::sleeping_cat, [](const Level& level) { return !level.sleepers.empty(); });
        introduce(Sprite::patrolling_cat,
                  [](const Level& level) { return !level.patrols.empty(); });
        introduce(Sprite::hunting_cat, [](const Level& level) { return !level.hunters.empty(); });
        figure(Sprite::goal, count_, {-1.85, 0.7}, 1.7, false);
        for (int number = 1; number <= count_; ++number) paint_stop(painter, number);
        figure(Sprite::hero, chosen_, {0, -0.85}, 1.6, place_of(chosen_).y % 2 != 0);
    }

    const Progress& progress_;
    int count_;
    int chosen_ = 1;
    QWidget* map_;
    QLabel* caption_;
};

}  // namespace

Screen* make_level_map_screen(Shell& shell) {
    return new LevelMapScreen(shell);
}

}  // namespace ratrun::desktop
