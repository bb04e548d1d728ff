#include "paint/theme.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPaintEngine>
#include <QSvgRenderer>

#include "files/disk.hpp"
#include "files/folders.hpp"
#include "files/language.hpp"
#include "files/open_picture.hpp"
#include "paint/canvas.hpp"
#include "paint/pens.hpp"

namespace ratrun {
namespace {

constexpr std::array<const char*, sprite_count> sprite_names{
    "hero",           "hero-step",   "hero-cheer", "hero-caught", "goal",    "cat-sleeping",
    "cat-patrolling", "cat-hunting", "wall",       "floor",       "backdrop"};

QStringList theme_roots() {
    return {user_folder() + "/themes/", shipped_folder() + "/themes/"};
}

QString folder_of(const QString& id) {
    if (id.contains('/')) return id;
    for (const QString& root : theme_roots()) {
        if (QFileInfo::exists(root + id + "/theme.json")) return root + id;
    }
    fail("unknown theme '{}'; choose from {}", excerpt(id.toStdString()),
         Theme::ids().join(", ").toStdString());
}

/// Matches in either letter case.
QStringList files_in(const QString& folder, const QString& stem, const QStringList& extensions) {
    QStringList patterns;
    for (const QString& extension : extensions) patterns << stem + "." + extension;
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QStringList audio_in(const QStringList& folders, const QString& part, const QString& stem) {
    for (const QString& folder : folders) {
        QStringList files = files_in(folder + part, stem, {"ogg", "wav", "mp3", "flac"});
        if (!files.isEmpty()) return files;
    }
    return {};
}

}  // namespace

void ThemeSheet::read(const QByteArray& json) {
    QJsonParseError error{};
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromStdString(decode_text(json.toStdString())), &error);
    if (!document.isObject())
        fail("this is no JSON object: {} at byte {}", error.errorString().toStdString(),
             error.offset);
    name = document["name"].toString(name).left(40);
    goal = document["goal"].toString(goal).left(40);
    const std::map<QString, QColor*> colours{
        {"backdrop", &backdrop}, {"floor", &floor},         {"floor_alt", &floor_alt},
        {"wall_top", &wall_top}, {"wall_side", &wall_side}, {"wall_line", &wall_line},
        {"route", &route},       {"panel", &panel},         {"ink", &ink},
        {"accent", &accent}};
    const QJsonObject given =
        document[document["colours"].isObject() ? "colours" : "colors"].toObject();
    for (const QString& key : given.keys()) {
        const QColor colour = colour_named(given[key].toString());
        if (!colours.contains(key) || !colour.isValid())
            fail("'{}' is not a theme colour with a value such as #ffc42e",
                 excerpt(key.toStdString()));
        *colours.at(key) = colour;
    }
}

QStringList Theme::ids() {
    QStringList found{"pantry"};
    for (const QString& root : theme_roots()) {
        for (const QString& id : QDir(root).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (!found.contains(id) && QFileInfo::exists(root + id + "/theme.json")) found << id;
        }
    }
    return found;
}

Theme::Theme(const QString& id) {
    const QString base = shipped_folder() + "/themes/pantry";
    const QString own = folder_of(id);
    load_folder(base);
    if (own == base) return;
    name = QDir(own).dirName();
    load_folder(own);
}

void Theme::load_folder(const QString& folder) {
    folders_.prepend(folder);
    naming(folder.toStdString() + "/theme.json", [&] {
        read(QByteArray::fromStdString(read_file(folder.toStdString() + "/theme.json")));
    });
    bool has_hero = false;
    for (int i = 0; i < sprite_count; ++i) {
        const QString file =
            files_in(folder, sprite_names[i], {"svg", "png", "jpg", "jpeg"}).value(0);
        const auto sprite = static_cast<Sprite>(i);
        if (file.isEmpty()) {
            // A theme's own hero must not turn into the mouse when it walks.
            if (has_hero && sprite <= Sprite::hero_caught) pictures_[i] = pictures_[0];
            continue;
        }
        has_hero |= sprite == Sprite::hero;
        const bool is_svg = file.endsWith(".svg", Qt::CaseInsensitive);
        pictures_[i] = is_svg ? Picture{std::make_shared<QSvgRenderer>(file), {}}
                              : Picture{nullptr, naming(file.toStdString(), [&] {
                                            return decode_picture(read_file(file.toStdString()));
                                        })};
        if (natural_size(sprite).isEmpty())
            fail("{}: {}", file.toStdString(), translated(say("the picture cannot be read")));
    }
}

QSizeF Theme::natural_size(Sprite sprite) const {
    const Picture& picture = pictures_[static_cast<int>(sprite)];
    return picture.curves ? picture.curves->viewBoxF().size() : picture.pixels.size();
}

void Theme::render(QPainter& painter, Sprite sprite, const QRectF& area, bool mirrored) const {
    const PainterScope scope(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (mirrored) painter.setTransform(QTransform(-1, 0, 0, 1, 2 * area.center().x(), 0), true);
    const Picture& picture = pictures_[static_cast<int>(sprite)];
    picture.curves ? picture.curves->render(&painter, area)
                   : painter.drawImage(area, picture.pixels);
}

void Theme::draw(QPainter& painter, Sprite sprite, const QRectF& area, bool mirrored) const {
    const QTransform device = painter.deviceTransform();
    const QRectF target = device.mapRect(area);
    const QSize size = target.size().toSize();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || device.isRotating() ||
        size.isEmpty()) {
        render(painter, sprite, area, mirrored);
        return;
    }
    const std::tuple key{sprite, size.width(), size.height(), mirrored};
    if (!cache_.contains(key)) {
        // Resizing a window leaves pictures of every size behind.
        if (cached_bytes_ > (96 << 20)) {
            cache_.clear();
            cached_bytes_ = 0;
        }
        QImage& image = cache_[key] = QImage(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter onto(&image);
        render(onto, sprite, image.rect(), mirrored);
        cached_bytes_ += image.sizeInBytes();
    }
    // Whole device pixels keep it sharp at any scaling.
    painter.drawImage(device.inverted().mapRect(QRectF(target.topLeft().toPoint(), size)),
                      cache_[key]);
}

QStringList Theme::music_files() const {
    return audio_in(folders_, "/music", "*");
}

QString Theme::sound_file(const QString& effect) const {
    return audio_in(folders_, "/sounds", effect).value(0);
}

}  // namespace ratrun
