#pragma once

#include "vision/inks.hpp"

namespace ratrun {

/// Collects the coloured tiles of a picture in flat colours, and makes the draft's ends of them.
class InkMarks {
public:
    void add(Ink ink, Point tile);
    void apply(Draft& draft) const;

private:
    /// The two ends, if all that is coloured is one line through the passages.
    [[nodiscard]] std::vector<Point> tips_of_route(const Draft& draft) const;

    std::vector<Point> green_;
    std::vector<Point> red_;
    std::vector<Point> others_;
};

}  // namespace ratrun
