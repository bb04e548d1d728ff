#pragma once

#include "draw/canvas.hpp"
#include "ratrun/control.hpp"

class QImage;
class QPagedPaintDevice;

namespace ratrun {

/// The file: all pages as "pdf" or "gif", or the first as "svg" or in a raster format.
std::string encode_document(const Document& document, const std::string& format,
                            const Control& control = {});

/// A GIF that shows the document's pages in turn, for ever.
std::string gif_of(const Document& document, const Control& control);

QImage image_of(const Document& document, int page, Colour background);

/// Each as large as the paper allows; pages count from 0.
void print_pages(QPagedPaintDevice& device, const Document& document, const std::vector<int>& pages,
                 const Control& control = {});

}  // namespace ratrun
