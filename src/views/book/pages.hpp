#pragma once

#include <memory>

#include "book/book.hpp"
#include "views/theme.hpp"

namespace ratrun {

/// In points. `graphics` must outlive it.
Document document_of(const std::shared_ptr<const Book>& book, const Theme& theme,
                     const Graphics& graphics);

/// The back, the spine and the front as one sheet with its bleed, for a book that has a trim size.
Document cover_of(const std::shared_ptr<const Book>& book);

/// All that its maker wrote for it but the title, to check that the fonts have the letters.
std::string words_of(const Book& book);

}  // namespace ratrun
