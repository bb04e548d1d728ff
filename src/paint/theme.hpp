#pragma once

#include <QColor>
#include <QImage>
#include <QStringList>
#include <array>
#include <map>
#include <memory>

class QPainter;
class QSvgRenderer;

namespace ratrun {

enum class Sprite : std::uint8_t {
    hero,
    hero_step,
    hero_cheer,
    hero_caught,
    goal,
    sleeping_cat,
    patrolling_cat,
    hunting_cat,
    wall,
    floor,
    backdrop,
};
inline constexpr int sprite_count = 11;

/// What a theme.json says.
struct ThemeSheet {
    QString name;
    QString goal;  ///< What the tips call the goal.
    QColor backdrop, floor, floor_alt, wall_top, wall_side, wall_line, route, panel, ink, accent;

    /// Takes over what `json` gives. Throws Error for anything that it cannot use.
    void read(const QByteArray& json);
};

/// A folder of pictures, colours and sounds; docs/themes.md describes it. What it lacks comes from
/// Pantry.
class Theme : public ThemeSheet {
public:
    /// The shipped themes and the user's, by folder name.
    static QStringList ids();

    /// Takes one of `ids()` or a folder's path. Throws Error if that is missing or damaged.
    explicit Theme(const QString& id = "pantry");

    /// Stretches a picture over `area`: from a cache on a screen, and as curves in SVG and PDF.
    void draw(QPainter& painter, Sprite sprite, const QRectF& area, bool mirrored = false) const;
    [[nodiscard]] QSizeF natural_size(Sprite sprite) const;

    [[nodiscard]] QStringList music_files() const;
    /// Empty if there is none.
    [[nodiscard]] QString sound_file(const QString& effect) const;

private:
    struct Picture {
        std::shared_ptr<QSvgRenderer> curves;
        QImage pixels;
    };

    void load_folder(const QString& folder);
    void render(QPainter& painter, Sprite sprite, const QRectF& area, bool mirrored) const;

    QStringList folders_;  // the theme's own first
    std::array<Picture, sprite_count> pictures_;
    mutable std::map<std::tuple<Sprite, int, int, bool>, QImage> cache_;
    mutable qsizetype cached_bytes_ = 0;
};

}  // namespace ratrun
