#include "qt/graphics.hpp"

#include <QGuiApplication>
#include <QRegularExpression>

#include <qrcodegen/qrcodegen.hpp>

#include "draw/tiles.hpp"
#include "qt/canvas.hpp"
#include "qt/convert.hpp"
#include "qt/pictures.hpp"

namespace ratrun {
namespace {

std::string as_url(const char* type, const std::string& bytes) {
    return std::string("data:") + type + ";base64," +
           QByteArray::fromStdString(bytes).toBase64().toStdString();
}

class QtGraphics : public Graphics {
public:
    [[nodiscard]] double measure(std::string_view words, double size) const override {
        return QFontMetricsF(set_font()).horizontalAdvance(qt(words)) * size / set_size;
    }

    [[nodiscard]] bool has_letter(char32_t letter) const override {
        return !QChar::isPrint(letter) || QChar::isMark(letter) ||
               QFontMetricsF(set_font()).inFontUcs4(letter);
    }

    [[nodiscard]] std::optional<Colour> colour_named(std::string_view name) const override {
        // Qt would take the first digits as alpha, and has no short form with it.
        QString text = qt(name).trimmed();
        if (text.startsWith('#') && text.size() == 5)
            text.replace(QRegularExpression("([^#])"), "\\1\\1");
        if (text.startsWith('#') && text.size() == 9) text = '#' + text.right(2) + text.mid(1, 6);
        const QColor colour = QColor::fromString(text);
        return colour.isValid() ? std::optional(Colour{colour.rgba()}) : std::nullopt;
    }

    [[nodiscard]] Grid qr_code(const std::string& text) const override {
        const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
        Grid modules(code.getSize(), code.getSize());
        TileRange::of(modules).for_each(
            [&](Point p) { modules.set_wall(p, code.getModule(p.x, p.y)); });
        return modules;
    }

    [[nodiscard]] bool can_decode(const Art& art) const override { return natural_size(art).x > 0; }

    [[nodiscard]] Bitmap rasterise(int width, int height,
                                   const Canvas::Drawing& drawing) const override {
        return bitmap_of(painted_image({width, height}, {}, [&](QPainter& painter) {
            QtCanvas canvas(painter);
            drawing(canvas);
        }));
    }

    [[nodiscard]] std::string data_url(const Bitmap& bitmap) const override {
        return as_url("image/png", encode_picture(qt(bitmap), "png"));
    }

    [[nodiscard]] std::string data_url(const Art& art) const override {
        return art.is_svg ? as_url("image/svg+xml", *art.bytes)
                          : data_url(bitmap_of(decode_picture(*art.bytes)));
    }
};

}  // namespace

const Graphics& qt_graphics() {
    static const QtGraphics graphics;
    return graphics;
}

void need_fonts() {
    if (QCoreApplication::instance() != nullptr) return;
    static std::array<std::string, 3> words{"ratrun", "-platform", "offscreen"};
    static std::array<char*, 4> argv{words[0].data(), words[1].data(), words[2].data()};
    static int argc = words.size();
    qunsetenv("QT_QPA_PLATFORMTHEME");       // a desktop's theme would look for the display
    new QGuiApplication(argc, argv.data());  // for good: Qt cannot be shut down after main
}

QFont set_font() {
    need_fonts();
    QFont font = display_font(set_size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

}  // namespace ratrun
