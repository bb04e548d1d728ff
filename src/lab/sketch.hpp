#pragma once

#include <deque>
#include <optional>
#include <string>

#include "formats/terrain.hpp"
#include "maze/cell_bits.hpp"
#include "ratrun/maze.hpp"

namespace ratrun {

/// Throws Error if a maze of this size is too large for the Lab.
void check_fits_lab(Point tiles);

void check_fits_lab(const CellGrid& grid);

/// A maze to study.
struct Specimen {
    Maze maze;
    std::string name{};
    Terrain terrain{};
    SharedCells cells{};  ///< On another grid than squares, where nothing can be drawn; `maze` is
                          ///< then only its frame.

    /// Of anything that has a level, a name and cells.
    static Specimen of(const auto& stage, Terrain terrain = {}) {
        return {stage.level->maze, stage.name, std::move(terrain), stage.cells};
    }
};

void check_fits_lab(const Specimen& specimen);

/// The Lab's maze with its history. It always has a start and a goal, on floor.
class Sketch {
public:
    explicit Sketch(Maze maze);

    [[nodiscard]] const Maze& maze() const { return now_.maze; }
    /// Of the floor that is no end; it has no tiles where it is flat.
    [[nodiscard]] const Terrain& terrain() const;
    [[nodiscard]] Specimen specimen() const { return {maze(), name(), terrain(), cells()}; }
    [[nodiscard]] const SharedCells& cells() const { return now_.cells; }
    /// Its code or its file's name; empty once it is edited.
    [[nodiscard]] const std::string& name() const { return now_.name; }
    /// Whether a person has drawn on it.
    [[nodiscard]] bool is_drawing() const { return now_.is_drawing; }
    /// Each `replace` and `clear` begins another.
    [[nodiscard]] int sheet() const { return now_.sheet; }
    [[nodiscard]] bool shows(const Maze& other, const Terrain& its_terrain) const {
        return !cells() && now_.maze == other && terrain() == its_terrain;
    }

    /// Throws Error if it is too large for the Lab.
    void replace(Specimen specimen, bool is_drawing = false);
    void clear();
    /// Keeps the top left part, and moves an end that falls off.
    void resize(int width, int height);

    /// The edits from here to the next stroke are undone together.
    void begin_stroke() { in_stroke_ = false; }
    // Each does nothing where it would not fit, and says whether it changed the maze.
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

    Maze& edit();
    bool travel(std::deque<Version>& from, std::deque<Version>& to);

    Version now_;
    int sheets_ = 0;
    mutable std::optional<Terrain> uncovered_;
    std::deque<Version> past_;
    std::deque<Version> future_;
    bool in_stroke_ = false;
};

}  // namespace ratrun
