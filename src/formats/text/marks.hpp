#pragma once

#include "formats/draft.hpp"
#include "formats/text/source.hpp"
#include "formats/text/symbols.hpp"

namespace ratrun {

/// Collects the start and goal marks of a text into a draft, noting where they conflict.
class MarkCollector {
public:
    MarkCollector(const Source& source, Draft& draft) : source_(source), draft_(draft) {}

    /// `written` is the mark as it stands in the source.
    void add(Role role, Symbol symbol, Point tile, std::string_view written);

private:
    const Source& source_;
    Draft& draft_;
    Symbol goal_symbol_ = 0;
};

[[noreturn]] void refuse_symbol(const Source& source, std::string_view written);

}  // namespace ratrun
