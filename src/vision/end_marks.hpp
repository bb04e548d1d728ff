#pragma once

#include "vision/fitted.hpp"

namespace ratrun {

/// Something small that may stand for an end. One with no tint is a letter, a dot or an arrow.
struct EndMark {
    std::vector<Point> places;  ///< The middle of it first.
    Tint tint = 0;
};

/// More red places than this are a route, and no goals.
inline constexpr std::size_t most_goals = 9;

/// The green one is the start and the red one the goal; otherwise the start comes first on the
/// page.
void take_as_ends(EndMark start, EndMark goal, Draft& draft);

/// Green is the start and red the goal; any other two are both. Sets what the marks settle.
void choose_ends(const std::vector<EndMark>& marks, Draft& draft);

/// Collects what is drawn on a maze's floor and at its doors, and makes the ends of it.
class EndMarks {
public:
    void add(Point tile, const Fit::Filling& filling);
    /// `end` stands for the door, and `behind` is the cell inside it.
    void add_door(Point end, const Fit::Filling& outside, Tint bar, Point behind);

    void apply(Draft& draft);

private:
    struct Dab {
        Point tile;
        Tint tint;
        float share;
    };
    struct Door {
        Point end;
        Point behind;
        std::optional<Tint> sign;
    };

    /// Dabs of one colour with no wall between them.
    [[nodiscard]] std::vector<std::vector<Dab>> patches(const Draft& draft) const;
    /// Takes a red spot out of a route that is orange or pink.
    static std::vector<Dab> take_red_end(std::vector<Dab>& patch);
    [[nodiscard]] std::vector<EndMark> marked_doors() const;

    std::vector<Dab> dabs_;
    std::vector<Door> doors_;
    int places_ = 0;
};

Guess several_mazes();

}  // namespace ratrun
