#pragma once

#include <optional>

#include "formats/text/block.hpp"

namespace ratrun {

Block find_cost_block(const Lines& lines);

/// Nothing for a field that is no number, # or mark.
std::optional<double> cost_in(std::string_view field);

/// Rows of costs, without the titles and labels that programs write round them.
class CostTable {
public:
    using Fields = std::vector<std::string_view>;

    /// There is at least one row. Throws Error where labels cannot be told from costs.
    CostTable(const Source& source, Lines rows, bool may_have_labels, std::vector<Guess>& guesses);

    [[nodiscard]] const Lines& rows() const { return rows_; }
    [[nodiscard]] Fields costs_in(std::string_view row) const;

private:
    [[nodiscard]] Fields first_column() const;
    void skip_labels(const Source& source, std::vector<Guess>& guesses);

    Lines rows_;
    char separator_;          // 0 where each character is a tile
    std::size_t labels_ = 0;  // fields at the start of each row
};

}  // namespace ratrun
