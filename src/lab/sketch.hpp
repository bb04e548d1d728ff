#pragma once

#include <deque>
#include <optional>
#include <string>

#include "any/any_maze.hpp"
#include "formats/terrain.hpp"

namespace ratrun {

// These throw Error if it is too large for the Lab.
void check_fits_lab(const CellGrid& cells);
void check_fits_lab(const AnyMaze& maze);

/// A maze to study.
struct Specimen {
    AnyMaze maze;
    std::string name{};
    Terrain terrain{};

    /// Of anything that has a level and a name.
    static Specimen of(const auto& stage, Terrain terrain = {}) {
        return {stage.level->maze, stage.name, std::move(terrain)};
    }
};

/// The Lab's maze with its history. It always has a start and a goal, on floor.
class Sketch {
public:
    explicit Sketch(AnyMaze maze, Terrain terrain = {});

    [[nodiscard]] const AnyMaze& maze() const { return now_.maze; }
    /// Of the floor that is no end; it has no tiles where it is flat.
    [[nodiscard]] const Terrain& terrain() const;
    [[nodiscard]] Specimen specimen() const { return {maze(), name(), terrain()}; }
    /// Its code or its file's name; empty once it is edited.
    [[nodiscard]] const std::string& name() const { return now_.name; }
    /// Whether a person has drawn on it.
    [[nodiscard]] bool is_drawing() const { return now_.is_drawing; }
    /// Each `replace` and `clear` begins another.
    [[nodiscard]] int sheet() const { return now_.sheet; }
    /// Whether it is this maze, in whichever unit that is counted.
    [[nodiscard]] bool has_maze(AnyMaze other) const {
        other.unit = Unit::tile;
        return other == now_.maze;
    }
    [[nodiscard]] bool shows(const AnyMaze& other, const Terrain& its_terrain) const {
        return now_.maze == other && terrain() == its_terrain;
    }

    /// Throws Error if it is too large for the Lab.
    void replace(Specimen specimen, bool is_drawing = false);
    void clear();
    /// Of square tiles. Keeps the top left part, and moves an end that falls off.
    void resize(int width, int height);

    /// The edits from here to the next stroke are undone together.
    void begin_stroke() { in_stroke_ = false; }
    // Each does nothing where it would not fit, and says whether it changed the maze.
    /// Between cells, the walls are those that the line crosses.
    bool draw(Point from, Point to, bool wall);
    bool paint(Point from, Point to, int cost);
    bool move_start(Point to);
    bool move_goal(std::size_t goal, Point to);

    bool undo() { return travel(past_, future_); }
    bool redo() { return travel(future_, past_); }

private:
    /// Its terrain has also what walls and ends cover, so that moving them gives it back.
    struct Version : Specimen {
        bool is_drawing = false;
        int sheet = 0;
        bool is_resized = false;  ///< And not drawn on since.
    };

    AnyMaze& edit();
    bool set_wall_between(Point a, Point b, bool wall);
    bool travel(std::deque<Version>& from, std::deque<Version>& to);

    Version now_;
    int sheets_ = 0;
    mutable std::optional<Terrain> uncovered_;
    std::deque<Version> past_;
    std::deque<Version> future_;
    bool in_stroke_ = false;
};

}  // namespace ratrun
