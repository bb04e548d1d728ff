#pragma once

#include "game/campaign.hpp"
#include "game/progress.hpp"
#include "views/theme.hpp"

namespace ratrun {

/// A chapter as stops on a road that winds to and fro. Levels count from 1.
class LevelMap {
public:
    LevelMap(Vec size, const Chapter& chapter);

    void draw(Canvas& canvas, const Progress& progress, int chosen, const Theme& theme) const;

    [[nodiscard]] Vec position(int number) const;
    [[nodiscard]] std::optional<int> level_at(Vec pointer) const;
    /// The level that lies this way from another, or else that one. The road leads on to other
    /// chapters.
    [[nodiscard]] int beside(int number, Point step) const;

private:
    [[nodiscard]] Point place_of(int number) const;
    void draw_road(Canvas& canvas, const Theme& theme) const;
    void draw_stop(Canvas& canvas, const Progress& progress, int number, bool is_chosen,
                   const Theme& theme) const;

    int first_;
    int last_;
    int columns_;
    Vec pitch_;
    double radius_;
};

}  // namespace ratrun
