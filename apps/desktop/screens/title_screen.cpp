#include <QtWidgets>

#include "desktop/screens/screens.hpp"
#include "desktop/ui/widgets.hpp"
#include "files/captions.hpp"
#include "game/campaign.hpp"
#include "game/stages.hpp"
#include "paint/outline.hpp"
#include "paint/pens.hpp"
#include "paint/scene.hpp"

namespace ratrun::desktop {
namespace {

void paint_logo(QPainter& painter, const QRectF& area, const Theme& theme) {
    // The letters hop a little, as if running.
    QPainterPath word;
    const QFont font = display_font(100);
    double x = 0;
    for (int i = 0; const QChar letter : QString("Ratrun")) {
        QPainterPath glyph;
        glyph.addText(0, 0, font, letter);
        word.addPath(
            QTransform().translate(x, i % 2 == 0 ? 0 : -4).rotate(i % 2 == 0 ? -4 : 3).map(glyph));
        x += QFontMetricsF(font).horizontalAdvance(letter) + 4;
        ++i;
    }
    word.setFillRule(Qt::WindingFill);
    const QRectF box = word.boundingRect().adjusted(-12, -12, 12, 19);
    const double scale = std::min(area.width() / box.width(), area.height() / box.height());
    painter.translate(area.center().x(), area.bottom());
    painter.scale(scale, scale);
    painter.translate(-box.center().x(), -box.bottom());
    for (const double drop : {7.0, 0.0})
        paint_shape(painter, word.translated(0, drop), theme.ink, round_pen(theme.ink, 20));
    QLinearGradient shine(box.topLeft(), box.bottomLeft());
    shine.setStops({{0.2, theme.accent.lighter(145)}, {0.75, theme.accent}});
    paint_shape(painter, word, shine, QPen(shine, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

/// A corner of a maze with one of everything in it.
void paint_poster(QPainter& painter, const QRectF& area, const Theme& theme) {
    Level level{{Grid(6, 5), {0, 4}, {{5, 0}}}, {{0, 0}}, {{{2, 0}, {3, 0}}}, {{5, 4}}};
    for (const Point wall : {Point{0, 0},
                             {1, 1},
                             {2, 1},
                             {3, 1},
                             {1, 2},
                             {1, 4},
                             {3, 3},
                             {4, 3},
                             {5, 3},
                             {3, 4},
                             {5, 1}}) {
        level.maze.grid.set_wall(wall);
    }
    const Route route{
        {{0, 4}, {0, 3}, {1, 3}, {2, 3}, {2, 2}, {3, 2}, {4, 2}, {4, 1}, {4, 0}, {5, 0}}};
    painter.translate(area.center());
    painter.rotate(3);
    paint_level(painter, level,
                QRectF(QPointF(-area.width(), -area.height()) * 0.44, area.size() * 0.88), theme,
                route);
}

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Shell& host) : Screen(host) {
        const Theme& theme = host.theme();
        QWidget* logo = canvas(
            [&theme](QPainter& painter, const QRectF& area) { paint_logo(painter, area, theme); });
        logo->setMinimumHeight(80);
        logo->setMaximumHeight(150);
        QLabel* motto = label(phrase("Outwit the cats. Find the {}.",
                                     translated_text(theme.goal.toStdString()).toStdString()),
                              "light");
        motto->setAlignment(Qt::AlignCenter);
        QPushButton* first = play_button();
        const auto to = [&host](const QString& text, Page page, const char* role) {
            return button(text, [&host, page] { host.go_to(page); }, role);
        };
        const auto classic = [&host] {
            host.game().start_classic();
            host.go_to(Page::play);
        };
        QLayout* menu =
            column({{},
                    {logo, 4},
                    motto,
                    first,
                    to(phrase("Campaign  ★ {}/{}", host.game().progress().campaign_stars(),
                              3 * campaign().size()),
                       Page::level_map, "large"),
                    row({button(phrase("Classic"), classic, "large"),
                         to(phrase("Custom"), Page::custom, "large")}),
                    row({to(phrase("Lab"), Page::lab, ""), to(phrase("Print"), Page::print, ""),
                         to(phrase("Settings"), Page::settings, ""),
                         button(phrase("Quit"), [this] { window()->close(); })}),
                    {}});
        QWidget* poster = canvas([&theme](QPainter& painter, const QRectF& area) {
            paint_poster(painter, area, theme);
        });
        arrange(row({{}, {menu, 9}, {}, {poster, 13}}), first);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }

private:
    QPushButton* play_button() {
        const Progress& progress = shell().game().progress();
        const int next = progress.first_uncleared(Mode::campaign);
        QString text = next == 1 ? phrase("Play") : phrase("Play level {}", next);
        if (progress.in_hand) text = phrase("Continue");
        QPushButton* play = button(
            text,
            [this, next] {
                if (!shell().game().resume()) shell().game().start(campaign_stage(next));
                shell().go_to(Page::play);
            },
            "large");
        return play;
    }
};

}  // namespace

Screen* make_title_screen(Shell& shell) {
    return new TitleScreen(shell);
}

}  // namespace ratrun::desktop
