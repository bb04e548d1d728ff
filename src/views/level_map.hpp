#pragma once

#include "game/progress.hpp"
#include "game/rooms.hpp"
#include "views/theme.hpp"

namespace ratrun {

/// A room, with its levels as stops on a road that winds to and fro. The stop after its last level
/// is its hat.
class LevelMap {
public:
    LevelMap(Vec size, const Room& room);

    void draw(Canvas& canvas, const Progress& progress, int chosen, const Theme& theme) const;

    [[nodiscard]] Vec position(int number) const;
    [[nodiscard]] std::optional<int> stop_at(Vec pointer) const;
    /// The level that lies this way from another, or else that one. The road leads on to other
    /// rooms.
    [[nodiscard]] int beside(int number, Point step) const;

private:
    [[nodiscard]] Point place_of(int number) const;
    void draw_room(Canvas& canvas, const Theme& theme) const;
    void draw_road(Canvas& canvas, const Theme& theme) const;
    void draw_stop(Canvas& canvas, const Progress& progress, int number, bool is_chosen,
                   const Theme& theme) const;

    const Room& room_;
    Vec size_;
    double wall_height_;
    int columns_;
    Vec pitch_;
    double radius_;
};

}  // namespace ratrun
