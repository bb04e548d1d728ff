#pragma once

#include "book/book.hpp"
#include "views/book/printed_puzzle.hpp"

namespace ratrun {

/// A page that holds neither puzzles nor answers.
void draw_matter(Canvas& canvas, const Book& book, int page, const PrintLook& look);

std::string title_of(const Book& book);

}  // namespace ratrun
