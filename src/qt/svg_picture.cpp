#include "qt/svg_picture.hpp"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include "open/file_kind.hpp"
#include "open/open_picture.hpp"
#include "qt/graphics.hpp"

namespace ratrun {
namespace {

bool holds_its_pixels(const QXmlStreamAttributes& attributes) {
    return std::ranges::all_of(attributes, [](const QXmlStreamAttribute& attribute) {
        return attribute.name() != u"href" ||
               attribute.value().startsWith(u"data:image/png;base64,iVBORw0KGg") ||
               attribute.value().startsWith(u"data:image/jpeg;base64,/9j/");
    });
}

/// Qt would open the files that an image or a style sheet names.
QByteArray without_references(std::string_view bytes) {
    QXmlStreamReader reader(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    reader.setNamespaceProcessing(false);
    QByteArray kept;
    QXmlStreamWriter writer(&kept);
    for (int depth = 0; !reader.atEnd();) {
        reader.readNext();
        if (reader.isCharacters()) writer.writeCharacters(reader.text().toString());
        if (reader.isEndElement()) writer.writeEndElement();
        depth += int{reader.isStartElement()} - int{reader.isEndElement()};
        if (depth > 200) refuse_picture();
        if (!reader.isStartElement()) continue;
        const bool is_outside =
            reader.qualifiedName().endsWith(u"image") && !holds_its_pixels(reader.attributes());
        writer.writeStartElement(is_outside ? "g" : reader.qualifiedName().toString());
        for (const QXmlStreamAttribute& attribute : reader.attributes())
            writer.writeAttribute(attribute.qualifiedName().toString(),
                                  attribute.value().toString());
    }
    if (reader.hasError()) refuse_picture();
    return kept;
}

}  // namespace

QImage draw_svg(std::string_view bytes) {
    need_fonts();
    QSvgRenderer renderer(without_references(bytes));
    const QSize own = renderer.defaultSize();
    if (!renderer.isValid() || own.isEmpty()) refuse_picture();
    const QSize size = own * svg_enlargement(own.width(), own.height());
    check_picture_size(size.width(), size.height());
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    return image;
}

}  // namespace ratrun
