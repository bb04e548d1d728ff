#pragma once

#include "book/book.hpp"
#include "views/theme.hpp"

namespace ratrun {

/// In points; pages count from 0.
void draw_page(Canvas& canvas, const Book& book, int page, const Theme& theme);

Document document_of(const std::shared_ptr<const Book>& book, const Theme& theme);

}  // namespace ratrun
