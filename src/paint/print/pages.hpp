#pragma once

#include <QPagedPaintDevice>
#include <QPainter>

#include "paint/print/book.hpp"
#include "paint/theme.hpp"

namespace ratrun {

/// In points; pages count from 0.
void paint_page(QPainter& painter, const Book& book, int page, const Theme& theme);

/// Paints these pages, each as large as fits, on a PDF or a printer.
void print_pages(QPagedPaintDevice& device, const Book& book, const std::vector<int>& pages,
                 const Control& control = {});

void write_book(QIODevice& out, const Book& book, const Control& control = {});

}  // namespace ratrun
