#pragma once

#include <QPainter>
#include <QPdfWriter>
#include <functional>
#include <memory>
#include <optional>

#include "ratrun/error.hpp"

namespace ratrun {

/// Text and PDF need an application object. Makes one that needs no display, if there is none.
void need_fonts();

/// A PDF whose pages have this size in points, with one painter's unit to the point.
std::unique_ptr<QPdfWriter> make_pdf(QIODevice& out, QSizeF page, const QString& title);

/// Writes what `paint` draws as "svg", "pdf", or any raster format that Qt has. `finish` may add
/// to the pixels before they are encoded.
void write_canvas(QIODevice& out, const std::string& format, QSize size, const QString& title,
                  const std::function<void(QPainter&)>& paint,
                  const std::function<void(QImage&)>& finish = {});

void write_binary_file(const std::string& path, const std::function<void(QIODevice&)>& write);

/// A warning if no font has some letter of the title.
std::optional<Message> missing_letters(const QString& title);

/// As CSS reads it. Invalid if it is no colour.
QColor colour_named(const QString& name);

void write_image(QIODevice& out, const QImage& image, const std::string& format);

/// One line of a user's text, shrunk if it would not fit.
void paint_line(QPainter& painter, const QRectF& area, const QString& text, double height,
                Qt::Alignment alignment, QFont::Weight weight = QFont::Bold);

}  // namespace ratrun
